//! The proof that `explain` writes, checked row by row as a reader would check it.

use judgeio::Reader;

fn explain(values: &[u64], k: u64) -> String {
    let mut input = format!("{} {k}\n", values.len()).into_bytes();
    judgeio::write_line(&mut input, values, |&a| a).unwrap();
    let mut out = Vec::new();
    maxgcd::explain(&mut Reader::new(&input[..]), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

/// The lines of the chain's table, without its titles.
fn chain(text: &str) -> Vec<String> {
    let table = text.lines().skip_while(|line| !line.ends_with("jump to")).skip(1);
    let squeeze = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    table.take_while(|line| !line.is_empty()).map(squeeze).collect()
}

/// Every row of the chain, by the definition.
fn whole_chain(values: &[u64], k: u64) -> Vec<String> {
    let total = k + values.iter().sum::<u64>();
    let mut rows = Vec::new();
    let mut g = total / values.len() as u64;
    loop {
        let t: u64 = values.iter().map(|a| a.div_ceil(g)).sum();
        let cost: u64 = values.iter().map(|a| (g - a % g) % g).sum();
        rows.push(format!("{g} {t} {cost} {}", total / t));
        if cost <= k {
            return rows;
        }
        g = total / t;
    }
}

#[test]
fn the_chain_of_the_editorial() {
    let rows = chain(&explain(&[1050, 2831, 758], 131));
    assert_eq!(rows[..3], ["1590 4 1721 1192", "1192 5 1321 954", "954 6 1085 795"]);
    assert_eq!(rows[13..], ["265 18 131 265"]);
}

#[test]
fn a_chain_of_over_30_shows_its_ends_and_counts_the_rest() {
    let many: Vec<u64> = (1..500).map(|i| i * i % 9973 + 50).collect();
    let pairs = (1..700).map(|a| (vec![a, a + 1], 0));
    let budgets = (0..=18).map(|exponent| (many.clone(), 10u64.pow(exponent)));
    let mut lengths = Vec::new();
    for (values, k) in pairs.chain(budgets) {
        let mut rows = whole_chain(&values, k);
        let len = rows.len();
        if len > 30 {
            rows.splice(15..len - 15, [format!("... {} more ...", len - 30)]);
        }
        let text = explain(&values, k);
        assert_eq!(chain(&text), rows, "{values:?} {k}");
        assert!(text.contains("so no larger gcd fits"));
        lengths.push(len);
    }
    assert!([1, 15, 16, 30, 31].iter().all(|len| lengths.contains(len)));
}

#[test]
fn the_statements_limits_get_a_whole_proof() {
    let values: Vec<u64> = (1..=300_000).collect();
    assert!(explain(&values, 1).contains("so no larger gcd fits"));
}

#[test]
fn a_chain_too_long_to_follow_claims_no_proof() {
    let values: Vec<u64> = (1..=10_000).map(|i| 99_991 * i + 1).collect();
    let text = explain(&values, 0);
    assert!(text.contains("gcd after: 1\n") && text.contains("too long to follow"));
    assert!(!text.contains("no larger gcd fits"));
}
