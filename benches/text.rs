//! judgeio against atoi_simd and itoa, on each problem's input and on the longest numbers.

use criterion::{Criterion, Throughput};
use judgeio::{Kernel, ReadError, Reader};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::hint::black_box;
use xtask::{BuiltIn, Input};

pub fn all(criterion: &mut Criterion, typical: &[(&dyn BuiltIn, Input)]) {
    let random = Xoshiro256PlusPlus::seed_from_u64(0).random_iter().take(100_000).collect();
    let typical =
        typical.iter().map(|(problem, input)| (problem.rules().name, input.values.clone()));
    for (name, numbers) in typical.chain([("random u64", random)]) {
        let mut text = Vec::new();
        write(&mut text, &numbers);
        let count = numbers.len();
        assert_eq!(read(&text, count, Kernel::best()), read_with_atoi_simd(&text));

        let mut group = criterion.benchmark_group(format!("read {name}"));
        group.throughput(Throughput::Elements(count as u64));
        group.bench_function("judgeio", |b| b.iter(|| read(&text, count, Kernel::best())));
        group.bench_function("portable", |b| b.iter(|| read(&text, count, Kernel::PORTABLE)));
        group.bench_function("atoi_simd", |b| b.iter(|| read_with_atoi_simd(&text)));
        group.finish();

        let mut group = criterion.benchmark_group(format!("write {name}"));
        group.throughput(Throughput::Elements(count as u64));
        group.bench_function("judgeio", |b| b.iter(|| write(black_box(&mut text), &numbers)));
        group
            .bench_function("itoa", |b| b.iter(|| write_with_itoa(black_box(&mut text), &numbers)));
    }
}

/// The XOR of the numbers.
fn read(text: &[u8], count: usize, kernel: Kernel) -> u64 {
    let mut digest = 0;
    let read = Reader::with_kernel(text, kernel).list::<ReadError>(count, |batch| {
        digest = batch.iter().fold(digest, |digest, number| digest ^ number);
        Ok(())
    });
    read.expect("clean text");
    digest
}

fn read_with_atoi_simd(mut text: &[u8]) -> u64 {
    let mut digest = 0;
    while let Ok((number, len)) = atoi_simd::parse_prefix_pos::<u64, false>(text) {
        digest ^= number;
        text = &text[len + 1..];
    }
    digest
}

fn write(out: &mut Vec<u8>, numbers: &[u64]) {
    out.clear();
    judgeio::write_line(out, numbers, |&x| x).expect("writing to memory");
}

fn write_with_itoa(out: &mut Vec<u8>, numbers: &[u64]) {
    out.clear();
    let mut buffer = itoa::Buffer::new();
    for &number in numbers {
        out.extend_from_slice(buffer.format(number).as_bytes());
        out.push(b' ');
    }
}
