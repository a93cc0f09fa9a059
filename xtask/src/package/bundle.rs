//! Joins source files into one program for a judge.
//!
//! It edits the text at the places that the parser reports, so comments and layout survive. A
//! module goes in only if code that is already in names something that the module defines.

use crate::in_workspace;
use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::{Attribute, Item, Meta, UseTree, Visibility};

/// `main`, followed by whatever it needs of the workspace's crates and of `files`. Each of those
/// becomes a top-level module with the given name.
pub fn program(main: &str, files: &[(&str, PathBuf)]) -> Result<String> {
    let mut crates = BTreeSet::new();
    for entry in std::fs::read_dir(in_workspace("crates"))? {
        let entry = entry?;
        if entry.path().is_dir() {
            crates.insert(entry.file_name().to_string_lossy().into_owned());
        }
    }
    let mut roots = Vec::new();
    for (name, path) in files {
        roots.push(Module::load(name, path, &Paths { crates: &crates, own: None })?);
    }
    for name in &crates {
        let path = in_workspace("crates").join(name).join("src/lib.rs");
        roots.push(Module::load(name, &path, &Paths { crates: &crates, own: Some(name) })?);
    }

    let mut named = Names::new();
    names_in(tokens(main)?, &mut named);
    let is_used = |root: &Module, named: &Names| named.contains(&format!("{}::", root.name));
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

type Names = BTreeSet<String>;
type Edit = (Range<usize>, String);

struct Module {
    name: String,
    text: String,
    edits: Vec<Edit>,
    /// What it offers to other modules, and what its code mentions.
    defines: Names,
    mentions: Names,
    children: Vec<Child>,
}

struct Child {
    module: Module,
    /// Its `mod` item, and the `pub use` items that export from it.
    declaration: Range<usize>,
    exports: Vec<Range<usize>>,
}

/// How paths change when crates become modules.
struct Paths<'a> {
    crates: &'a Names,
    own: Option<&'a str>,
}

impl Module {
    fn load(name: &str, path: &Path, paths: &Paths) -> Result<Self> {
        let context = || format!("cannot bundle {}", path.display());
        let text = without_examples(&std::fs::read_to_string(path).with_context(context)?);
        let file = syn::parse_file(&text).with_context(context)?;
        let (mut edits, mut children) = (Vec::new(), Vec::<Child>::new());
        let (mut defines, mut mentions) = (Names::from([format!("{name}::")]), Names::new());
        for item in &file.items {
            let range = item.span().byte_range();
            let (attributes, offered) = outline(item);
            if attributes.iter().any(is_for_tests_or_features) {
                edits.push((range, String::new()));
                continue;
            }
            if let Item::Mod(module @ syn::ItemMod { content: None, .. }) = item {
                let name = module.ident.to_string();
                let module = Self::load(&name, &child_path(path, &name), paths)?;
                children.push(Child { module, declaration: range, exports: Vec::new() });
                continue;
            }
            if let Item::Use(syn::ItemUse {
                vis: Visibility::Public(_),
                tree: UseTree::Path(from),
                ..
            }) = item
                && let Some(child) =
                    children.iter_mut().find(|child| from.ident == child.module.name)
            {
                child.exports.push(range);
                continue;
            }
            defines.extend(offered.map(ToString::to_string));
            let code = tokens(&text[range.clone()])?;
            paths.rewrite(code.clone(), range.start, &mut edits);
            names_in(code, &mut mentions);
        }
        Ok(Self { name: name.into(), text, edits, defines, mentions, children })
    }

    fn is_needed(&self, named: &Names) -> bool {
        !self.defines.is_disjoint(named) || self.children.iter().any(|c| c.module.is_needed(named))
    }

    fn reach(&self, named: &mut Names) {
        if self.is_needed(named) {
            named.extend(self.mentions.iter().cloned());
            self.children.iter().for_each(|child| child.module.reach(named));
        }
    }

    /// The module's text in braces, with its needed children inside.
    fn body(&self, named: &Names) -> String {
        let mut edits = self.edits.clone();
        for Child { module, declaration, exports } in &self.children {
            if module.is_needed(named) {
                let semicolon = declaration.end - 1..declaration.end;
                edits.push((semicolon, format!(" {}\n", module.body(named))));
            } else {
                edits.extend(
                    exports.iter().chain([declaration]).map(|gone| (gone.clone(), String::new())),
                );
            }
        }
        edits.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
        let mut text = self.text.clone();
        for (range, new) in edits {
            let own_line = new.is_empty() && text[range.end..].starts_with('\n');
            text.replace_range(range.start..range.end + usize::from(own_line), &new);
        }
        // A tab a level keeps the file well under the judges' limit on size.
        let indented = text.trim().lines().map(|line| {
            let code = line.trim_start_matches("    ");
            let levels = if code.is_empty() { 0 } else { 1 + (line.len() - code.len()) / 4 };
            format!("{}{code}\n", "\t".repeat(levels))
        });
        format!("{{\n{}}}", indented.collect::<String>())
    }
}

impl Paths<'_> {
    /// Adds the edits for `code`, which starts at byte `offset` of its file.
    fn rewrite(&self, code: TokenStream, offset: usize, edits: &mut Vec<Edit>) {
        identifiers(code, &mut |first, in_path| {
            let new = match (first.to_string(), self.own) {
                (name, Some(own)) if in_path && name == "crate" => format!("crate::{own}"),
                (name, _) if in_path && self.crates.contains(&name) => format!("crate::{name}"),
                _ => return,
            };
            let Range { start, end } = first.span().byte_range();
            edits.push((offset + start..offset + end, new));
        });
    }
}

/// An item's attributes, and its name if other modules can see it.
fn outline(item: &Item) -> (&[Attribute], Option<&syn::Ident>) {
    let (attributes, visibility, name) = match item {
        Item::Const(item) => (&item.attrs, &item.vis, &item.ident),
        Item::Enum(item) => (&item.attrs, &item.vis, &item.ident),
        Item::Fn(item) => (&item.attrs, &item.vis, &item.sig.ident),
        Item::Mod(item) => (&item.attrs, &item.vis, &item.ident),
        Item::Static(item) => (&item.attrs, &item.vis, &item.ident),
        Item::Struct(item) => (&item.attrs, &item.vis, &item.ident),
        Item::Trait(item) => (&item.attrs, &item.vis, &item.ident),
        Item::Type(item) => (&item.attrs, &item.vis, &item.ident),
        Item::Impl(item) => return (&item.attrs, None),
        Item::Use(item) => return (&item.attrs, None),
        _ => return (&[], None),
    };
    (attributes, (!matches!(visibility, Visibility::Inherited)).then_some(name))
}

fn is_for_tests_or_features(attribute: &Attribute) -> bool {
    let Meta::List(list) = &attribute.meta else { return false };
    let condition = list.tokens.to_string();
    list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("feature"))
}

fn child_path(parent: &Path, name: &str) -> PathBuf {
    let owns_folder = parent.ends_with("lib.rs") || parent.ends_with("mod.rs");
    let base = if owns_folder {
        parent.with_file_name(name)
    } else {
        parent.with_extension("").join(name)
    };
    if base.join("mod.rs").exists() { base.join("mod.rs") } else { base.with_extension("rs") }
}

/// Doc examples are tests.
fn without_examples(text: &str) -> String {
    let (mut kept, mut inside) = (Vec::<&str>::new(), false);
    for line in text.lines() {
        let fence = ["/// ```", "//! ```"].iter().any(|fence| line.trim().starts_with(fence));
        if fence && !inside {
            kept.pop_if(|line| matches!(line.trim(), "///" | "//!"));
        } else if !inside {
            kept.push(line);
        }
        inside ^= fence;
    }
    kept.join("\n") + "\n"
}

fn tokens(code: &str) -> Result<TokenStream> {
    Ok(syn::parse_str(code)?)
}

/// Adds each identifier of `code`, and `name::` for each that a path goes through.
fn names_in(code: TokenStream, names: &mut Names) {
    identifiers(code, &mut |name, in_path| {
        names.insert(name.to_string());
        names.extend(in_path.then(|| format!("{name}::")));
    });
}

/// Visits each identifier, macro arguments included, and tells whether `::` follows it.
fn identifiers(code: TokenStream, visit: &mut impl FnMut(&syn::Ident, bool)) {
    let code: Vec<TokenTree> = code.into_iter().collect();
    let is_colon = |i| matches!(code.get(i), Some(TokenTree::Punct(p)) if p.as_char() == ':');
    for (i, token) in code.iter().enumerate() {
        match token {
            TokenTree::Group(group) => identifiers(group.stream(), visit),
            TokenTree::Ident(name) => visit(name, is_colon(i + 1) && is_colon(i + 2)),
            _ => {}
        }
    }
}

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
