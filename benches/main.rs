//! Criterion benchmarks. Each group times our code first, and then its peers on the same data.

#![forbid(unsafe_code)]

mod arithmetic;
mod solvers;
mod text;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().sample_size(30).configure_from_args();
    arithmetic::all(&mut criterion);
    text::all(&mut criterion);
    solvers::all(&mut criterion);
    criterion.final_summary();
}

/// The name and input of the first workload of each problem: a typical one at full size.
fn typical_inputs() -> impl Iterator<Item = (&'static str, xtask::Input)> {
    xtask::PROBLEMS.iter().map(|problem| (problem.rules().name, (problem.workloads()[0].make)()))
}
