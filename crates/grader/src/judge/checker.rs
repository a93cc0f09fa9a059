//! Builds a problem's own checker, once.

use super::Judge;
use crate::check;
use crate::language::{Build, Source, Toolchain};
use crate::problem::{Checker, Convention, Test};
use crate::program::{Budget, Executable, USUAL_OUTPUT_BYTES};
use crate::run::ALWAYS;
use anyhow::{Result, anyhow, bail};
use std::time::Duration;

const BUDGET: Budget = Budget {
    time: Duration::from_secs(10),
    memory_bytes: 2 << 30,
    output_bytes: USUAL_OUTPUT_BYTES,
    sanitize: false,
};

impl Judge {
    /// Builds it ahead of its first use, if the problem has one. That use reports any error.
    pub fn prebuild_checker(&self) {
        let _ = self.checker();
    }

    pub(crate) fn checker(&self) -> Result<&Executable> {
        let build = || self.build_checker().map_err(|error| format!("{error:#}"));
        let built = self.checker.get_or_init(build).as_ref();
        built.map_err(|error| anyhow!("the checker cannot be built: {error}"))
    }

    fn build_checker(&self) -> Result<Executable> {
        let Checker::Program { source, .. } = &self.problem.checker else { bail!("there is none") };
        let source = &Source { is_checker: true, ..Source::new(source) };
        let language = source.language()?;
        let mut built = Err(anyhow!("no toolchain"));
        // The last is the oldest standard, or the interpreter that starts fastest.
        for variant in language.variants.iter().rev().filter(|variant| !variant.is_optional) {
            built = built.or_else(|_| {
                let toolchain = Toolchain::find(language, variant)?;
                Build::new(self.request(source, &toolchain, BUDGET))
            });
        }
        Ok(Executable::of_build(built?, BUDGET))
    }

    /// Where only Petlja's checker knows what a test is worth, its own answers get the most.
    pub(super) fn points_of_the_answers(&self) -> Option<f64> {
        let Checker::Program { convention, .. } = self.problem.checker else { return None };
        matches!(convention, Convention::Petlja { .. }).then_some(())?;
        let checker = self.checker().ok()?;
        let result_of_its_answer = |test: &Test| {
            let (result, _) = check::ask(checker, convention, test, &test.answer, ALWAYS).ok()?;
            result.accepted.then_some(result)
        };
        let results: Option<Vec<_>> = self.problem.tests.iter().map(result_of_its_answer).collect();
        let results = results?;
        Some(self.problem.scoring.tally(&|test| results[test]).points)
    }
}
