//! A row for each language: how a judge builds it and runs it.
//!
//! A word of a command may end in one of these blanks.
//!
//! | Blank | Stands for |
//! | --- | --- |
//! | `{source}` | A copy of the source |
//! | `{beside}` | The folder of the original |
//! | `{folder}` | The folder for what the build makes |
//! | `{program}` | The built program |
//! | `{headers}` | A file in which the compiler lists what it read |
//! | `{builder}` | A file with the row's `builder` |
//! | `{runtime}`, `{main}` | The first two lines that the builder prints |
//! | `{bytes}` | The memory limit |
//!
//! A builder's further lines are folders that the program must be able to read.

use crate::files::extension;
use std::path::Path;

#[derive(Debug)]
pub struct Language {
    pub extensions: &'static [&'static str],
    /// The toolchains that a pupil could pick, in the order in which they are tried.
    pub variants: &'static [Variant],
    /// If so, its variants differ at run time too, and it finds its libraries only then.
    pub is_interpreted: bool,
    /// The environment variables that name the user's compiler, and their own options.
    pub variables: Option<(&'static str, &'static str)>,
    /// A program whose absence shows that the language is only partly installed.
    pub also_needs: Option<&'static str>,
    pub debian_package: &'static str,
    pub version_option: &'static str,
    /// Whether the compiler takes bytes that are not UTF-8.
    pub takes_any_bytes: bool,
    /// A program of ours that does the build, where a compiler alone cannot.
    pub builder: Option<&'static str>,
    pub arguments: &'static str,
    pub options: &'static str,
    /// Further options that catch overflows and overruns.
    pub sanitizers: &'static str,
    pub run: &'static str,
    pub memory: Memory,
    /// Whether its whole numbers have a fixed width.
    pub wraps: bool,
    /// A source that does nothing. A toolchain that fails on it is broken.
    pub empty: &'static str,
    pub missing: Missing,
    /// In lower case. A source with one of these reads files that its compiler does not list.
    pub unlisted_includes: &'static [&'static str],
}

#[derive(Debug)]
pub struct Variant {
    /// What a judge's list of languages calls it.
    pub name: &'static str,
    pub compiler: &'static str,
    pub standard: &'static str,
    /// Whether a mark stands without it.
    pub is_optional: bool,
}

/// How judges hold a program to the memory limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Memory {
    Resident,
    /// Its address space is limited too, so what it declares and never touches counts.
    AddressSpace,
    /// A virtual machine limits its heap.
    Heap,
}

/// How the toolchain says that a library is not installed.
#[derive(Debug)]
pub struct Missing {
    pub signs: &'static [&'static str],
    /// With one of these, the same words are about a slip of the pupil's.
    pub unless: &'static [&'static str],
    /// How the line of the source must start.
    pub line_starts: &'static str,
    pub remedy: &'static str,
}

const fn only(name: &'static str, compiler: &'static str) -> Variant {
    Variant { name, compiler, standard: "", is_optional: false }
}

/// What a row need not repeat.
const USUAL: Language = Language {
    extensions: &[],
    variants: &[],
    is_interpreted: false,
    variables: None,
    also_needs: None,
    debian_package: "",
    version_option: "--version",
    takes_any_bytes: false,
    builder: None,
    arguments: "",
    options: "",
    sanitizers: "",
    run: "{program}",
    memory: Memory::AddressSpace,
    wraps: true,
    empty: "",
    missing: Missing {
        signs: &[],
        unless: &[],
        line_starts: "",
        remedy: "build it yourself with that library, and judge it as -- COMMAND",
    },
    unlisted_includes: &[],
};

const C: Language = Language {
    extensions: &["c"],
    variants: &[Variant { standard: "-std=gnu17", ..only("C", "gcc") }],
    variables: Some(("CC", "CFLAGS")),
    debian_package: "gcc",
    takes_any_bytes: true,
    arguments: "-iquote {beside} {source} -o {program} -MD -MF {headers} -lm",
    options: "-O2 -DONLINE_JUDGE",
    sanitizers: "-O1 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all \
             -D_GLIBCXX_ASSERTIONS",
    empty: "#include <stdio.h>\nint main(void) { return fflush(stdout); }",
    missing: Missing {
        signs: &[": No such file or directory", "' file not found", ": Permission denied"],
        remedy: "put it beside the source, or name its folder in CFLAGS=-IFOLDER",
        ..USUAL.missing
    },
    unlisted_includes: &["__has_include"],
    ..USUAL
};

const ALL: &[Language] = &[
    C,
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        variants: &[
            Variant { standard: "-std=gnu++20", ..only("C++20", "g++") },
            Variant { standard: "-std=gnu++17", ..only("C++17", "g++") },
        ],
        variables: Some(("CXX", "CXXFLAGS")),
        debian_package: "g++",
        empty: "#include <exception>\nint main() { return std::uncaught_exceptions(); }",
        missing: Missing {
            remedy: "put it beside the source, or name its folder in CXXFLAGS=-IFOLDER",
            ..C.missing
        },
        ..C
    },
    Language {
        extensions: &["rs"],
        variants: &[only("Rust", "rustc")],
        debian_package: "rustc",
        arguments: "{source} -o {program}",
        options: "-O --edition=2021",
        sanitizers: "-Cdebug-assertions",
        empty: "fn main() {}",
        missing: Missing {
            signs: &[
                "module or crate",
                "unlinked crate",
                "missing crate",
                "can't find crate",
                "file not found for",
            ],
            unless: &["consider importing", "similar path", "similar name"],
            ..USUAL.missing
        },
        ..USUAL
    },
    Language {
        extensions: &["pas", "pp"],
        variants: &[only("Pascal", "fpc")],
        debian_package: "fp-compiler",
        version_option: "-iV",
        takes_any_bytes: true,
        arguments: "-Fi{beside} -FE{folder} -o{program} {source}",
        options: "-O2 -dONLINE_JUDGE -l- -v0",
        sanitizers: "-O- -Cr -Co -gl",
        empty: "begin end.",
        missing: Missing { signs: &["Can't find unit", "Cannot open include"], ..USUAL.missing },
        unlisted_includes: &["$i ", "$include"],
        ..USUAL
    },
    Language {
        extensions: &["go"],
        variants: &[only("Go", "go")],
        debian_package: "golang-go",
        version_option: "version",
        arguments: "build -o {program} {source}",
        memory: Memory::Resident,
        empty: "package main\nfunc main() {}",
        missing: Missing {
            signs: &["no required module", "cannot find package", "not in GOROOT", "not in std"],
            ..USUAL.missing
        },
        ..USUAL
    },
    Language {
        extensions: &["py"],
        variants: &[
            Variant { is_optional: true, ..only("PyPy", "pypy3") },
            only("Python", "python3"),
        ],
        is_interpreted: true,
        debian_package: "python3",
        takes_any_bytes: true,
        builder: Some(include_str!("builders/builder.py")),
        arguments: "-B {builder} {source}",
        run: "{runtime} {main}",
        memory: Memory::Resident,
        wraps: false,
        missing: Missing {
            signs: &["ModuleNotFoundError", "asks for Python 2"],
            remedy: "install it for python3, or judge the program as -- COMMAND",
            ..USUAL.missing
        },
        ..USUAL
    },
    Language {
        extensions: &["java"],
        variants: &[only("Java", "java")],
        also_needs: Some("javac"),
        debian_package: "default-jdk-headless",
        version_option: "-version",
        builder: Some(include_str!("builders/Builder.java")),
        arguments: "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp {folder} {builder} {source} {folder}",
        run: "{runtime} -Xss128m -Xmx{bytes} -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true \
              -cp {folder} {main}",
        memory: Memory::Heap,
        empty: "class Main { public static void main(String[] arguments) {} }",
        missing: Missing {
            signs: &["does not exist"],
            unless: &["package java."],
            line_starts: "import ",
            ..USUAL.missing
        },
        ..USUAL
    },
    Language {
        extensions: &["cs"],
        variants: &[only("C#", "mcs")],
        also_needs: Some("mono"),
        debian_package: "mono-mcs",
        arguments: "-out:{program} {source}",
        options: "-optimize+ -define:ONLINE_JUDGE -codepage:utf8 -r:System.Numerics",
        sanitizers: "-checked+ -debug",
        run: "mono --debug {program}",
        memory: Memory::Resident,
        empty: "class Program { static void Main() {} }",
        missing: Missing { signs: &["CS0246", "CS0234"], line_starts: "using ", ..USUAL.missing },
        ..USUAL
    },
];

impl Language {
    pub fn of(source: &Path) -> Option<&'static Self> {
        Self::with_extension(&extension(source))
    }

    pub fn with_extension(extension: &str) -> Option<&'static Self> {
        ALL.iter().find(|language| language.extensions.contains(&extension))
    }

    /// Only those two take the user's own options.
    pub fn is_c_family(&self) -> bool {
        self.variables.is_some()
    }

    /// For messages: ".c, .cpp, …".
    pub fn known_extensions() -> String {
        let main_ones: Vec<_> = ALL.iter().map(|row| format!(".{}", row.extensions[0])).collect();
        main_ones.join(", ")
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.extensions == other.extensions
    }
}
