//! Tells a library that this machine lacks from a fault in the source.

use super::names::Names;
use super::{Language, ToolchainError};

/// Fails if one of a toolchain's `messages` is about a missing library.
pub fn ensure_none(
    language: &Language,
    names: &Names,
    messages: &str,
) -> Result<(), ToolchainError> {
    let missing = &language.missing;
    let lines: Vec<&str> = messages.lines().collect();
    let starts_a_message = |line: &str| line.to_lowercase().contains("error");
    for message in lines.chunk_by(|_, next| !starts_a_message(next)) {
        let text = message.join("\n");
        let has_one_of = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
        let code = names.line_at_fault(&text).map_or(String::new(), |line| line.code);
        let is_on_its_line = code.starts_with(missing.line_starts);
        if has_one_of(missing.signs) && !has_one_of(missing.unless) && is_on_its_line {
            let first = message.iter().find(|line| !line.starts_with('#')).unwrap_or(&message[0]);
            let what = names.restore(first.trim());
            let remedy = missing.remedy;
            return Err(ToolchainError(format!(
                "it needs what is not installed ({what}); {remedy}"
            )));
        }
    }
    Ok(())
}
