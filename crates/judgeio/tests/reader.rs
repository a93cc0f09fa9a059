//! One suite for both kernels, with the input cut as a pipe may cut it.

use judgeio::{Kernel, ReadError, Reader};
use rand::{rngs::Xoshiro256PlusPlus, seq::IndexedRandom, RngExt, SeedableRng};
use std::io::{self, BufRead, BufReader, Read};

type Outcome = Result<Vec<u64>, String>;

fn read(mut reader: Reader<impl BufRead>, count: usize) -> Outcome {
    let mut numbers = Vec::new();
    let result = reader.list::<ReadError>(count, |batch| {
        numbers.extend_from_slice(batch);
        Ok(())
    });
    result.map(|()| numbers).map_err(|error| error.to_string())
}

/// The outcome of reading `count` numbers, which every kernel and every cut must agree on.
fn check(text: impl AsRef<[u8]>, count: usize) -> Outcome {
    let text = text.as_ref();
    let whole = read(Reader::new(text), count);
    for kernel in [Kernel::PORTABLE, Kernel::best()] {
        for cut in (0..=text.len()).step_by(1 + text.len() / 1000 * 37) {
            let source = text[..cut].chain(&text[cut..]);
            assert_eq!(read(Reader::with_kernel(source, kernel), count), whole, "cut at {cut}");
        }
        for size in [1, 2, 63, 4097] {
            let source = BufReader::with_capacity(size, text);
            assert_eq!(read(Reader::with_kernel(source, kernel), count), whole, "reads of {size}");
        }
    }
    whole
}

#[test]
fn any_white_space_separates() {
    let spaces = [" ", "\t", "\n", "\r", "\r\n", "  \n\n", "\x0B", "\x0C", "\u{A0}", "\u{202F}"];
    for space in spaces {
        for (before, after) in [("", ""), (space, space)] {
            let text = format!("{before}3{space}0{space}007{space}12345678901{after}");
            assert_eq!(check(text, 4), Ok(vec![3, 0, 7, 12_345_678_901]));
        }
    }
}

#[test]
fn every_length_and_every_run_of_zeros() {
    let powers = (0..20).map(|e| 10u64.pow(e));
    for number in powers.flat_map(|p| [p - 1, p]).chain([u64::MAX]) {
        for width in 1..36 {
            assert_eq!(check(format!("1 {number:0width$} 2\n"), 3), Ok(vec![1, number, 2]));
        }
    }
    assert_eq!(check("0".repeat(10_000) + "5", 1), Ok(vec![5]));
}

#[test]
fn random_text_of_every_density() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for bits in [3, 10, 20, 27, 40, 54, 64] {
        for spaces in [&[" "][..], &[" ", "\n", "\r\n", "\t  "], &["\u{A0}"]] {
            for count in [100, 5000] {
                let shortest = *[64 - bits + 1, 64].choose(&mut rng).unwrap();
                let mut number = || rng.random::<u64>() >> rng.random_range(64 - bits..shortest);
                let numbers: Vec<u64> = (0..count).map(|_| number()).collect();
                let spaced = |n: &u64| n.to_string() + spaces.choose(&mut rng).unwrap();
                let text: String = numbers.iter().map(spaced).collect();
                assert_eq!(check(text, count), Ok(numbers));
            }
        }
    }
}

#[test]
fn faults_are_named_and_placed() {
    let cases: [(&[u8], &str); 16] = [
        (b"1 -2 3", "line 1, column 3: unexpected '-'; numbers take no sign"),
        (b"1\n2\n+3", "line 3, column 1: unexpected '+'; numbers take no sign"),
        (b"1\r\n\r\n 2.5 3\n", "line 3, column 3: unexpected '.'; numbers are whole"),
        (b"1\r\r2,3\n", "line 3, column 2: unexpected ','; put spaces between"),
        (b"1\n\r2 1e9\n", "line 3, column 4: unexpected 'e'; only the digits"),
        (b"1\x002\x00", "line 1, column 2: unexpected '\\0'; save the file as UTF-8"),
        ("1\u{A0}2 ３".as_bytes(), "line 1, column 5: unexpected '３'"),
        (b"1 2 3 \xFF", "line 1, column 7: unexpected byte 0xFF"),
        (b"1 2 3\xC2", "line 1, column 6: unexpected byte 0xC2"),
        (b"1 \xC2 2 3 ", "line 1, column 3: unexpected byte 0xC2"),
        (b"1 18446744073709551616 3\n", "line 1, column 3: number too large"),
        (b"1 99999999999999999999 3\n", "line 1, column 3: number too large"),
        (b"1 1000000000000000000000000 3\n", "line 1, column 3: number too large"),
        (b"1 2\n", "too few numbers: the input ends after 2 of the 3 values"),
        (b"1 2 3\n4", "too many numbers: 4 follows the last of the 3 values"),
        (b"1 2 3 x", "line 1, column 7: unexpected 'x'"),
    ];
    for (text, message) in cases {
        let error = check(text, 3).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn only_digits_and_white_space_pass() {
    for byte in 0..=u8::MAX {
        for end in [b' ', b'\n'] {
            let count = if byte.is_ascii_digit() { 3 } else { 2 };
            let legal = matches!(byte, b'0'..=b'9' | b' ' | 9..=13);
            assert_eq!(check([b'1', b' ', byte, b' ', b'2', end], count).is_ok(), legal, "{byte}");
        }
    }
}

#[test]
fn positions_hold_across_slabs() {
    for (unit, at) in [("123\r\n", "line 5001, column 1:"), ("123 ", "line 1, column 20001:")] {
        assert!(check(unit.repeat(5000) + "x", 9999).unwrap_err().starts_with(at));
    }
}

#[test]
fn a_short_header_is_named() {
    let error = Reader::new("5".as_bytes()).header::<2>().unwrap_err();
    assert_eq!(error.to_string(), "too few numbers: the input ends after 1 of the 2 in the header");
}

#[test]
fn a_header_after_the_last_finds_that_the_input_has_ended() {
    let mut reader = Reader::new("1 2\n3 4\n".as_bytes());
    assert_eq!(reader.header().unwrap(), [1, 2]);
    assert_eq!(reader.header().unwrap(), [3, 4]);
    let error = reader.header::<2>().unwrap_err();
    assert!(matches!(error, ReadError::ShortHeader { expected: 2, found: 0 }));
    assert_eq!(error.to_string(), "the input has ended, but 2 numbers should come next");
}

/// Fails once, and then is at its end.
struct Failing(Option<io::ErrorKind>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
    }
}

fn failing_after(text: &str, kind: io::ErrorKind) -> Reader<impl BufRead + '_> {
    Reader::new(BufReader::new(text.as_bytes().chain(Failing(Some(kind)))))
}

#[test]
fn typed_input_is_not_read_past_its_last_line() {
    let broken = |text| failing_after(text, io::ErrorKind::Other);
    assert_eq!(read(broken("1 2\n").typed(true), 2), Ok(vec![1, 2]));
    assert!(read(broken("1 2 3\n").typed(true), 2).unwrap_err().starts_with("too many"));
    assert!(read(broken("1 2\u{A0}x\n").typed(true), 2).unwrap_err().contains("'x'"));
    assert!(read(broken("1 2\n"), 2).unwrap_err().starts_with("cannot read"));
}

#[test]
fn an_interrupted_read_is_repeated() {
    assert_eq!(read(failing_after("1 2", io::ErrorKind::Interrupted), 2), Ok(vec![1, 2]));
}

#[test]
fn numbers_of_one_width_with_any_one_byte_changed() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for width in 1..=9 {
        let numbers: Vec<u64> =
            (0..3000).map(|_| rng.random_range(0..10u64.pow(width as u32))).collect();
        let text: String = numbers.iter().map(|n| format!("{n:0width$} ")).collect();
        assert_eq!(check(&text, 3000), Ok(numbers));
        for at in 60 * (width + 1)..64 * (width + 1) {
            for byte in [b' ', b'\n', b'!', b'/', b'7', b':', 0xB0, 0xFF] {
                let mut text = text.as_bytes()[..100 * (width + 1)].to_vec();
                text[at] = byte;
                let plain = String::from_utf8_lossy(&text);
                let expected: Option<Vec<u64>> =
                    plain.split_whitespace().map(|n| n.parse().ok()).collect();
                let count = expected.as_ref().map_or(100, Vec::len);
                for kernel in [Kernel::PORTABLE, Kernel::best()] {
                    assert_eq!(read(Reader::with_kernel(&text[..], kernel), count).ok(), expected);
                }
            }
        }
    }
}

#[test]
fn the_densest_and_the_emptiest_text() {
    assert_eq!(check("7\n".repeat(5000), 5000), Ok(vec![7; 5000]));
    assert_eq!(check(" ".repeat(10_000) + "1 2", 2), Ok(vec![1, 2]));
}

#[test]
fn an_extra_number_is_found_after_many_batches() {
    let error = check("7\n".repeat(5000) + "8\n9\n", 5000).unwrap_err();
    assert_eq!(error, "too many numbers: 8 follows the last of the 5000 values");
}
