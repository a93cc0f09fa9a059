//! divxor for the verbs. A scale asks for `bound` < n ≤ `top`, with at most `count` divisors.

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
use statement::{LARGEST_N, MAX_K, MAX_N, RULES};

pub struct DivXor;

fn input(n: u64, divisors: Vec<u64>) -> Input {
    Input { header: vec![n, divisors.len() as u64], values: divisors }
}

impl Problem for DivXor {
    fn rules(&self) -> &'static Rules {
        &RULES
    }

    fn solve(&self, text: &[u8]) -> anyhow::Result<Vec<u8>> {
        super::output_of(|reader, out| divxor::run(reader, out), text)
    }

    fn reference(&self, input: &Input) -> Vec<u64> {
        reference::solve(&input.values)
    }

    fn families(&self) -> &'static [Family] {
        families::ALL
    }

    fn scale(&self, subtask: usize) -> Scale {
        let bound = subtask.checked_sub(2).map_or(0, |before| MAX_N[before]);
        Scale { count: MAX_K, top: MAX_N[subtask - 1], bound }
    }

    fn random_scale(&self, rng: &mut Rng, number_bits: u32, count_bits: u32) -> Scale {
        let top = any_length(rng, number_bits, shapes::LEAST_TOP, LARGEST_N);
        Scale { count: (2 << count_bits).min(MAX_K), top, bound: top.min(1 << 32) / 2 }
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
