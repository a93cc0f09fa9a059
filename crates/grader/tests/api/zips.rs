//! Unpacking a zip, however it was made.

use crate::{FILE, write, zip};
use grader::files::zip::{Allowance, unpack};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};
use std::fs;

/// Unpacks `bytes` into `inside`, in a folder that also has the file `outside`.
fn unpacked(bytes: &[u8]) -> (tempfile::TempDir, anyhow::Result<()>) {
    let dir = tempfile::tempdir().unwrap();
    write(dir.path(), "outside", "mine");
    write(dir.path(), "a.zip", bytes);
    let result =
        unpack(&dir.path().join("a.zip"), &dir.path().join("inside"), &mut Allowance::new(5, 1));
    assert_eq!(fs::read_to_string(dir.path().join("outside")).unwrap(), "mine");
    assert!(fs::read_dir(&dir).unwrap().count() <= 3);
    (dir, result)
}

#[test]
#[cfg(unix)]
fn a_zip_reaches_nothing_outside_its_folder() {
    const LINK: u32 = 0o120_777;
    for name in ["../outside", "a/../../new", "..\\new", "/new"] {
        let error = unpacked(&zip(&[(name.as_bytes(), FILE, b"theirs")])).1.unwrap_err();
        assert!(error.to_string().contains("leads out of it"), "{error}");
    }
    let _ = unpacked(&zip(&[(b"up", LINK, b".."), (b"up/new", FILE, b"")]));

    let (dir, result) = unpacked(&zip(&[
        (b"second", LINK, b"b/first"),
        (b"b/first", LINK, b"../a/file"),
        (b"a\\file", FILE, b"text"),
        (b"out", LINK, b"../outside"),
    ]));
    result.unwrap();
    assert_eq!(fs::read_to_string(dir.path().join("inside/second")).unwrap(), "text");
    assert!(fs::read(dir.path().join("inside/out")).is_err());
}

#[test]
fn a_zip_is_held_to_the_sizes_that_it_declares() {
    let names: Vec<[u8; 1]> = (b'a'..=b'f').map(|letter| [letter]).collect();
    let many: Vec<_> = names.iter().map(|name| (&name[..], FILE, &b""[..])).collect();
    unpacked(&zip(&many[..5])).1.unwrap();
    assert_eq!(unpacked(&zip(&many)).1.unwrap_err().to_string(), "it has over 5 files");

    let declaring = |size: u32| {
        let mut bytes = zip(&[(b"a", FILE, &[0; 1000])]);
        let directory = bytes.windows(4).position(|start| start == b"PK\x01\x02").unwrap();
        bytes[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        unpacked(&bytes)
    };
    let (dir, result) = declaring((1 << 30) + 1);
    assert_eq!(result.unwrap_err().to_string(), "it unpacks to over 1 GB");
    assert!(!dir.path().join("inside").exists());
    let (dir, result) = declaring(10);
    assert!(result.is_err() && dir.path().join("inside/a").metadata().unwrap().len() <= 11);
}

#[test]
fn a_damaged_zip_is_an_error_or_has_the_right_bytes() {
    let mut rng = Rng::seed_from_u64(2);
    for _ in 0..300 {
        let mut bytes = zip(&[(b"1.in", FILE, b"1 2\n"), (b"1.out", FILE, b"3\n")]);
        let place = rng.random_range(0..bytes.len());
        bytes[place] = rng.random();
        if let (dir, Ok(())) = unpacked(&bytes)
            && let Ok(answer) = fs::read(dir.path().join("inside/1.out"))
        {
            assert_eq!(answer, b"3\n");
        }
    }
}
