//! Turns a source file into a job that runs it.

use super::names::Names;
use super::rejection::errors_in;
use super::toolchain::{Toolchain, job};
use super::{Language, Rejection, Source, header, missing};
use crate::files::{own_folder, read_text};
use crate::run::{COMPILER_LIMITS, Confinement, End, Finished, IsWanted, Job, Runner, ensure_room};
use crate::secrets::Access;
use crate::wire::Word;
use anyhow::{Context, Result, bail};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A compiler that fails with less room than this may have run out of it.
const ROOM_TO_BUILD: u64 = 64 << 20;
/// How a compiler says that something other than the source went wrong.
const ACCIDENTS: [&str; 4] =
    ["internal compiler error", "signal terminated program", "No space left", "quota exceeded"];

/// What to build, and how.
#[derive(Clone, Copy)]
pub struct BuildRequest<'a> {
    pub source: &'a Source,
    pub toolchain: &'a Arc<Toolchain>,
    pub sanitize: bool,
    pub memory_bytes: u64,
    pub access: &'a Access,
    pub is_wanted: IsWanted<'a>,
}

/// A source that is ready to run.
pub struct Build {
    pub source: Source,
    pub toolchain: Arc<Toolchain>,
    /// It lacks only its input, its folder and its limits.
    pub job: Job,
    pub warnings: String,
    /// The files that the compiler read besides the source, if all are known.
    pub includes: Option<Vec<PathBuf>>,
    pub names: Names,
    /// Its scratch folder holds the program, and its launcher removes that however we end.
    _compiler: Runner,
}

impl Build {
    /// Fails with a `Rejection` if the compiler refuses the source.
    pub fn new(request: BuildRequest) -> Result<Self> {
        Self::of_text(request, &read_text(&request.source.path)?)
    }

    /// The same, with `bytes` in place of what the source holds.
    pub fn of_text(request: BuildRequest, bytes: &[u8]) -> Result<Self> {
        let BuildRequest { source, toolchain, sanitize, .. } = request;
        let language = toolchain.language;
        let mut runner = Runner::new()?;
        let folder = runner.scratch().to_owned();
        let names = copy_in(&folder, request, bytes)
            .context("cannot write to the scratch folder; free some space, or set TMPDIR")?;
        let mut blanks = vec![
            ("{source}", names.copy.clone().into()),
            ("{beside}", source.beside()?.into()),
            ("{folder}", folder.clone().into()),
            ("{program}", folder.join("program").into()),
            ("{headers}", folder.join("headers").into()),
            ("{builder}", builder_in(&folder, language).into()),
            ("{bytes}", request.memory_bytes.to_string().into()),
        ];

        let mut command = toolchain.compiler.clone();
        command.extend(fill(language.arguments, &blanks));
        command.extend(toolchain.options(sanitize));
        if source.is_checker && language.is_c_family() {
            command.extend(["-idirafter".into(), source.beside()?.into()]);
        }
        let mut ours = vec![folder.clone()];
        let header = header::precompiled(toolchain, &names.text, sanitize, request.is_wanted);
        if let Some(header) = &header {
            command.extend(["-I".into(), header.folder.clone().into()]);
            ours.push(header.folder.clone());
        }
        let finished = runner.run(&compiler_job(request, &command, &ours)?, request.is_wanted)?;

        let includes = includes(language, &names.text, &ours);
        if let Some(messages) = complaint(&finished) {
            ensure_room(&folder, ROOM_TO_BUILD)?;
            missing::ensure_none(language, &names, &messages)?;
            let is_accident = |line: &&str| ACCIDENTS.iter().any(|sign| line.contains(sign));
            if let Some(line) = messages.lines().find(is_accident) {
                bail!("the compiler failed: {}", names.restore(line));
            } else if finished.usage.end == End::Overslept {
                bail!("{messages}; try again");
            } else if let Some(signal) = finished.usage.end.signal() {
                bail!("the compiler was ended by signal {signal}");
            }
            bail!(Rejection {
                toolchain: toolchain.description(),
                line: errors_in(&messages).next().and_then(|error| names.line_at_fault(error)),
                messages: names.restore(&messages),
                // A compiler that was stopped may finish another time.
                includes: finished.usage.end.status().and(includes).map(Word::all),
            });
        }

        let mut readable = [&toolchain.folders[..], &[folder]].concat();
        if language.builder.is_some() {
            let mut lines = finished.output.split(|&byte| byte == b'\n').map(OsStr::from_bytes);
            for blank in ["{runtime}", "{main}"] {
                blanks.push((blank, lines.next().unwrap_or_default().into()));
            }
            readable.extend(lines.map(PathBuf::from).filter(|path| path.is_absolute()));
        }
        let mut job = job(&fill(language.run, &blanks));
        job.confinement = Confinement::Program(Word::all(request.access.for_programs(&readable)));
        Ok(Self {
            source: source.clone(),
            toolchain: toolchain.clone(),
            job,
            warnings: names.restore(&finished.errors),
            includes,
            names,
            _compiler: runner,
        })
    }

    /// Fails if the program's last words are about a missing library. An interpreter learns of
    /// one only as the program runs.
    pub fn ensure_libraries(&self, errors: &str) -> Result<()> {
        let language = self.toolchain.language;
        let last = errors.lines().last().filter(|_| language.is_interpreted);
        Ok(missing::ensure_none(language, &self.names, last.unwrap_or_default())?)
    }
}

/// Fixed names mean that no tool can take the user's for an option, or fail to spell it.
fn copy_in(folder: &Path, request: BuildRequest, bytes: &[u8]) -> Result<Names> {
    let language = request.toolchain.language;
    let copy = folder.join("submission").with_extension(language.extensions[0]);
    let text = String::from_utf8_lossy(bytes).into_owned();
    fs::write(&copy, if language.takes_any_bytes { bytes } else { text.as_bytes() })?;
    if let Some(builder) = language.builder {
        fs::write(builder_in(folder, language), builder)?;
    }
    Ok(Names {
        original: request.source.name.clone(),
        beside: request.source.beside()?,
        copy,
        text,
    })
}

fn builder_in(folder: &Path, language: &Language) -> PathBuf {
    folder.join("our_builder").with_extension(language.extensions[0])
}

/// `ours` are the scratch folder, and any other of ours that the compiler needs.
fn compiler_job(request: BuildRequest, command: &[OsString], ours: &[PathBuf]) -> Result<Job> {
    let BuildRequest { source, toolchain, access, .. } = request;
    let mut job = job(command);
    job.set("TMPDIR", &ours[0]);
    // Some compilers look for units in the current folder. C's do not, and the user's options may
    // name folders from there.
    job.folder = (!toolchain.language.is_c_family()).then(|| Word::new(&ours[0]));
    let mut readable = [access.for_compilers(), ours].concat();
    if toolchain.variant.name == "Go" {
        // Its cache has to exist before it can be allowed.
        let kept = own_folder().map(|own| own.join("cache/go"));
        let cache = kept.ok().filter(|kept| fs::create_dir_all(kept).is_ok());
        job.set("GOCACHE", cache.as_ref().unwrap_or(&ours[0]));
        readable.extend(cache);
    }
    readable.extend(source.own.iter().cloned());
    job.confinement = Confinement::Compiler(Word::all(readable));
    Ok(job)
}

fn includes(language: &Language, text: &str, ours: &[PathBuf]) -> Option<Vec<PathBuf>> {
    let text = text.to_lowercase();
    if language.unlisted_includes.iter().any(|sign| text.contains(sign)) {
        return None;
    } else if !language.arguments.contains("{headers}") {
        return Some(Vec::new());
    }
    let mut listed = header::listed_in(&ours[0].join("headers")).ok()?;
    listed.retain(|path| !ours.iter().any(|folder| path.starts_with(folder)));
    Some(listed)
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
fn complaint(finished: &Finished) -> Option<String> {
    let limit = match finished.usage.end {
        End::Exited(0) => return None,
        End::Exited(_) => {
            return Some(finished.errors.clone() + &String::from_utf8_lossy(&finished.output));
        }
        End::OutOfTime => format!("{:?}", COMPILER_LIMITS.cpu),
        End::Overslept => format!("{:?} of waiting", COMPILER_LIMITS.sleep),
        End::OutOfMemory => format!("{} MB", COMPILER_LIMITS.resident_bytes >> 20),
    };
    Some(format!("error: the compiler was stopped after {limit}"))
}
