//! The names that a piece of code mentions.

use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;

pub type Identifiers = BTreeSet<String>;

pub fn tokens(code: &str) -> Result<TokenStream> {
    Ok(syn::parse_str(code)?)
}

/// Adds each identifier of `code`, and `name::` for each that a path goes through.
pub fn names_in(code: TokenStream, names: &mut Identifiers) {
    identifiers(code, &mut |name, in_path| {
        names.insert(name.to_string());
        names.extend(in_path.then(|| format!("{name}::")));
    });
}

/// Visits each identifier, macro arguments included, and tells whether `::` follows it.
pub fn identifiers(code: TokenStream, visit: &mut impl FnMut(&syn::Ident, bool)) {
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
