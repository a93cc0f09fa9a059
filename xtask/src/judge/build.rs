//! Turns a source file into a command. Nothing passes through a shell.

use super::header;
use super::job::{COMPILER_LIMITS, End};
use super::languages::{Language, known_extensions};
use super::names::Names;
use super::runner::{Finished, Runner, scratch_folder};
use anyhow::{Context, Result, ensure};
use grader::files::installed;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::{env, fmt};

const MOST_SOURCE_BYTES: u64 = 16 << 20;

/// A source that is ready to run.
pub struct Build {
    pub language: &'static Language,
    pub command: Vec<OsString>,
    pub warnings: String,
    pub names: Names,
    /// Its scratch folder holds the program, and its launcher removes that however xtask ends.
    _compiler: Runner,
}

/// A source that a judge would give 0 without running it.
#[derive(Debug)]
pub struct Rejection {
    pub messages: String,
}

impl Rejection {
    pub fn first_error(&self) -> &str {
        // Warnings may come first, and a linker gives the cause before its error.
        let signs = ["error:", "error[", "error CS", "Error:", "Fatal:", "undefined reference"];
        let is_error = |line: &&str| signs.iter().any(|sign| line.contains(sign));
        let mut lines = self.messages.lines();
        lines.clone().find(is_error).or(lines.next()).unwrap_or("")
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.messages)
    }
}

impl std::error::Error for Rejection {}

impl Build {
    /// Fails with a `Rejection` if the fault is the source's.
    pub fn new(source: &Path, sanitize: bool, memory_bytes: u64) -> Result<Self> {
        let shown = source.display();
        let file = File::open(source).with_context(|| format!("cannot open {shown}"))?;
        let language = Language::of(source).with_context(|| {
            let known = known_extensions();
            format!("{shown} is not a source ({known}); to run a command, put -- before it")
        })?;
        let text = read_source(file).with_context(|| format!("cannot read {shown}"))?;
        let compiler = installed_compiler(language)?;

        // Fixed names mean that no tool can take the user's for an option, or fail to spell it.
        let scratch = scratch_folder()?;
        let folder = scratch.path().to_owned();
        let extension = language.extensions[0];
        let copy = folder.join(format!("submission.{extension}"));
        fs::write(&copy, &text)?;
        let builder = folder.join(format!("our_builder.{extension}"));
        if let Some(program) = language.builder {
            fs::write(&builder, program)?;
        }
        let mut blanks = vec![
            ("{source}", copy.clone().into()),
            ("{beside}", std::path::absolute(source)?.with_file_name("").into()),
            ("{folder}", folder.clone().into()),
            ("{program}", folder.join("program").into()),
            ("{builder}", builder.into()),
            ("{bytes}", memory_bytes.to_string().into()),
        ];

        let options = options(language, sanitize)?;
        let mut command =
            [vec![compiler.clone().into()], fill(language.arguments, &blanks)].concat();
        command.extend(options.iter().cloned());
        let header = header::precompiled(&compiler, &options, &text, sanitize);
        if let Some(header) = &header {
            command.extend(["-I".into(), header.folder.clone().into()]);
        }
        let mut runner = Runner::new(scratch, &command, &[("TMPDIR", folder.into())])?;
        let finished = runner.run(b"", COMPILER_LIMITS, &|| true)?;

        let names = Names { original: source.into(), copy };
        if let Some(messages) = complaint(&finished) {
            return Err(Rejection { messages: names.restore(&messages) }.into());
        }
        blanks.push(("{printed}", OsString::from_vec(finished.output)));
        let command = fill(language.run, &blanks);
        let warnings = names.restore(&finished.errors);
        Ok(Self { language, command, warnings, names, _compiler: runner })
    }
}

/// Drops a byte-order mark, and replaces the bytes of a legacy code page, which some compilers
/// refuse even in a comment.
fn read_source(file: File) -> Result<String> {
    let mut bytes = Vec::new();
    judgeio::cli::decoded(file).take(MOST_SOURCE_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_SOURCE_BYTES, "it is over {} MB", MOST_SOURCE_BYTES >> 20);
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn installed_compiler(language: &Language) -> Result<PathBuf> {
    let find = |name: &&str| {
        installed(name).with_context(|| {
            let package = language.debian_package;
            format!("cannot find {name}; on Debian or Ubuntu, run: sudo apt install {package}")
        })
    };
    if let Some(needed) = &language.also_needs {
        find(needed)?;
    }
    language.preferred.and_then(installed).map_or_else(|| find(&language.compiler), Ok)
}

/// The user's own come last, so that they win.
fn options(language: &Language, sanitize: bool) -> Result<Vec<OsString>> {
    let mut options = fill(language.options, &[]);
    if sanitize {
        options.extend(fill(language.checks, &[]));
    }
    if let Some(variable) = language.variable {
        let words = shlex::bytes::split(&env::var_os(variable).unwrap_or_default().into_vec());
        let words = words.with_context(|| format!("{variable} has an unclosed quote"))?;
        options.extend(words.into_iter().map(OsString::from_vec));
    }
    Ok(options)
}

/// The words of `template`, with the blank at the end of each filled in.
fn fill(template: &str, blanks: &[(&str, OsString)]) -> Vec<OsString> {
    let fill_word = |word: &str| {
        for (blank, value) in blanks {
            if let Some(start) = word.strip_suffix(blank) {
                return OsString::from_iter([start.as_ref(), value.as_os_str()]);
            }
        }
        word.into()
    };
    template.split_whitespace().map(fill_word).collect()
}

/// Why a build failed, if it did.
fn complaint(finished: &Finished) -> Option<Vec<u8>> {
    let limit = match finished.usage.end {
        End::Exited(0) => return None,
        End::Exited(_) => return Some([&finished.errors[..], &finished.output].concat()),
        End::OutOfTime => format!("{:?}", COMPILER_LIMITS.cpu),
        End::Overslept => format!("{:?} of waiting", COMPILER_LIMITS.sleep),
        End::OutOfMemory => format!("{} MB", COMPILER_LIMITS.resident_bytes >> 20),
    };
    Some(format!("error: the compiler was stopped after {limit}").into())
}
