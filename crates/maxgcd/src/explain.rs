//! The answer and its reasons, for a person.

use crate::limits::{check_header, check_value};
use crate::plain::{Candidate, Instance};
use judgeio::{write_table, Reader};
use numtheory::gcd_all;
use std::collections::VecDeque;
use std::error::Error;
use std::io::{self, BufRead, Write};

/// How many candidates are shown at each end of a long chain.
const ROWS_AT_EACH_END: usize = 15;
/// How long a chain is followed, which is a second or so. Values up to A take about A·ln A binary
/// searches at most, so any 3·10⁵ values up to 3·10⁵ get a whole proof.
const MOST_STEPS: u64 = 100_000_000;

/// Reads one input, and writes the gcd before and after, the operations used, the chain of
/// candidates that proves no larger gcd possible, and each raise.
///
/// # Errors
///
/// As [`run`](crate::run).
pub fn explain(
    reader: &mut Reader<impl BufRead>,
    out: &mut dyn Write,
) -> Result<(), Box<dyn Error>> {
    let [n, k] = reader.header()?;
    let mut values = Vec::new();
    reader.list::<Box<dyn Error>>(check_header(n, k)?, |batch| {
        for &value in batch {
            values.push(check_value(values.len(), value)?);
        }
        Ok(())
    })?;

    let g = crate::solve(&values, k)?;
    let wide = || values.iter().map(|&a| u64::from(a));
    let raise = |a: u64| a.next_multiple_of(g) - a;
    writeln!(out, "gcd before: {}", gcd_all(wide()))?;
    writeln!(out, "gcd after: {g}")?;
    writeln!(out, "Operations used: {} of {k}\n", wide().map(raise).sum::<u64>())?;
    write_proof(out, &values, k)?;
    writeln!(out, "\nEach value rises to the next multiple of {g}.\n")?;
    let rows = || wide().map(|a| [a, raise(a), a + raise(a)]);
    Ok(write_table(out, ["value", "raise", "becomes"], rows)?)
}

/// Writes why no larger gcd fits the budget.
fn write_proof(out: &mut dyn Write, values: &[u32], k: u64) -> io::Result<()> {
    let n = values.len();
    let instance = Instance::new(values, k);
    let total = instance.total;
    let sum = total - k;
    writeln!(
        out,
        "Let T(g) add up a/g, rounded up, for every value a. The values sum to {sum}.\n\
         Raising them to multiples of g costs g*T(g) - {sum}, so g*T(g) may be at most {total}.\n\
         T is at least {n}, so no g above {total}/{n} fits. T never shrinks as g falls,\n\
         so when g costs too much, so does everything below it and above {total}/T(g).\n"
    )?;

    let chain = Chain::follow(&instance);
    let row = |&Candidate { g, t }: &Candidate| [g, t, g * t - sum, total / t];
    let rows = || chain.first.iter().chain(&chain.last).map(row);
    let mut table = Vec::new();
    write_table(&mut table, ["g", "T(g)", "cost", "jump to"], rows)?;
    for (i, line) in table.split_inclusive(|&byte| byte == b'\n').enumerate() {
        out.write_all(line)?;
        if i == chain.first.len() && chain.skipped > 0 {
            writeln!(out, "... {} more ...", chain.skipped)?;
        }
    }
    if chain.is_complete {
        writeln!(out, "\nThe last g is the first to cost at most {k}, so no larger gcd fits.")
    } else {
        writeln!(out, "\nThe chain is too long to follow to its end, so this proof stops here.")
    }
}

/// The two ends of the plain solver's candidates.
#[derive(Default)]
struct Chain {
    first: Vec<Candidate>,
    /// How many lie between the ends.
    skipped: u64,
    last: VecDeque<Candidate>,
    /// Whether the chain was followed all the way to the answer.
    is_complete: bool,
}

impl Chain {
    fn follow(instance: &Instance) -> Self {
        let mut chain = Self::default();
        let mut steps = 0;
        for candidate in instance.candidates() {
            chain.push(candidate);
            chain.is_complete = candidate.g * candidate.t <= instance.total;
            steps += instance.steps(candidate.g);
            if steps > MOST_STEPS {
                break;
            }
        }
        chain
    }

    fn push(&mut self, candidate: Candidate) {
        if self.first.len() < ROWS_AT_EACH_END {
            self.first.push(candidate);
            return;
        }
        if self.last.len() == ROWS_AT_EACH_END {
            self.last.pop_front();
            self.skipped += 1;
        }
        self.last.push_back(candidate);
    }
}
