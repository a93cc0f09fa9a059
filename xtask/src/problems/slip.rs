//! Slips: the ordinary mistakes of logic, which the tool can name from what a program prints.

use super::Input;

/// What one way to make a slip prints for an input, or `None` if its search finds no answer.
pub type Form = Box<dyn Fn(&Input) -> Option<Vec<u64>>>;

/// One wrong idea.
pub struct Slip {
    /// What is wrong and what to do instead, in one sentence for a pupil.
    pub advice: &'static str,
    /// The heading in the editorial under which to read more.
    pub section: &'static str,
    /// The same idea prints different numbers in differently built programs.
    pub forms: Vec<Form>,
    /// The subtasks that it still passes, because only large numbers show it. Most have none.
    pub passes: &'static [usize],
}

impl Slip {
    pub fn new(advice: &'static str, section: &'static str, forms: Vec<Form>) -> Self {
        Self { advice, section, forms, passes: &[] }
    }

    pub fn passing(self, passes: &'static [usize]) -> Self {
        Self { passes, ..self }
    }
}

/// Whether a program of this `form` could have `printed` that for `input`.
pub fn could_print(form: &Form, input: &Input, printed: &[u64]) -> bool {
    match form(input) {
        Some(output) => output == printed,
        // It prints nothing, or what its variable started as.
        None => matches!(printed, [] | [0] | [1]),
    }
}
