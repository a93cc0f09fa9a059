//! Precompiles `bits/stdc++.h`, which is three quarters of the time that g++ takes on a solution.

use super::job::{COMPILER_LIMITS, End};
use super::runner::{Runner, scratch_folder};
use anyhow::{Context, Result, ensure};
use grader::files::cache::{self, Slot};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

const HEADER: &str = "bits/stdc++.h";

/// A folder for the include path, if `source` can use one. Where g++ finds that the precompiled
/// header does not fit, as after a `#define`, it reads the plain one.
pub fn precompiled(
    compiler: &Path,
    options: &[OsString],
    source: &str,
    sanitize: bool,
) -> Option<Slot> {
    if !compiler.ends_with("g++") || !source.contains(HEADER) {
        return None;
    }
    let include_paths = ["CPATH", "CPLUS_INCLUDE_PATH"].map(env::var_os);
    let key = format!("{compiler:?} {options:?} {include_paths:?}");
    let name = if sanitize { "header-sanitized" } else { "header" };
    // Without it, the build is only slower.
    cache::slot(name, &key, &|folder| compile(compiler, options, folder)).ok()
}

/// Returns every file that went into it.
fn compile(compiler: &Path, options: &[OsString], folder: &Path) -> Result<Vec<PathBuf>> {
    let scratch = scratch_folder()?;
    let wrapper = scratch.path().join("wrapper.hpp");
    let make_rule = scratch.path().join("rule");
    fs::write(&wrapper, format!("#include <{HEADER}>\n"))?;
    let output = folder.join(format!("{HEADER}.gch"));
    fs::create_dir(output.with_file_name(""))?;
    // On a second include, g++ opens the plain header beside the precompiled one.
    let forward = format!("#pragma GCC system_header\n#include_next <{HEADER}>\n");
    fs::write(folder.join(HEADER), forward)?;

    let mut command = vec![compiler.into(), "-c".into(), wrapper.clone().into()];
    command.extend([
        "-o".into(),
        output.into(),
        "-MD".into(),
        "-MF".into(),
        make_rule.clone().into(),
    ]);
    command.extend_from_slice(options);
    let environment = [("TMPDIR", scratch.path().into())];
    let mut runner = Runner::new(scratch, &command, &environment)?;
    ensure!(runner.run(b"", COMPILER_LIMITS, &|| true)?.usage.end == End::Exited(0));

    // A rule is its target and then its sources, with spaces escaped as in a shell.
    let words = shlex::split(&fs::read_to_string(make_rule)?.replace("\\\n", " "));
    let sources = words.context("a malformed rule")?.into_iter().skip(1).map(PathBuf::from);
    Ok(sources.filter(|path| *path != wrapper).chain([compiler.into()]).collect())
}
