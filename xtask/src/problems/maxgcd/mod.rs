//! maxgcd for the verbs.

mod families;
#[cfg(test)]
mod mistakes;
mod objection;
mod reference;
mod scale;
mod shapes;
mod simpler;
mod slips;
mod statement;
mod usual;
mod workloads;

use super::family::{self, Draft};
use super::slip::Slip;
use super::{BuiltIn, Input, Rng, Rules, Workload, rules};
use scale::Scale;
use statement::RULES;

pub struct MaxGcd;

fn input(values: Vec<u64>, k: u64) -> Input {
    Input { header: vec![values.len() as u64, k], values }
}

fn parts(input: &Input) -> (&[u64], u64) {
    (&input.values, input.header[1])
}

impl BuiltIn for MaxGcd {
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

    fn objection(&self, input: &Input, printed: &[u64]) -> Option<String> {
        let (values, k) = parts(input);
        objection::objection(values, k, printed)
    }

    fn slips(&self) -> Vec<Slip> {
        slips::all()
    }

    fn telling_inputs(&self) -> Vec<Input> {
        slips::telling_inputs()
    }

    fn drafts(&self, subtask: usize) -> Vec<Draft> {
        family::drafts(families::ALL, subtask, Scale::of(subtask))
    }

    fn probe(&self, rng: &mut Rng, subtask: usize, length: u64) -> Input {
        let scale = Scale::of(subtask).random_within(rng, length);
        family::any(families::ALL, rng, scale)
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
