//! A bot's stdout and stderr. It accepts everything, so that printing never costs a game.

use std::collections::VecDeque;
use std::sync::Arc;

use bytes::Bytes;
use parking_lot::{Mutex, MutexGuard};
use wasmtime_wasi::cli::{IsTerminal, StdoutStream};
use wasmtime_wasi::p2::{OutputStream, Pollable, StreamResult};

const HEAD_BYTES: usize = 16 << 10;
/// With the head and the line between them, under 64 KiB.
const TAIL_BYTES: usize = 47 << 10;
/// So that the marks fit too.
const MAX_MARKED_CUTS: usize = 150;
const MAX_WRITE_BYTES: usize = 1 << 20;

#[derive(Clone, Default)]
pub(crate) struct Output(Arc<Mutex<Kept>>);

#[derive(Default)]
struct Kept {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    written: u64,
    uncharged: u64,
    is_muted: bool,
}

impl Output {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock()
    }

    pub(crate) fn clear(&self) {
        *self.kept() = Kept::default();
    }

    /// The bytes written so far, kept or not.
    pub(crate) fn written(&self) -> u64 {
        self.kept().written
    }

    /// The bytes written since this was last asked.
    pub(crate) fn take_uncharged(&self) -> u64 {
        std::mem::take(&mut self.kept().uncharged)
    }

    /// While it is muted, writing costs the same, but leaves no trace.
    pub(crate) fn mute(&self, is_muted: bool) {
        self.kept().is_muted = is_muted;
    }

    fn append(&self, bytes: &[u8]) {
        let mut kept = self.kept();
        kept.uncharged += bytes.len() as u64;
        if kept.is_muted {
            return;
        }
        kept.written += bytes.len() as u64;
        let (head, rest) = bytes.split_at(bytes.len().min(HEAD_BYTES - kept.head.len()));
        kept.head.extend(head);
        let rest = &rest[rest.len().saturating_sub(TAIL_BYTES)..];
        let excess = (kept.tail.len() + rest.len()).saturating_sub(TAIL_BYTES);
        kept.tail.drain(..excess);
        kept.tail.extend(rest);
    }

    /// The head and the tail, at most 64 KiB in all.
    pub(crate) fn text(&self) -> String {
        self.pieces([self.written()].into_iter()).concat()
    }

    /// The same text in pieces, each of which ends at one of these offsets.
    pub(crate) fn pieces(&self, ends: impl Iterator<Item = u64>) -> Vec<String> {
        let mut kept = self.kept();
        let Kept { head, tail, written, .. } = &mut *kept;
        let gap = head.len() as u64..*written - tail.len() as u64;
        let tail = tail.make_contiguous();
        let mut start = 0;
        let mut cuts = 0;
        let piece = |end: u64| {
            let in_head = |offset: u64| offset.min(gap.start) as usize;
            let in_tail = |offset: u64| offset.saturating_sub(gap.end) as usize;
            let early = &head[in_head(start)..in_head(end)];
            let late = &tail[in_tail(start)..in_tail(end)];
            let is_whole = (early.len() + late.len()) as u64 == end - start;
            start = end;
            if is_whole {
                return decode(&[early, late].concat());
            }
            cuts += 1;
            let mark = match cuts {
                1 => format!("\n[... {} bytes left out ...]\n", gap.end - gap.start),
                ..=MAX_MARKED_CUTS => "[...]\n".to_owned(),
                _ => String::new(),
            };
            decode(early) + &mark + &decode(late)
        };
        ends.map(piece).collect()
    }

    /// What is kept of the output after its first `offset` bytes.
    pub(crate) fn text_since(&self, offset: u64) -> String {
        let text = self.text();
        let recent = self.written().saturating_sub(offset) as usize;
        text[text.ceil_char_boundary(text.len().saturating_sub(recent))..].to_owned()
    }
}

/// An invalid byte becomes `?`: the usual replacement character would triple the size.
fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|_| '?'));
    }
    text
}

impl IsTerminal for Output {
    fn is_terminal(&self) -> bool {
        false
    }
}

impl StdoutStream for Output {
    fn p2_stream(&self) -> Box<dyn OutputStream> {
        Box::new(self.clone())
    }

    /// Only WASI 0.3 writes here, and bots cannot import it.
    fn async_stream(&self) -> Box<dyn tokio::io::AsyncWrite + Send + Sync> {
        Box::new(tokio::io::empty())
    }
}

impl OutputStream for Output {
    fn write(&mut self, bytes: Bytes) -> StreamResult<()> {
        self.append(&bytes);
        Ok(())
    }

    fn flush(&mut self) -> StreamResult<()> {
        Ok(())
    }

    fn check_write(&mut self) -> StreamResult<usize> {
        Ok(MAX_WRITE_BYTES)
    }
}

#[async_trait::async_trait]
impl Pollable for Output {
    async fn ready(&mut self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_head_and_the_tail_within_64_kib() {
        let output = Output::default();
        output.append(b"first");
        (0..100).for_each(|_| output.append(&[0xff; 10_000]));
        let offset = output.written();
        output.append("dernière".as_bytes());
        let text = output.text();
        assert!(text.starts_with("first??") && text.ends_with("??dernière"));
        assert!(text.contains("[... 935502 bytes left out ...]") && text.len() <= 64 << 10);
        assert_eq!(output.text_since(offset), "dernière");
    }

    #[test]
    fn pieces_say_where_output_is_missing_and_stay_within_64_kib() {
        let (output, mut ends) = (Output::default(), Vec::new());
        for number in 0..400 {
            output.append(format!("{number:>999}\n").as_bytes());
            ends.push(output.written());
        }
        let pieces = output.pieces(ends.into_iter());
        assert_eq!([pieces[0].trim(), &pieces[17], pieces[399].trim()], ["0", "[...]\n", "399"]);
        assert!(pieces[16].ends_with("[... 335488 bytes left out ...]\n"));
        assert!(pieces.concat().len() <= 64 << 10);
    }

    #[test]
    fn a_character_across_head_and_tail_stays_whole() {
        let (output, text) = (Output::default(), format!("a{}", "é".repeat(HEAD_BYTES)));
        output.append(text.as_bytes());
        assert_eq!(output.text(), text);
    }
}
