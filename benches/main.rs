//! Criterion benchmarks. Each group times our code first, and then its peers on the same data.

#![forbid(unsafe_code)]

mod arithmetic;
mod solvers;
mod text;

use criterion::Criterion;
use xtask::PROBLEMS;

fn main() {
    let mut criterion = Criterion::default().sample_size(30).configure_from_args();
    arithmetic::all(&mut criterion);
    // Each problem's first workload is a typical one at full size.
    let typical: Vec<_> = PROBLEMS.iter().map(|&p| (p, (p.workloads()[0].make)())).collect();
    text::all(&mut criterion, &typical);
    solvers::all(&mut criterion, &typical);
    criterion.final_summary();
}
