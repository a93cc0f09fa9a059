//! The writers against the standard library's formatting.

use judgeio::{write_line, write_table};
use rand::{rngs::Xoshiro256PlusPlus, RngExt, SeedableRng};

fn check(numbers: &[u64]) {
    let mut out = Vec::new();
    write_line(&mut out, numbers, |&x| x).unwrap();
    let expected: Vec<String> = numbers.iter().map(u64::to_string).collect();
    assert_eq!(String::from_utf8(out).unwrap(), expected.join(" ") + "\n");
}

#[test]
fn both_sides_of_every_power() {
    let powers = (0..20).map(|e| 10u64.pow(e)).chain((0..64).map(|e| 1 << e));
    check(&powers.flat_map(|p| [p - 1, p, p + 1]).collect::<Vec<_>>());
    check(&(0..20_000).collect::<Vec<_>>());
}

#[test]
fn any_count_of_any_length() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for count in [0, 1, 2, 1023, 1024, 1025, 2048, 10_000] {
        let mut number = || rng.random::<u64>() >> rng.random_range(0..64u32);
        check(&(0..count).map(|_| number()).collect::<Vec<_>>());
        check(&vec![u64::MAX; count]);
    }
}

#[test]
fn tables_align_right() {
    let mut out = Vec::new();
    write_table(&mut out, ["a", "long"], || [[1234, 5], [0, 67]].into_iter()).unwrap();
    assert_eq!(String::from_utf8(out).unwrap(), "   a  long\n1234     5\n   0    67\n");
}

#[test]
fn a_full_sink_is_an_error() {
    assert!(write_line(&mut [0; 3][..], &[12, 34], |&x| x).is_err());
}
