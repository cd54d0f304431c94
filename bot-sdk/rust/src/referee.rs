//! `wit/referee*.wit` in the component model's canonical ABI, for any [`TableRules`].

use std::any::Any;
use std::cell::{Cell, RefCell};

use crate::table::TableRules;

/// The worlds in binary form. A test checks them against `wit/`.
pub const WORLD: &[u8] = include_bytes!("referee-world.bin");
pub const TABLE_WORLD: &[u8] = include_bytes!("table-referee-world.bin");

/// Makes a type that implements [`TableRules`] a game plugin: `table_referee!(Hog);`.
#[macro_export]
macro_rules! table_referee {
    ($game:ty) => {
        $crate::referee!(@world TABLE_WORLD, $game);

        #[cfg(target_family = "wasm")]
        const _: () = {
            $crate::referee!(@export "tournoi:referee/seating@1.1.0#", $game,
                "seats-allowed" seats_allowed() -> $crate::referee::Answer;
                "set-seats" set_seats(seats: u32) -> ();
            );
        };
    };
}

/// Makes a type that implements [`Rules`](crate::Rules) a game plugin: `referee!(Kalah);`.
#[macro_export]
macro_rules! referee {
    (@world $world:ident, $game:ty) => {
        const _: fn() -> $crate::referee::Answer = $crate::referee::about::<$game>;

        #[cfg(target_family = "wasm")]
        const _: () = {
            #[unsafe(link_section = "component-type:tournoi-referee")]
            #[used]
            static WORLD: [u8; $crate::referee::$world.len()] =
                *$crate::referee::$world.first_chunk().unwrap();

            use $crate::referee::Answer;
            $crate::referee!(@export "tournoi:referee/game@1.0.0#", $game,
                "about" about() -> Answer;
                "parse-move" parse_move(text: *mut u8, length: usize) -> Answer;
                "start" start(seed: u64) -> Answer;
                "set-up" set_up(cells: *mut i32, length: usize, seat: u32) -> Answer;
                "play" play(number: i32) -> Answer;
                "view" view(seat: u32) -> Answer;
                "is-seen-by" is_seen_by(number: i32, seat: u32) -> u32;
                "move-text" move_text(number: i32) -> Answer;
                "why-illegal" why_illegal(number: i32) -> Answer;
                "draw" draw(has_seat: u32, seat: u32) -> Answer;
                "svg" svg(has_seat: u32, seat: u32, has_latest: u32, mover: u32, number: i32) -> Answer;
                "lead" lead(seat: u32) -> i32;
                "branch" branch(seed: u64) -> ();
                "back" back() -> ();
            );
        };
    };
    (@export $interface:literal, $game:ty, $($name:literal $function:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {$(
        #[unsafe(export_name = concat!($interface, $name))]
        #[allow(unused_unsafe)]
        unsafe extern "C" fn $function($($argument: $kind),*) -> $result {
            // SAFETY: the host passes lists that it allocated in our memory.
            unsafe { $crate::referee::$function::<$game>($($argument),*) }
        }
    )*};
    ($game:ty) => {
        $crate::referee!(@world WORLD, $crate::table::ForTwo<$game>);
    };
}

/// The address of a result's words.
pub type Answer = *const usize;

thread_local! {
    /// Those set aside, then the current one.
    static POSITIONS: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
    /// What the host chose, if it did.
    static SEATS: Cell<Option<u8>> = const { Cell::new(None) };
    /// The latest result, and the list or text that it points to. The host copies them at once.
    static WORDS: Cell<[usize; 9]> = const { Cell::new([0; 9]) };
    static LIST: RefCell<Vec<i32>> = const { RefCell::new(Vec::new()) };
    static TEXT: RefCell<String> = const { RefCell::new(String::new()) };
}

fn answer(parts: &[&[usize]]) -> Answer {
    #[cfg(target_family = "wasm")]
    crate::turn::set_up();
    let mut words = [0; 9];
    words.iter_mut().zip(parts.iter().copied().flatten()).for_each(|(word, part)| *word = *part);
    WORDS.set(words);
    WORDS.with(Cell::as_ptr).cast()
}

fn span<T>(items: &[T]) -> [usize; 2] {
    [items.as_ptr().expose_provenance(), items.len()]
}

fn list(items: impl IntoIterator<Item = i32>) -> [usize; 2] {
    LIST.with_borrow_mut(|list| {
        list.clear();
        list.extend(items);
        span(list)
    })
}

fn text(text: String) -> [usize; 2] {
    TEXT.set(text);
    TEXT.with_borrow(|text| span(text.as_bytes()))
}

fn optional(number: Option<i32>) -> [usize; 2] {
    [number.is_some().into(), number.unwrap_or(0) as usize]
}

fn seats<R: TableRules>() -> u8 {
    SEATS.get().unwrap_or(R::USUAL_SEATS)
}

fn current<R: TableRules, T>(ask: impl FnOnce(&mut R) -> T) -> T {
    POSITIONS.with_borrow_mut(|all| {
        ask(all.last_mut().and_then(|last| last.downcast_mut()).expect("no game has started"))
    })
}

fn legal<R: TableRules>(position: &R, number: i32) -> R::Move {
    let found = position.legal_moves().find(|&legal| legal.into() == number);
    found.expect("the move was legal a moment ago")
}

fn status<R: TableRules>(position: &R) -> [usize; 4] {
    let (is_over, who, [items, length]) = match position.scores() {
        None => (0, position.to_move().into(), list(position.legal_moves().map(Into::into))),
        Some(scores) => {
            let winner = position.winner().map_or(0, |player| 1 | usize::from(player) << 8);
            (1, winner, list(scores))
        }
    };
    [is_over, who, items, length]
}

fn begin<R: TableRules>(position: R) -> [usize; 4] {
    let status = status(&position);
    POSITIONS.set(vec![Box::new(position)]);
    status
}

pub fn about<R: TableRules>() -> Answer {
    let [name, title, rules] =
        [R::NAME, R::TITLE, R::DESCRIPTION].map(|text| span(text.as_bytes()));
    let seats_and_hides = usize::from(R::USUAL_SEATS) | usize::from(R::HIDES) << 8;
    answer(&[&name, &title, &rules, &[seats_and_hides], &optional(R::PASS)])
}

pub fn seats_allowed<R: TableRules>() -> Answer {
    answer(&[&[usize::from(*R::SEATS.start()) | usize::from(*R::SEATS.end()) << 8]])
}

pub fn set_seats<R: TableRules>(seats: u32) {
    SEATS.set(Some(seats as u8).filter(|seats| R::SEATS.contains(seats)));
}

/// # Safety
/// `text` and `length` must be a string that the host has just passed.
pub unsafe fn parse_move<R: TableRules>(text: *mut u8, length: usize) -> Answer {
    // SAFETY: it came from our own allocator, and WIT's strings are UTF-8.
    let text = unsafe { String::from_raw_parts(text, length, length) };
    answer(&[&optional(R::parse_move(&text))])
}

pub fn start<R: TableRules>(seed: u64) -> Answer {
    answer(&[&begin(R::start(seed, seats::<R>()))])
}

/// # Safety
/// `cells` and `length` must be a list that the host has just passed.
pub unsafe fn set_up<R: TableRules>(cells: *mut i32, length: usize, to_move: u32) -> Answer {
    // SAFETY: it came from our own allocator.
    let board = unsafe { Vec::from_raw_parts(cells, length, length) };
    match R::from_view(&board, to_move as u8, seats::<R>()) {
        Ok(position) => answer(&[&[0], &begin(position)]),
        Err(error) => answer(&[&[1], &text(error.0)]),
    }
}

pub fn play<R: TableRules>(number: i32) -> Answer {
    current(|position: &mut R| {
        position.play(legal(position, number));
        answer(&[&status(position)])
    })
}

pub fn view<R: TableRules>(viewer: u32) -> Answer {
    answer(&[&list(current(|position: &mut R| position.view(viewer as u8)))])
}

pub fn is_seen_by<R: TableRules>(number: i32, viewer: u32) -> u32 {
    current(|position: &mut R| position.is_seen_by(legal(position, number), viewer as u8)).into()
}

pub fn move_text<R: TableRules>(number: i32) -> Answer {
    answer(&[&text(current(|position: &mut R| legal(position, number).to_string()))])
}

pub fn why_illegal<R: TableRules>(number: i32) -> Answer {
    answer(&[&text(current(|position: &mut R| position.why_illegal(number)))])
}

pub fn draw<R: TableRules>(has_viewer: u32, viewer: u32) -> Answer {
    let drawing = current(|position: &mut R| match has_viewer {
        0 => position.draw(),
        _ => position.draw_for(viewer as u8),
    });
    answer(&[&text(drawing)])
}

pub fn svg<R: TableRules>(
    has_viewer: u32,
    _viewer: u32,
    has_latest: u32,
    mover: u32,
    number: i32,
) -> Answer {
    // The picture shows everything, so the host makes one of `draw_for` instead.
    if R::HIDES && has_viewer != 0 {
        return answer(&[&[0]]);
    }
    let latest = (has_latest != 0).then_some((mover as u8, number));
    answer(&[&[1], &text(current(|position: &mut R| position.svg(latest)))])
}

pub fn lead<R: TableRules>(of: u32) -> i32 {
    current(|position: &mut R| position.lead(of as u8))
}

pub fn branch<R: TableRules>(seed: u64) {
    let mut copy = current(|position: &mut R| position.clone());
    copy.reseed(seed);
    POSITIONS.with_borrow_mut(|all| all.push(Box::new(copy)));
}

pub fn back<R: TableRules>() {
    POSITIONS.with_borrow_mut(|all| all.pop_if(|last| last.is::<R>()));
}
