//! Joins source files into one program for a judge.
//!
//! It edits the text at the places that the parser reports, so comments and layout survive. A
//! module goes in only if code that is already in names something that the module defines.

mod docs;
mod module;
mod names;

use super::sources::{self, CRATES};
use anyhow::Result;
use docs::{without_docs, without_examples};
use module::{Module, Paths};
use names::{Identifiers, names_in, tokens};

/// The problem's solver as one file. `kernel` forces one of judgeio's kernels.
pub fn solver(name: &str, kernel: Option<&str>) -> Result<String> {
    let reader =
        kernel.map_or("new(input)".into(), |k| format!("with_kernel(input, judgeio::Kernel::{k})"));
    let main = format!(
        "\
fn main() {{
\tlet input = std::io::BufReader::with_capacity(1 << 16, std::io::stdin());
\tif let Err(error) = {name}::run(&mut judgeio::Reader::{reader}, &mut std::io::stdout()) {{
\t\teprintln!(\"{name}: {{error}}\");
\t\tstd::process::exit(1);
\t}}
}}
"
    );
    Ok(format!("// Made by `cargo xtask bundle {name}`. MIT licence.\n{}", program(&main, &[])?))
}

/// `main`, followed by whatever it needs of the workspace's crates and of `modules`, which are
/// pairs of a name and a text.
pub fn program(main: &str, modules: &[(&str, &str)]) -> Result<String> {
    let crates = CRATES.dirs().map(|folder| folder.path().display().to_string());
    let crates = crates.filter(|name| name != "grader").collect();
    join(main, modules, &crates, |path| sources::text(&CRATES, path))
}

fn join(
    main: &str,
    modules: &[(&str, &str)],
    crates: &Identifiers,
    read: impl Fn(&str) -> Result<&'static str>,
) -> Result<String> {
    let mut roots = Vec::new();
    for (name, text) in modules {
        let read = |path: &str| read(path).map(without_examples);
        let paths = Paths { crates, own: None };
        roots.push(Module::load(name, without_examples(text), name, &read, &paths)?);
    }
    for name in crates {
        let folder = format!("{name}/src");
        // A solver's docs explain its method. A library's are a reference for its callers.
        let is_solver = read(&format!("{folder}/main.rs")).is_ok();
        let read =
            |path: &str| read(path).map(if is_solver { without_examples } else { without_docs });
        let text = read(&format!("{folder}/lib.rs"))?;
        roots.push(Module::load(name, text, &folder, &read, &Paths { crates, own: Some(name) })?);
    }

    let mut named = Identifiers::new();
    names_in(tokens(main)?, &mut named);
    let is_used = |root: &Module, named: &Identifiers| named.contains(&format!("{}::", root.name));
    let mut known = 0;
    while known < named.len() {
        known = named.len();
        for root in &roots {
            if is_used(root, &named) {
                root.reach(&mut named);
            }
        }
    }
    roots.retain(|root| is_used(root, &named));
    // What a program's own crate does is what a reader wants first.
    roots.sort_by_key(|root| main.find(&format!("{}::", root.name)).unwrap_or(usize::MAX));
    let modules: String =
        roots.iter().map(|root| format!("\nmod {} {}\n", root.name, root.body(&named))).collect();
    // A module that is needed at all stays whole, with the functions that only others call.
    Ok(format!("#![allow(dead_code, unused_imports)]\n\n{main}{modules}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use anyhow::Context;

    const FILES: &[(&str, &str)] = &[
        (
            "app/src/lib.rs",
            "mod run;\nmod spare;\npub use run::run;\npub use spare::spare;\n\
             #[cfg(feature = \"cli\")]\nmod absent;\n",
        ),
        (
            "app/src/run.rs",
            "mod deep;\n/// Runs.\n///\n/// ```\n/// example();\n/// ```\npub fn run() {\n    \
             // Why.\n    println!(\"crate::{}\", base::two() + crate::run::deep::ONE);\n}\n\
             #[cfg(test)]\nmod tests {}\n",
        ),
        ("app/src/run/deep/mod.rs", "pub const ONE: u8 = 1;\n"),
        ("app/src/spare.rs", "pub fn spare() {\n    unused::call();\n}\n"),
        ("app/src/main.rs", "fn main() {}\n"),
        (
            "base/src/lib.rs",
            "//! A library.\n/// Two.\npub fn two() -> u8 {\n    // Even.\n    2\n}\n",
        ),
        ("unused/src/lib.rs", "pub fn call() {}\n"),
    ];

    fn bundle(main: &str, modules: &[(&str, &str)]) -> Result<String> {
        let read = |path: &str| {
            let file = FILES.iter().find(|(name, _)| *name == path);
            file.map(|&(_, text)| text).context("no such file")
        };
        join(main, modules, &["app", "base", "unused"].map(String::from).into(), read)
    }

    #[test]
    fn only_what_is_needed_goes_in_with_its_paths_rewritten() {
        let expected = r#"#![allow(dead_code, unused_imports)]

fn main() { app::run() }

mod app {
mod run {
mod deep {
pub const ONE: u8 = 1;
} // mod deep

/// Runs.
pub fn run() {
    // Why.
    println!("crate::{}", crate::base::two() + crate::app::run::deep::ONE);
}
} // mod run

pub use run::run;
} // mod app

mod base {
pub fn two() -> u8 {
    // Even.
    2
}
} // mod base
"#;
        let bundled = bundle("fn main() { app::run() }\n", &[]).unwrap();
        assert_eq!(bundled.replace('\t', "    "), expected);
    }

    #[test]
    fn a_needed_module_brings_in_the_crates_that_it_names() {
        let extra = [("extra", "pub fn go() { app::spare() }")];
        let bundled = bundle("fn main() { extra::go() }\n", &extra).unwrap();
        assert!(bundled.contains("crate::app::spare()") && bundled.contains("mod unused {"));
        assert!(!bundled.contains("mod run") && !bundled.contains("mod base"));
    }

    #[test]
    fn a_broken_or_missing_file_is_an_error() {
        assert!(bundle("fn main() {}", &[("extra", "fn (")]).is_err());
        assert!(bundle("fn main() {}", &[("extra", "mod missing;")]).is_err());
    }
}
