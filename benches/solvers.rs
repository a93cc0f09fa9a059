//! The solvers as library calls: on values, and from text to text.

use criterion::Criterion;
use xtask::{BuiltIn, Input};

pub fn all(criterion: &mut Criterion, typical: &[(&dyn BuiltIn, Input)]) {
    for (problem, input) in typical {
        let name = problem.rules().name;
        let text = input.text();
        let header = &input.header;
        let mut group = criterion.benchmark_group(format!("solve {name}"));
        group.bench_function("text", |b| b.iter(|| problem.solve(&text).unwrap()));
        if name == "maxgcd" {
            let values: Vec<u32> = input.values.iter().map(|&a| a as u32).collect();
            group.bench_function("values", |b| b.iter(|| maxgcd::solve(&values, header[1])));
        } else if name == "divxor" {
            group.bench_function("values", |b| b.iter(|| divxor::solve(header[0], &input.values)));
            let factor = || numtheory::Factorization::from_divisors(header[0], &input.values);
            group.bench_function("factorization alone", |b| b.iter(factor));
        }
    }
}
