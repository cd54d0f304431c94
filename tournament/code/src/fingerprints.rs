//! A fingerprint is the hash of a few tokens in a row.

use tournoi_intake::SourceFile;

use crate::tokens::{self, Token, hash};

/// Fewer would match by chance, and more would not outlast a line that is moved or added.
const TOKENS: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Fingerprint {
    pub(crate) hash: u64,
    pub(crate) file: u32,
    /// From 0, and both included.
    pub(crate) lines: [u32; 2],
}

/// In the order of the text, function by function.
pub(crate) fn of(files: &[SourceFile]) -> Vec<Fingerprint> {
    let mut found = Vec::new();
    for run in tokens::runs(files) {
        found.extend(run.tokens.windows(TOKENS).map(|window| Fingerprint {
            hash: shape(window),
            file: run.file as u32,
            lines: [window[0].line, window[TOKENS - 1].line],
        }));
    }
    found
}

/// An author's name counts only by where it first comes, so `a = a + b` is `x = x + y`, and is
/// not `x = y + x`.
fn shape(window: &[Token]) -> u64 {
    let first_place =
        |name: &Token| window.iter().take_while(|other| other.hash != name.hash).count() as u64;
    let shape: [u64; TOKENS] = std::array::from_fn(|at| {
        if window[at].is_own_name { first_place(&window[at]) } else { window[at].hash }
    });
    hash(shape)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hashes(body: &str) -> Vec<u64> {
        let text =
            format!("import awale as aw\ndef f(a, b, c):\n    {body}\n    return max(a, b, c)\n");
        of(&[SourceFile { path: "ia.py".into(), text }]).iter().map(|one| one.hash).collect()
    }

    #[test]
    fn broken_code_gives_no_more_fingerprints_than_it_has_bytes() {
        for piece in ["+= ", "a += ", "a > (", "a[b += "] {
            assert!(hashes(&piece.repeat(200)).len() < 200 * piece.len() + 20, "{piece}");
        }
    }

    #[test]
    fn small_rewordings_change_nothing_and_other_code_does() {
        for (one, other, is_alike) in [
            ("a[b] += 1", "a[b] = a[b] + 7  # more", true),
            ("c = a + 1 > b[c]", "c = not (b[c] <= a + 1)", true),
            ("c = aw.joue(a, 'x')", "print(a); c: int = joue(a, \"y\")", true),
            ("a = a + b", "a = b + a", false),
            ("c = a > b", "c = a < b", false),
            ("c = min(a)", "c = sum(a)", false),
        ] {
            assert_eq!(hashes(one) == hashes(other), is_alike, "{one}");
        }
    }
}
