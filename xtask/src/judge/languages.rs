//! A row for each language: how a judge builds it and runs it.
//!
//! A word of a command may end in one of these blanks.
//!
//! | Blank | Stands for |
//! | --- | --- |
//! | `{source}` | A copy of the source, in UTF-8 |
//! | `{beside}` | The folder of the original |
//! | `{folder}` | The folder for what the build makes |
//! | `{program}` | The built program |
//! | `{builder}` | A file with the row's `builder` |
//! | `{printed}` | What the build printed |
//! | `{bytes}` | The memory limit |

use grader::files::extension;
use std::path::Path;

pub struct Language {
    pub extensions: &'static [&'static str],
    pub compiler: &'static str,
    /// Used in place of `compiler` if it is installed.
    pub preferred: Option<&'static str>,
    /// A program whose absence shows that the language is only partly installed.
    pub also_needs: Option<&'static str>,
    pub debian_package: &'static str,
    /// A program of ours that does the build, where a compiler alone cannot.
    pub builder: Option<&'static str>,
    pub arguments: &'static str,
    pub options: &'static str,
    /// Further options for `--sanitize`.
    pub checks: &'static str,
    /// The environment variable with the user's own options.
    pub variable: Option<&'static str>,
    pub run: &'static str,
    pub memory: Memory,
}

/// How judges hold a program to the memory limit.
#[derive(Clone, Copy, PartialEq)]
pub enum Memory {
    Resident,
    /// Its address space is limited too, so what it declares and never touches counts.
    AddressSpace,
    /// The virtual machine limits its heap, and fails with this message.
    Heap(&'static str),
}

/// What a row need not repeat.
const USUAL: Language = Language {
    extensions: &[],
    compiler: "",
    preferred: None,
    also_needs: None,
    debian_package: "",
    builder: None,
    arguments: "",
    options: "",
    checks: "",
    variable: None,
    run: "{program}",
    memory: Memory::AddressSpace,
};

const C: Language = Language {
    extensions: &["c"],
    compiler: "gcc",
    debian_package: "gcc",
    arguments: "-iquote {beside} {source} -o {program} -lm",
    options: "-O2 -std=gnu17 -DONLINE_JUDGE",
    checks: "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
    variable: Some("CFLAGS"),
    ..USUAL
};

const ALL: &[Language] = &[
    C,
    Language {
        extensions: &["cpp", "cc", "cxx"],
        compiler: "g++",
        debian_package: "g++",
        options: "-O2 -std=gnu++20 -DONLINE_JUDGE",
        variable: Some("CXXFLAGS"),
        ..C
    },
    Language {
        extensions: &["rs"],
        compiler: "rustc",
        debian_package: "rustc",
        arguments: "{source} -o {program}",
        options: "-O --edition=2021",
        checks: "-Cdebug-assertions",
        ..USUAL
    },
    Language {
        extensions: &["pas", "pp"],
        compiler: "fpc",
        debian_package: "fp-compiler",
        arguments: "-Fi{beside} -FE{folder} -o{program} {source}",
        options: "-O2 -dONLINE_JUDGE -l- -v0",
        checks: "-O- -Cr -Co -gl",
        ..USUAL
    },
    Language {
        extensions: &["py"],
        compiler: "python3",
        preferred: Some("pypy3"),
        debian_package: "python3",
        builder: Some(include_str!("builders/builder.py")),
        arguments: "-I {builder} {source}",
        run: "{printed} {source}",
        memory: Memory::Resident,
        ..USUAL
    },
    Language {
        extensions: &["java"],
        compiler: "java",
        also_needs: Some("javac"),
        debian_package: "default-jdk-headless",
        builder: Some(include_str!("builders/Builder.java")),
        arguments: "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC {builder} {source} {folder}",
        run: "java -Xss128m -Xmx{bytes} -XX:+UseSerialGC -XX:-UsePerfData -cp {folder} {printed}",
        memory: Memory::Heap("java.lang.OutOfMemoryError"),
        ..USUAL
    },
    Language {
        extensions: &["cs"],
        compiler: "mcs",
        debian_package: "mono-mcs",
        arguments: "-out:{program} {source}",
        options: "-optimize+ -define:ONLINE_JUDGE -codepage:utf8 -r:System.Numerics",
        checks: "-checked+ -debug",
        run: "mono --debug {program}",
        memory: Memory::Resident,
        ..USUAL
    },
];

impl Language {
    pub fn of(source: &Path) -> Option<&'static Self> {
        let extension = extension(source);
        ALL.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}

pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() && path.is_file()
}

/// For messages: ".c, .cpp, …".
pub fn known_extensions() -> String {
    let main_ones: Vec<String> = ALL.iter().map(|row| format!(".{}", row.extensions[0])).collect();
    main_ones.join(", ")
}
