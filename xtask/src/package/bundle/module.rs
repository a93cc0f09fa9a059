//! One source file, and the edits that make it a module of a bundle.

use super::names::{Identifiers, identifiers, names_in, tokens};
use anyhow::{Context, Result};
use proc_macro2::TokenStream;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Attribute, Item, Meta, UseTree, Visibility};

/// Gives the text of a file under `crates`.
pub type Read<'a> = &'a dyn Fn(&str) -> Result<String>;
type Edit = (Range<usize>, String);

pub struct Module {
    pub name: String,
    text: String,
    edits: Vec<Edit>,
    /// What it offers to other modules, and what its code mentions.
    defines: Identifiers,
    mentions: Identifiers,
    children: Vec<Submodule>,
}

struct Submodule {
    module: Module,
    /// Its `mod` item, and the `pub use` items that export from it.
    declaration: Range<usize>,
    exports: Vec<Range<usize>>,
}

/// How paths change when crates become modules.
pub struct Paths<'a> {
    pub crates: &'a Identifiers,
    /// The crate that the file belongs to, if any.
    pub own: Option<&'a str>,
}

impl Module {
    /// Parses `text`, whose own modules have their files under `folder`.
    pub fn load(name: &str, text: String, folder: &str, read: Read, paths: &Paths) -> Result<Self> {
        let file = syn::parse_file(&text).with_context(|| format!("cannot bundle {folder}"))?;
        let mut edits = Vec::new();
        let mut children: Vec<Submodule> = Vec::new();
        let mut defines = Identifiers::from([format!("{name}::")]);
        let mut mentions = Identifiers::new();
        for item in &file.items {
            let range = item.span().byte_range();
            let (attributes, offered) = outline(item);
            if attributes.iter().any(is_for_tests_or_features) {
                edits.push((range, String::new()));
                continue;
            }
            if let Item::Mod(module @ syn::ItemMod { content: None, .. }) = item {
                let name = module.ident.to_string();
                let stem = format!("{folder}/{name}");
                let text = read(&format!("{stem}.rs")).or_else(|_| read(&format!("{stem}/mod.rs")));
                let module = Self::load(&name, text?, &stem, read, paths)?;
                children.push(Submodule { module, declaration: range, exports: Vec::new() });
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

    fn is_needed(&self, named: &Identifiers) -> bool {
        !self.defines.is_disjoint(named) || self.children.iter().any(|c| c.module.is_needed(named))
    }

    /// Adds what its needed parts mention to `named`.
    pub fn reach(&self, named: &mut Identifiers) {
        if self.is_needed(named) {
            named.extend(self.mentions.iter().cloned());
            self.children.iter().for_each(|child| child.module.reach(named));
        }
    }

    /// The module's text in braces, with its needed children inside.
    pub fn body(&self, named: &Identifiers) -> String {
        let mut edits = self.edits.clone();
        for Submodule { module, declaration, exports } in &self.children {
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
            let leaves_a_blank_line = new.is_empty() && text[range.end..].starts_with('\n');
            let end = if leaves_a_blank_line { range.end + 1 } else { range.end };
            text.replace_range(range.start..end, &new);
        }
        // Tabs, and no further level for the module itself, keep within the judges' limit on size.
        let with_tabs = |line: &str| {
            let code = line.trim_start_matches("    ");
            format!("{}{code}\n", "\t".repeat((line.len() - code.len()) / 4))
        };
        format!(
            "{{\n{}}} // mod {}",
            text.trim().lines().map(with_tabs).collect::<String>(),
            self.name
        )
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
