//! Names the slip that a program makes, from what it prints on a few small inputs.

use super::slip::{Form, Slip, could_print};
use super::{BuiltIn, Input};

/// Some slips take too long to replay on more values. Each of them already fails on fewer.
const MOST_VALUES: usize = 64;

/// A slip that a program makes.
#[derive(Debug, PartialEq, Eq)]
pub struct Recognised {
    /// What is wrong and what to do instead, in one sentence for a pupil.
    pub advice: String,
    /// The heading in `docs/<problem>.md` under which to read more.
    pub section: &'static str,
}

/// Short legal inputs that tell the slips from each other and from a right program. The most
/// telling come first. A slip that only large numbers show needs an input that it fails as well.
pub fn telling_inputs(problem: &dyn BuiltIn) -> Vec<Input> {
    problem.telling_inputs()
}

/// The one slip that prints all that was `seen` of a program, if there is one.
///
/// An output is `None` if the program crashed or printed anything but numbers, which no slip does.
pub fn recognise(problem: &dyn BuiltIn, seen: &[(Input, Option<Vec<u64>>)]) -> Option<Recognised> {
    let mut runs = Vec::new();
    for (input, printed) in seen {
        if input.values.len() > MOST_VALUES {
            return None;
        }
        let run = (input, printed.as_deref()?);
        if !runs.contains(&run) {
            runs.push(run);
        }
    }
    let is_wrong = |&&(input, printed): &&(&Input, &[u64])| problem.reference(input) != printed;
    let wrong = runs.iter().filter(is_wrong).count();
    let fits = |form: &Form| runs.iter().all(|(input, printed)| could_print(form, input, printed));
    let is_shown = |slip: &Slip| wrong >= least_wrong(slip) && slip.forms.iter().any(fits);
    let mut fitting = problem.slips().into_iter().filter(is_shown);
    let Slip { advice, section, .. } = fitting.next()?;
    fitting.next().is_none().then(|| Recognised { advice: advice.into(), section })
}

/// One wrong answer of small numbers can agree with a slip by chance. One of large numbers cannot.
fn least_wrong(slip: &Slip) -> usize {
    if slip.passes.is_empty() { 2 } else { 1 }
}

#[cfg(test)]
mod tests;
