//! Precompiles `bits/stdc++.h`, which is three quarters of the time that g++ takes on a solution.

use super::toolchain::{Toolchain, job};
use crate::files::cache::{self, Slot};
use crate::run::{End, IsWanted, Runner};
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::fs;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

const HEADER: &str = "bits/stdc++.h";

/// A folder for the include path, if `source` can use one. Where g++ finds that the precompiled
/// header does not fit, as after a `#define`, it reads the plain one.
pub fn precompiled(
    toolchain: &Toolchain,
    source: &str,
    sanitize: bool,
    is_wanted: IsWanted,
) -> Option<Slot> {
    /// Of several threads that need it, one compiles it.
    static TURN: Mutex<()> = Mutex::new(());
    let is_gcc = toolchain.version.contains("Free Software Foundation");
    if !is_gcc || !toolchain.variant.name.starts_with("C++") || !source.contains(HEADER) {
        return None;
    }
    let name = format!("{}{}", toolchain.variant.name, if sanitize { "-sanitized" } else { "" });
    let fill = |folder: &Path| compile(toolchain, sanitize, folder, is_wanted);
    let _turn = TURN.lock();
    // Without it, the build is only slower.
    cache::slot(&name, &toolchain.fingerprint(), &fill).ok()
}

/// Returns every file that went into it.
fn compile(
    toolchain: &Toolchain,
    sanitize: bool,
    folder: &Path,
    is_wanted: IsWanted,
) -> Result<Vec<PathBuf>> {
    let mut runner = Runner::new()?;
    let wrapper = runner.scratch().join("wrapper.hpp");
    let rule = runner.scratch().join("rule");
    fs::write(&wrapper, format!("#include <{HEADER}>\n"))?;
    let output = folder.join(format!("{HEADER}.gch"));
    fs::create_dir(output.with_file_name(""))?;
    // On a second include, g++ opens the plain header beside the precompiled one.
    let forward = format!("#pragma GCC system_header\n#include_next <{HEADER}>\n");
    fs::write(folder.join(HEADER), forward)?;

    let mut command = toolchain.compiler.clone();
    command.extend(["-c".into(), wrapper.clone().into(), "-o".into(), output.into()]);
    command.extend(["-MD".into(), "-MF".into(), rule.clone().into()]);
    command.extend(toolchain.options(sanitize));
    let mut job = job(&command);
    job.set("TMPDIR", runner.scratch());
    ensure!(runner.run(&job, is_wanted)?.usage.end == End::Exited(0));
    Ok(listed_in(&rule)?.into_iter().filter(|path| *path != wrapper).collect())
}

/// The files that a compiler read, from the rule that it wrote for make.
pub fn listed_in(rule: &Path) -> Result<Vec<PathBuf>> {
    let text = fs::read(rule)?;
    let mut words = vec![Vec::new()];
    let mut bytes = text.iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        let word = words.last_mut().context("a word")?;
        match (byte, bytes.peek()) {
            (b'\\', Some(b' ' | b'#')) | (b'$', Some(b'$')) => word.extend(bytes.next()),
            (b'\\', Some(b'\n')) | (b' ' | b'\n', _) => words.push(Vec::new()),
            _ => word.push(byte),
        }
    }
    // The first word is the rule's target.
    let sources = words.into_iter().filter(|word| !word.is_empty()).skip(1);
    sources.map(|word| Ok(std::path::absolute(OsString::from_vec(word))?)).collect()
}
