//! Chooses the toolchain that a source is built with.

use super::Judge;
use crate::attempt::MACHINE;
use crate::language::{Build, BuildRequest, Rejection, Source, Toolchain, ToolchainError, Variant};
use crate::program::{Budget, Executable, Solution};
use crate::run::{ALWAYS, End, IsWanted};
use anyhow::{Context, Error, Result, ensure};
use std::sync::Arc;
use std::time::Duration;

/// Enough for any virtual machine to start.
const EMPTY_PROGRAMS_TIME: Duration = Duration::from_secs(10);

impl Judge {
    /// With the first toolchain that compiles it.
    pub fn build(&self, solution: &Solution) -> Result<Executable> {
        let source = match solution {
            Solution::Source(source) => source,
            Solution::Command(words) => {
                return Ok(Executable::of_command(words, self.budget(None, false)?));
            }
        };
        let language = source.language()?;
        let mut variants: Vec<&'static Variant> = language.variants.iter().collect();
        variants
            .retain(|variant| !variant.is_optional || Toolchain::find(language, variant).is_ok());
        if !language.is_interpreted {
            // A standard that the problem's own judge lacks is used only if the source needs it.
            variants.sort_by_key(|variant| self.site_lacks(variant.name));
        }
        let mut errors = Vec::new();
        for variant in variants {
            match self.build_with(source, variant.name, self.options.sanitize, ALWAYS) {
                Ok(program) => return Ok(program),
                Err(error) => errors.push(error),
            }
        }
        Err(errors.into_iter().max_by_key(priority).context("no toolchain")?)
    }

    /// With the toolchain of the language's variant of that `name`.
    pub fn build_with(
        &self,
        source: &Source,
        name: &str,
        sanitize: bool,
        is_wanted: IsWanted,
    ) -> Result<Executable> {
        let language = source.language()?;
        let variant = language.variants.iter().find(|variant| variant.name == name);
        let toolchain = Toolchain::find(language, variant.context("no such toolchain")?)?;
        let budget = self.budget(Some(language), sanitize)?;
        let _shared = MACHINE.read();
        let built =
            Build::new(BuildRequest { is_wanted, ..self.request(source, &toolchain, budget) });
        if built.is_err() && is_wanted() {
            self.ensure_it_works(source, &toolchain, budget)?;
        }
        Ok(Executable::of_build(built?, budget))
    }

    /// The same source under the language's next interpreter, if there is one.
    pub fn alternative(&self, program: &Executable) -> Option<Executable> {
        let Build { source, toolchain, .. } = program.build.as_ref()?;
        let variants = toolchain.language.variants;
        let current = variants.iter().position(|variant| variant.name == toolchain.variant.name)?;
        let next = variants.get(current + 1).filter(|_| toolchain.language.is_interpreted)?;
        self.build_with(source, next.name, self.options.sanitize, ALWAYS).ok()
    }

    pub(super) fn request<'a>(
        &'a self,
        source: &'a Source,
        toolchain: &'a Arc<Toolchain>,
        budget: Budget,
    ) -> BuildRequest<'a> {
        let Budget { sanitize, memory_bytes, .. } = budget;
        BuildRequest {
            source,
            toolchain,
            sanitize,
            memory_bytes,
            access: &self.access,
            is_wanted: ALWAYS,
        }
    }

    /// Fails if the toolchain cannot build and run even an empty program in place of `source`.
    pub(super) fn ensure_it_works(
        &self,
        source: &Source,
        toolchain: &Arc<Toolchain>,
        budget: Budget,
    ) -> Result<(), ToolchainError> {
        let source = &Source { name: "empty".into(), ..source.clone() };
        let run_an_empty_program = || {
            let text = toolchain.language.empty.as_bytes();
            let build = Build::of_text(self.request(source, toolchain, budget), text)?;
            let program =
                Executable::of_build(build, Budget { time: EMPTY_PROGRAMS_TIME, ..budget });
            let (finished, _) = program.run(None, program.limits, ALWAYS, &|_, _| Ok(()))?;
            let fits = finished.usage.peak_bytes <= program.limits.resident_bytes;
            ensure!(fits, "it needs more memory than the problem allows");
            let words = finished.errors.lines().next().unwrap_or("it crashes");
            ensure!(finished.usage.end == End::Exited(0), "{words}");
            Ok(())
        };
        let Err(error): Result<()> = run_an_empty_program() else { return Ok(()) };
        let name = toolchain.description();
        let settings = match toolchain.language.variables {
            Some((compiler, options)) => format!(", {compiler} and {options}"),
            None => String::new(),
        };
        Err(ToolchainError(format!(
            "{name} fails even on an empty program ({error:#}); check its set-up{settings}"
        )))
    }
}

/// Which toolchain's error to report. One that is not the pupil's fault comes first, since the
/// source might compile there. Otherwise the pupil most likely meant the one with fewer errors.
fn priority(error: &Error) -> isize {
    error.downcast_ref::<Rejection>().map_or(1, |rejection| -(rejection.error_count() as isize))
}
