//! The decoding that the command line applies to its input.

use judgeio::cli::decoded;
use std::io::{self, Read};

fn decode(source: impl Read) -> Vec<u8> {
    let mut text = Vec::new();
    decoded(source).read_to_end(&mut text).unwrap();
    text
}

#[test]
fn marked_text_becomes_plain_utf8() {
    let text = "12\u{A0}345\r\n".repeat(10_000);
    let marked = format!("\u{FEFF}{text}");
    assert_eq!(decode(marked.as_bytes()), text.as_bytes());
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(order).collect();
        assert_eq!(decode(&utf16[..]), text.as_bytes());
    }
}

#[test]
fn other_bytes_pass_through() {
    for bytes in [&b""[..], b"1", b"1 2\n", b"1 \xFF 2", b"1\x002\x00"] {
        assert_eq!(decode(bytes), bytes);
    }
}

/// Gives what was typed, and then one Ctrl-D. Where a real terminal would wait, it fails.
struct Terminal<'a> {
    typed: &'a [u8],
    ended: bool,
}

impl Read for Terminal<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.ended, "waiting for a second Ctrl-D");
        self.ended = self.typed.is_empty();
        self.typed.read(buffer)
    }
}

#[test]
fn one_ctrl_d_ends_typed_input() {
    for typed in [&b""[..], b"\n", b"3\n", b"3 6\n"] {
        assert_eq!(decode(Terminal { typed, ended: false }), typed);
    }
}
