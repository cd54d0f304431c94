//! A bot's stdout and stderr. It accepts everything, so that printing never costs a game.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bytes::Bytes;
use wasmtime_wasi::cli::{IsTerminal, StdoutStream};
use wasmtime_wasi::p2::{OutputStream, Pollable, StreamResult};

const HEAD_BYTES: usize = 16 << 10;
/// With the head and the line between them, under 64 KiB.
const TAIL_BYTES: usize = 47 << 10;
const MAX_WRITE_BYTES: usize = 1 << 20;

#[derive(Clone, Default)]
pub(crate) struct Output(Arc<Mutex<Kept>>);

#[derive(Default)]
struct Kept {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    written: u64,
}

impl Output {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn clear(&self) {
        *self.kept() = Kept::default();
    }

    /// The bytes written so far, kept or not.
    pub(crate) fn written(&self) -> u64 {
        self.kept().written
    }

    fn append(&self, bytes: &[u8]) {
        let mut kept = self.kept();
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
        let kept = self.kept();
        let bytes: Vec<u8> = kept.head.iter().chain(&kept.tail).copied().collect();
        match kept.written - bytes.len() as u64 {
            0 => decode(&bytes),
            lost => {
                let (head, tail) = bytes.split_at(HEAD_BYTES);
                format!("{}\n[... {lost} bytes left out ...]\n{}", decode(head), decode(tail))
            }
        }
    }

    /// What is kept of the output after its first `offset` bytes.
    pub(crate) fn text_since(&self, offset: u64) -> String {
        let (text, recent) = (self.text(), (self.written() - offset) as usize);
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
    fn a_character_across_head_and_tail_stays_whole() {
        let (output, text) = (Output::default(), format!("a{}", "é".repeat(HEAD_BYTES)));
        output.append(text.as_bytes());
        assert_eq!(output.text(), text);
    }
}
