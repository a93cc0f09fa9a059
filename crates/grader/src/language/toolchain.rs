//! One variant of a language, as this machine has it.

use super::{Language, Variant};
use crate::files::cache::state_of;
use crate::run::{ALWAYS, COMPILER_LIMITS, Job, Runner};
use crate::text::file_name;
use crate::wire::Word;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{env, fmt};

/// Set for every build and run, so that the user's own settings change no mark.
const ENVIRONMENT: [(&str, &str); 16] = [
    ("ONLINE_JUDGE", "true"),
    // Otherwise Java and C# may print a decimal comma, and compilers speak other languages.
    ("LC_ALL", "C.UTF-8"),
    ("LANGUAGE", ""),
    // glibc would reserve 64 MB of address space for each thread that allocates.
    ("MALLOC_ARENA_MAX", "1"),
    // A leak loses no points. A failed assertion should show where it stands.
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ("RUST_BACKTRACE", "0"),
    // Otherwise the order of a set of strings differs from run to run.
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDEVMODE", ""),
    ("PYTHONINSPECT", ""),
    ("PYTHONIOENCODING", ""),
    ("PYTHONOPTIMIZE", ""),
    ("PYTHONUNBUFFERED", ""),
    ("PYTHONWARNINGS", ""),
    ("GOPROXY", "off"),
    ("CGO_ENABLED", "0"),
];

/// The user's variables that change what a toolchain finds or does.
const SETTINGS: &str = "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH LD_LIBRARY_PATH \
                        PYTHONPATH VIRTUAL_ENV JAVA_TOOL_OPTIONS _JAVA_OPTIONS";

/// Those that have been found so far.
static FOUND: Mutex<Vec<Arc<Toolchain>>> = Mutex::new(Vec::new());

pub struct Toolchain {
    pub language: &'static Language,
    pub variant: &'static Variant,
    /// The program, and any words that the user put after it.
    pub compiler: Vec<OsString>,
    pub users_options: Vec<OsString>,
    /// All that it prints when asked for its version.
    pub version: String,
    /// Where it is installed.
    pub folders: Vec<PathBuf>,
}

/// The toolchain is broken, or lacks a library. The text has the remedy.
#[derive(Debug)]
pub struct ToolchainError(pub(crate) String);

impl fmt::Display for ToolchainError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ToolchainError {}

impl Toolchain {
    pub fn find(language: &'static Language, variant: &'static Variant) -> Result<Arc<Self>> {
        let mut found = FOUND.lock().expect("no panic");
        if let Some(known) = found.iter().find(|known| known.variant.name == variant.name) {
            return Ok(known.clone());
        }
        let toolchain = Arc::new(Self::probe(language, variant)?);
        found.push(toolchain.clone());
        Ok(toolchain)
    }

    fn probe(language: &'static Language, variant: &'static Variant) -> Result<Self> {
        let (mut compiler, users_options) = match language.variables {
            Some((compiler, options)) => (words_of(compiler)?, words_of(options)?),
            None => Default::default(),
        };
        if compiler.is_empty() {
            compiler.push(variant.compiler.into());
        }
        let locate = |name: &OsString| {
            let package = language.debian_package;
            let advice = format!("on Debian or Ubuntu, run: sudo apt install {package}");
            let path = which::which(name).ok().and_then(|path| std::path::absolute(path).ok());
            path.with_context(|| format!("cannot find {}; {advice}", name.display()))
        };
        let program = locate(&compiler[0])?;
        let helper = language.also_needs.map(|name| locate(&name.into())).transpose()?;
        compiler[0] = program.clone().into();

        let mut runner = Runner::new()?;
        let command = [&compiler[..], &[language.version_option.into()]].concat();
        let mut job = job(&command);
        job.folder = (!language.is_c_family()).then(|| Word::new(runner.scratch()));
        let printed = runner.run(&job, ALWAYS)?;
        let version = String::from_utf8_lossy(&printed.output).into_owned() + &printed.errors;

        let tools = helper.into_iter().chain([program]);
        let tools = tools.flat_map(|tool| [tool.canonicalize().unwrap_or_default(), tool]);
        let mut folders: Vec<PathBuf> = tools.filter_map(|tool| installed_in(&tool)).collect();
        let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        folders.extend(env::split_paths(&libraries).filter(|folder| folder.is_absolute()));
        Ok(Self { language, variant, compiler, users_options, version, folders })
    }

    /// The user's own come last, so that they win.
    pub fn options(&self, sanitize: bool) -> Vec<OsString> {
        let sanitizers = if sanitize { self.language.sanitizers } else { "" };
        let ours = [self.language.options, self.variant.standard, sanitizers];
        let ours = ours.into_iter().flat_map(str::split_whitespace).map(OsString::from);
        ours.chain(self.users_options.iter().cloned()).collect()
    }

    /// For people, such as "g++ 12.2.0 -std=gnu++20".
    pub fn description(&self) -> String {
        let program = file_name(Path::new(&self.compiler[0]));
        let mut numbers = self.version.split(|c: char| !c.is_ascii_digit() && c != '.');
        let number = numbers.find(|run| run.trim_matches('.').contains('.')).unwrap_or_default();
        let mut users = self.users_options.iter().filter_map(|option| option.to_str());
        let standard = users.rfind(|option| option.starts_with("-std="));
        [&program, number, standard.unwrap_or(self.variant.standard)].join(" ").trim_end().into()
    }

    /// Changes with anything about it that could change a mark.
    pub fn fingerprint(&self) -> String {
        let Self { compiler, users_options, version, .. } = self;
        let program = state_of(compiler[0].as_ref()).ok();
        let settings: Vec<_> = SETTINGS.split_whitespace().map(env::var_os).collect();
        // The user's options may name folders from their own.
        let folder = env::current_dir().ok().filter(|_| !users_options.is_empty());
        let name = self.variant.name;
        format!(
            "{name} {compiler:?} {program:?} {version} {users_options:?} {folder:?} {settings:?}"
        )
    }
}

/// A job for a compiler, or to start a program's job from.
pub fn job(command: &[OsString]) -> Job {
    let mut job = Job::new(command, COMPILER_LIMITS);
    for (variable, value) in ENVIRONMENT {
        job.set(variable, value);
    }
    job
}

fn words_of(variable: &str) -> Result<Vec<OsString>> {
    let words = shlex::bytes::split(&env::var_os(variable).unwrap_or_default().into_vec());
    let words = words.with_context(|| format!("{variable} has an unclosed quote"))?;
    Ok(words.into_iter().map(OsString::from_vec).collect())
}

/// The folder above a tool's `bin`, unless that would also hold the user's home or their work.
fn installed_in(tool: &Path) -> Option<PathBuf> {
    let bin = tool.parent().filter(|folder| folder.ends_with("bin"))?;
    let above = bin.parent()?;
    let users = [env::home_dir(), env::current_dir().ok()];
    let is_too_wide = users.iter().flatten().any(|folder| folder.starts_with(above));
    Some(if is_too_wide { bin } else { above }.into())
}
