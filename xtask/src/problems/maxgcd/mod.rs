//! maxgcd for the verbs. A scale's `bound` is the largest k.

mod families;
#[cfg(test)]
mod mistakes;
mod reference;
mod shapes;
mod simpler;
mod statement;
mod workloads;

use super::{any_length, rules};
use crate::problems::Rules;
use crate::problems::{Family, Input, Problem, Rng, Scale, Workload};
use rand::RngExt;
use statement::{MAX_A, MAX_K, MAX_N, RULES, SMALL_K_EACH, SMALL_N};

pub struct MaxGcd;

fn input(values: Vec<u64>, k: u64) -> Input {
    Input { header: vec![values.len() as u64, k], values }
}

fn parts(input: &Input) -> (&[u64], u64) {
    (&input.values, input.header[1])
}

impl Problem for MaxGcd {
    fn rules(&self) -> &'static Rules {
        &RULES
    }

    fn solve(&self, text: &[u8]) -> anyhow::Result<Vec<u8>> {
        super::output_of(|reader, out| maxgcd::run(reader, out), text)
    }

    fn reference(&self, input: &Input) -> Vec<u64> {
        let (values, k) = parts(input);
        vec![reference::solve(values, k)]
    }

    fn families(&self) -> &'static [Family] {
        families::ALL
    }

    fn scale(&self, subtask: usize) -> Scale {
        match subtask {
            1 => Scale { count: SMALL_N, top: MAX_A, bound: SMALL_K_EACH * SMALL_N },
            _ => Scale { count: MAX_N, top: MAX_A, bound: MAX_K },
        }
    }

    fn random_scale(&self, rng: &mut Rng, number_bits: u32, count_bits: u32) -> Scale {
        Scale {
            count: rng.random_range(2..=(1u64 << count_bits) + 1).min(MAX_N),
            top: any_length(rng, number_bits, shapes::LEAST_TOP, MAX_A),
            bound: any_length(rng, number_bits, 1, MAX_K),
        }
    }

    fn simpler<'a>(&self, input: &'a Input) -> Box<dyn Iterator<Item = Input> + 'a> {
        Box::new(simpler::candidates(input))
    }

    fn workloads(&self) -> Vec<Workload> {
        workloads::all()
    }

    #[cfg(test)]
    fn mistakes(&self) -> Vec<super::catalogue::Mistake> {
        mistakes::all()
    }
}
