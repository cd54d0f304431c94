//! Reads CPython's call stack out of its memory, as a debugger does. It costs the bot nothing.
//!
//! The bot shares that memory, so every read is checked, and every chain has a limit.

/// CPython publishes its structures' offsets in a table of 64-bit numbers that starts with this.
const COOKIE: &[u8; 8] = b"xdebugpy";
/// The table's rows are those of this version.
const VERSION: usize = 0x030e;
const MAX_FRAMES: usize = 20_000;
const MAX_NAME_CHARS: usize = 300;
/// From this owner on, a frame is the interpreter's own, and has no code.
const OWNED_BY_INTERPRETER: u8 = 3;

/// The offsets of the fields that are read. One runtime's instances all have the same.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// An address, since the runtime's state is a global.
    first_interpreter: usize,
    first_thread: usize,
    current_frame: usize,
    frame_caller: usize,
    frame_code: usize,
    frame_instruction: usize,
    frame_owner: usize,
    code_file: usize,
    code_name: usize,
    code_line_table: usize,
    code_first_line: usize,
    code_instructions: usize,
    bytes_length: usize,
    bytes_content: usize,
    text_flags: usize,
    text_length: usize,
    ascii_content: usize,
}

impl Layout {
    pub(super) fn find(memory: &[u8]) -> Option<Self> {
        let words = memory.as_chunks::<4>().0;
        let mut starts = (0..words.len()).map(|index| 4 * index);
        starts.find_map(|start| Self::read(memory, start))
    }

    fn read(memory: &[u8], start: usize) -> Option<Self> {
        let row = |number: usize| word(memory, start + 8 * number);
        if !memory[start..].starts_with(COOKIE) || row(1)? >> 16 != VERSION {
            return None;
        }
        Some(Self {
            first_interpreter: start + row(5)?,
            first_thread: row(9)?,
            current_frame: row(26)?,
            frame_caller: row(32)?,
            frame_code: row(33)?,
            frame_instruction: row(34)?,
            frame_owner: row(36)?,
            code_file: row(40)?,
            code_name: row(41)?,
            code_line_table: row(43)?,
            code_first_line: row(44)?,
            code_instructions: row(48)?,
            bytes_length: row(75)?,
            bytes_content: row(76)?,
            text_flags: row(78)?,
            text_length: row(79)?,
            ascii_content: row(80)?,
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Interpreter<'a> {
    pub(super) memory: &'a [u8],
    pub(super) layout: &'a Layout,
}

/// One call in progress.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    interpreter: Interpreter<'a>,
    address: usize,
    code: usize,
}

impl<'a> Interpreter<'a> {
    /// Innermost first.
    pub(super) fn frames(self) -> impl Iterator<Item = Frame<'a>> {
        let Self { memory, layout } = self;
        let follow = move |address, field| word(memory, address + field).filter(|&next| next != 0);
        let innermost = follow(layout.first_interpreter, 0)
            .and_then(|interpreter| follow(interpreter, layout.first_thread))
            .and_then(|thread| follow(thread, layout.current_frame));
        std::iter::successors(innermost, move |&frame| follow(frame, layout.frame_caller))
            .take(MAX_FRAMES)
            .filter_map(move |address| {
                let has_code = *memory.get(address + layout.frame_owner)? < OWNED_BY_INTERPRETER;
                // The low bits of this reference are a tag.
                let code = follow(address, layout.frame_code)? & !3;
                has_code.then_some(Frame { interpreter: self, address, code })
            })
    }

    fn text(self, address: usize) -> Option<String> {
        const IS_ASCII: usize = 1 << 6;
        let Self { memory, layout } = self;
        let flags = word(memory, address + layout.text_flags)?;
        let length = word(memory, address + layout.text_length)?.min(MAX_NAME_CHARS);
        let char_bytes = Some(flags >> 2 & 7).filter(|bytes| matches!(bytes, 1 | 2 | 4))?;
        // Other texts have two more fields, for a copy in UTF-8.
        let start = address + layout.ascii_content + if flags & IS_ASCII == 0 { 8 } else { 0 };
        let chars = memory.get(start..start + length * char_bytes)?.chunks(char_bytes);
        let number = |bytes: &[u8]| bytes.iter().rfold(0, |sum, &byte| sum << 8 | u32::from(byte));
        chars.map(|bytes| char::from_u32(number(bytes))).collect()
    }
}

impl Frame<'_> {
    fn code_field(self, offset: usize) -> Option<usize> {
        word(self.interpreter.memory, self.code + offset)
    }

    /// Equal for calls of one function. An address alone could be used again for another.
    pub(super) fn function_key(self) -> (usize, Option<usize>) {
        (self.code, self.code_field(self.interpreter.layout.code_name))
    }

    pub(super) fn file(self) -> Option<String> {
        self.interpreter.text(self.code_field(self.interpreter.layout.code_file)?)
    }

    pub(super) fn function(self) -> Option<String> {
        self.interpreter.text(self.code_field(self.interpreter.layout.code_name)?)
    }

    pub(super) fn first_line(self) -> Option<usize> {
        self.code_field(self.interpreter.layout.code_first_line)
    }

    /// Equal for calls that are at one instruction of one function.
    pub(super) fn instruction(self) -> Option<usize> {
        word(self.interpreter.memory, self.address + self.interpreter.layout.frame_instruction)
    }

    /// It reads the function's table of lines, which the bot can make as long as it likes, and so
    /// gives up past `bytes_left`.
    pub(super) fn line(self, bytes_left: &mut usize) -> Option<usize> {
        let Interpreter { memory, layout } = self.interpreter;
        let table = self.code_field(layout.code_line_table)?;
        let start = table + layout.bytes_content;
        let length = word(memory, table + layout.bytes_length)?;
        *bytes_left = bytes_left.checked_sub(length)?;
        let table = memory.get(start..start + length)?;
        let offset = self.instruction()?.saturating_sub(self.code + layout.code_instructions);
        self.first_line()?.checked_add_signed(lines_before(table, offset / 2))
    }
}

fn word(memory: &[u8], address: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*memory.get(address..)?.first_chunk()?) as usize)
}

/// How far an instruction's line is from its function's first, by CPython's table of locations.
///
/// An entry's first byte has its top bit set. It gives the entry's form, and how many instructions
/// the entry covers. An instruction with no line gets that of the one before.
fn lines_before(table: &[u8], instruction: usize) -> isize {
    let mut lines = 0_isize;
    let mut covered = 0;
    for entry in table.chunk_by(|_, next| next & 0x80 == 0) {
        let step = match entry[0] >> 3 & 15 {
            form @ 10..=12 => isize::from(form) - 10,
            13 | 14 => signed_number(&entry[1..]),
            _ => 0,
        };
        lines = lines.saturating_add(step);
        covered += usize::from(entry[0] & 7) + 1;
        if covered > instruction {
            break;
        }
    }
    lines
}

/// Six bits a byte, lowest first, with a seventh that says more follow. The lowest is the sign.
fn signed_number(bytes: &[u8]) -> isize {
    let length = bytes.iter().take(5).position(|byte| byte & 0x40 == 0).map_or(0, |last| last + 1);
    let number = bytes[..length].iter().rfold(0, |sum, byte| sum << 6 | isize::from(byte & 0x3f));
    if number & 1 == 1 { -(number >> 1) } else { number >> 1 }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn lines_go_forward_and_back() {
        // Two instructions on the first line, one on the next, one 70 further, and one 3 back.
        let table = [0x81, 0, 0xd8, 4, 9, 0xe8, 0x4c, 2, 0xf0, 7, 0, 5, 9];
        assert_eq!([0, 1, 2, 3, 4].map(|at| lines_before(&table, at)), [0, 0, 1, 71, 68]);
    }

    #[test]
    fn memory_full_of_nonsense_gives_frames_or_none_but_never_a_panic() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut frames_read = 0;
        for _ in 0..50 {
            // Small numbers, so that most of them point somewhere.
            let words = (0..4096).map(|_| (random.next_u32() % 40) << (random.next_u32() % 9));
            let mut memory: Vec<u8> = words.flat_map(u32::to_le_bytes).collect();
            memory[..12].copy_from_slice(b"xdebugpy\xf0\x00\x0e\x03");
            let layout = Layout::find(&memory).unwrap();
            for frame in (Interpreter { memory: &memory, layout: &layout }).frames().take(50) {
                let _ = (frame.file(), frame.function(), frame.line(&mut 4096));
                frames_read += 1;
            }
        }
        assert!(frames_read > 0);
    }
}
