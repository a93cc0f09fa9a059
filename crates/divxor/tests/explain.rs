//! The table of passes against what the proof says of each pass.

use numtheory::FactorTable;

fn explanation(n: u64, divisors: &[u64]) -> String {
    let list: Vec<String> = divisors.iter().map(u64::to_string).collect();
    let input = format!("{n} {}\n{}\n", list.len(), list.join(" "));
    let mut out = Vec::new();
    divxor::explain(&mut judgeio::Reader::new(input.as_bytes()), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_cell_holds_the_divisors_that_differ_in_the_primes_so_far() {
    let table = FactorTable::new(2500);
    for n in 1..=2500 {
        let divisors: Vec<u64> = (1..=n).filter(|d| n % d == 0).collect();
        let text = explanation(n, &divisors);
        let passes = text.split("\n\n").nth(1).unwrap();
        match divisors.len() {
            1 => assert!(passes.contains("needs no pass"), "{text}"),
            33.. => assert!(passes.contains("only for up to 32 divisors"), "{text}"),
            _ => check_passes(passes, &divisors, &table),
        }
    }
}

fn check_passes(passes: &str, divisors: &[u64], table: &FactorTable) {
    let primes = divisors.iter().filter(|&&d| table.smallest_factor(d) == Some(d));
    assert_eq!(passes.lines().count(), 1 + divisors.len(), "{passes}");
    for (row, &d) in passes.lines().skip(1).zip(divisors) {
        let mut expected = vec![d];
        for &last_prime in primes.clone() {
            let is_reached = |c: u64| table.prime_factors(d / c).unwrap().all(|p| p <= last_prime);
            let reached = divisors.iter().filter(|&&c| d % c == 0 && is_reached(c));
            expected.push(reached.fold(0, |xor, c| xor ^ c));
        }
        let shown: Vec<u64> = row.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
        assert_eq!(shown, expected, "{passes}");
    }
}
