//! `wit/referee.wit` in the component model's canonical ABI, for any [`Rules`].

use std::any::Any;
use std::cell::{Cell, RefCell};

use crate::{Rules, Seat};

/// The world in binary form. A test checks it against `wit/referee.wit`.
pub const WORLD: &[u8] = include_bytes!("referee-world.bin");

/// Makes a type that implements [`Rules`] a game plugin: `referee!(Kalah);`.
#[macro_export]
macro_rules! referee {
    ($game:ty) => {
        const _: fn() -> $crate::referee::Answer = $crate::referee::about::<$game>;

        #[cfg(target_family = "wasm")]
        const _: () = {
            #[unsafe(link_section = "component-type:tournoi-referee")]
            #[used]
            static WORLD: [u8; $crate::referee::WORLD.len()] =
                *$crate::referee::WORLD.first_chunk().unwrap();

            use $crate::referee::Answer;
            $crate::referee!(@export $game,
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
    (@export $game:ty, $($name:literal $function:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {$(
        #[unsafe(export_name = concat!("tournoi:referee/game@1.0.0#", $name))]
        #[allow(unused_unsafe)]
        unsafe extern "C" fn $function($($argument: $kind),*) -> $result {
            // SAFETY: the host passes lists that it allocated in our memory.
            unsafe { $crate::referee::$function::<$game>($($argument),*) }
        }
    )*};
}

/// The address of a result's words.
pub type Answer = *const usize;

thread_local! {
    /// Those set aside, then the current one.
    static POSITIONS: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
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

fn seat(number: u32) -> Seat {
    if number == 1 { Seat::First } else { Seat::Second }
}

fn current<R: Rules, T>(ask: impl FnOnce(&mut R) -> T) -> T {
    POSITIONS.with_borrow_mut(|all| {
        ask(all.last_mut().and_then(|last| last.downcast_mut()).expect("no game has started"))
    })
}

fn legal<R: Rules>(position: &R, number: i32) -> R::Move {
    position.legal_move(number).expect("the move was legal a moment ago")
}

fn status<R: Rules>(position: &R) -> [usize; 4] {
    let (is_over, who, [items, length]) = match position.outcome() {
        None => {
            (0, position.to_move().number().into(), list(position.legal_moves().map(Into::into)))
        }
        Some(outcome) => {
            let winner = outcome.winner.map_or(0, |seat| 1 | usize::from(seat.number()) << 8);
            (1, winner, list(outcome.score))
        }
    };
    [is_over, who, items, length]
}

fn begin<R: Rules>(position: R) -> [usize; 4] {
    let status = status(&position);
    POSITIONS.set(vec![Box::new(position)]);
    status
}

pub fn about<R: Rules>() -> Answer {
    let [name, title, rules] =
        [R::NAME, R::TITLE, R::DESCRIPTION].map(|text| span(text.as_bytes()));
    answer(&[&name, &title, &rules, &[2 | usize::from(R::HIDES) << 8], &optional(R::PASS)])
}

/// # Safety
/// `text` and `length` must be a string that the host has just passed.
pub unsafe fn parse_move<R: Rules>(text: *mut u8, length: usize) -> Answer {
    // SAFETY: it came from our own allocator, and WIT's strings are UTF-8.
    let text = unsafe { String::from_raw_parts(text, length, length) };
    answer(&[&optional(R::parse_move(&text))])
}

pub fn start<R: Rules>(seed: u64) -> Answer {
    answer(&[&begin(R::start(seed))])
}

/// # Safety
/// `cells` and `length` must be a list that the host has just passed.
pub unsafe fn set_up<R: Rules>(cells: *mut i32, length: usize, to_move: u32) -> Answer {
    // SAFETY: it came from our own allocator.
    let board = unsafe { Vec::from_raw_parts(cells, length, length) };
    match R::from_view(&board, seat(to_move)) {
        Ok(position) => answer(&[&[0], &begin(position)]),
        Err(error) => answer(&[&[1], &text(error.0)]),
    }
}

pub fn play<R: Rules>(number: i32) -> Answer {
    current(|position: &mut R| {
        position.play(legal(position, number));
        answer(&[&status(position)])
    })
}

pub fn view<R: Rules>(viewer: u32) -> Answer {
    answer(&[&list(current(|position: &mut R| position.view(seat(viewer))))])
}

pub fn is_seen_by<R: Rules>(number: i32, _viewer: u32) -> u32 {
    current(|position: &mut R| position.is_public(legal(position, number))).into()
}

pub fn move_text<R: Rules>(number: i32) -> Answer {
    answer(&[&text(current(|position: &mut R| legal(position, number).to_string()))])
}

pub fn why_illegal<R: Rules>(number: i32) -> Answer {
    answer(&[&text(current(|position: &mut R| position.why_illegal(number)))])
}

pub fn draw<R: Rules>(has_viewer: u32, viewer: u32) -> Answer {
    let drawing = current(|position: &mut R| match has_viewer {
        0 => position.draw(),
        _ => position.draw_for(seat(viewer)),
    });
    answer(&[&text(drawing)])
}

pub fn svg<R: Rules>(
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
    let latest = (has_latest != 0).then(|| (seat(mover), number));
    answer(&[&[1], &text(current(|position: &mut R| position.svg(latest)))])
}

pub fn lead<R: Rules>(of: u32) -> i32 {
    current(|position: &mut R| position.lead(seat(of)))
}

pub fn branch<R: Rules>(seed: u64) {
    let mut copy = current(|position: &mut R| position.clone());
    copy.reseed(seed);
    POSITIONS.with_borrow_mut(|all| all.push(Box::new(copy)));
}

pub fn back<R: Rules>() {
    POSITIONS.with_borrow_mut(|all| all.pop_if(|last| last.is::<R>()));
}
