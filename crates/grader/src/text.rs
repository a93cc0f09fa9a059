//! Shows a little of what a program printed, in a form that is safe on a terminal.

use std::ffi::OsStr;
use std::path::Path;

/// How much of a text is shown from each end.
const MOST_CHARACTERS: usize = 600;
const MOST_LINES: usize = 10;
/// How much of a long text is shown on each side of a difference.
const CONTEXT_BYTES: usize = 60;
const CONTEXT_LINES: usize = 4;
const MOST_LISTED: usize = 10;

/// The start of `text`, indented.
pub fn excerpt(text: &[u8]) -> String {
    // No character takes more than four bytes.
    let text = String::from_utf8_lossy(&text[..text.len().min(4 * MOST_CHARACTERS + 4)]);
    let start = &text[..shown_bytes(text.chars())];
    let more = if start.trim_end() == text.trim_end() { "" } else { " ..." };
    indented(start) + more
}

/// Whether `excerpt` shows all of `text`.
pub fn is_short(text: &[u8]) -> bool {
    !excerpt(text).ends_with(" ...")
}

/// A short `text` whole, or else a little of it before and after the byte at `offset`, indented.
pub fn around(text: &[u8], offset: usize) -> String {
    if is_short(text) {
        return excerpt(text);
    }
    let before = &text[offset.saturating_sub(CONTEXT_BYTES)..offset];
    let lines_before = before.rsplitn(CONTEXT_LINES + 1, |&byte| byte == b'\n').take(CONTEXT_LINES);
    let mut start = offset + 1 - lines_before.map(|line| line.len() + 1).sum::<usize>();
    let mut end = text.len().min(offset + CONTEXT_BYTES);
    // Half a number would mislead.
    while 0 < start && start < offset && !text[start - 1].is_ascii_whitespace() {
        start += 1;
    }
    if end < text.len() {
        end =
            text[offset..end].iter().rposition(u8::is_ascii_whitespace).map_or(end, |i| offset + i);
    }
    let mut shown = excerpt(&text[start..end]);
    if start > 0 {
        shown = format!("  ... {}", shown.trim_start());
    }
    if !text[end..].trim_ascii().is_empty() && !shown.ends_with(" ...") {
        shown += " ...";
    }
    shown
}

/// The start and the end of `text`, indented.
pub fn both_ends(text: &str) -> String {
    let text = text.trim_end();
    let start_ends = shown_bytes(text.chars());
    let end_starts = text.len() - shown_bytes(text.chars().rev());
    if end_starts <= start_ends {
        return indented(text);
    }
    format!("{}\n  ...\n{}", indented(&text[..start_ends]), indented(&text[end_starts..]))
}

/// The length of as many of the `characters` as are shown.
fn shown_bytes(characters: impl Iterator<Item = char>) -> usize {
    let mut lines = 0;
    let fits = |&character: &char| {
        lines += usize::from(character == '\n');
        lines < MOST_LINES
    };
    characters.take(MOST_CHARACTERS).take_while(fits).map(char::len_utf8).sum()
}

/// The first screenfuls of a compiler's `messages`, each line ended.
pub fn compiler_messages(messages: &str) -> String {
    messages.lines().take(10 * MOST_LINES).map(|line| cut(line, MOST_CHARACTERS) + "\n").collect()
}

/// That many `characters` of the line at most, made printable.
pub fn cut(line: &str, characters: usize) -> String {
    printable(&line.chars().take(characters).collect::<String>())
}

fn indented(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(|line| format!("  {}", printable(line))).collect();
    lines.join("\n")
}

/// The text with its control characters spelled out, and each tab as a space.
pub fn printable(line: &str) -> String {
    let escape = |c: char| match c {
        '\t' => " ".into(),
        _ if c.is_control() => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    line.chars().map(escape).collect()
}

/// A file's name or path. Bytes that are not UTF-8 are spelled out, so that names stay distinct.
pub fn name_of(path: impl AsRef<OsStr>) -> String {
    let mut name = String::new();
    for chunk in path.as_ref().as_encoded_bytes().utf8_chunks() {
        name += &printable(chunk.valid());
        name.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    name
}

/// The last part of `path`, spelled as `name_of` spells it.
pub fn file_name(path: &Path) -> String {
    name_of(path.file_name().unwrap_or_default())
}

/// Where the first line break of `text` stands, or else its length.
pub fn first_line_end(text: &[u8]) -> usize {
    text.iter().position(|&byte| byte == b'\n').unwrap_or(text.len())
}

/// The points as they are shown: to two decimals.
pub fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}

/// A whole number, or one with two decimals at most.
pub fn points(points: f64) -> String {
    // Adding 0 turns -0 into 0.
    (rounded(points) + 0.0).to_string()
}

/// Whether `earned` falls short of `most` by enough to show in two decimals.
pub fn falls_short(earned: f64, most: Option<f64>) -> bool {
    most.is_some_and(|most| most - earned >= 0.005)
}

/// Such as "30/100". Where only a checker limits the points, the most is a question mark.
pub fn out_of(earned: f64, most: Option<f64>) -> String {
    format!("{}/{}", points(earned), most.map_or("?".into(), points))
}

/// The first few `names`, and how many more there are.
pub fn listed(names: &[impl AsRef<str>]) -> String {
    let first: Vec<&str> = names.iter().take(MOST_LISTED).map(AsRef::as_ref).collect();
    match names.len() - first.len() {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}

/// The runs of bytes between white space.
pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

pub fn parsed<T: std::str::FromStr>(token: &[u8]) -> Option<T> {
    str::from_utf8(token).ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_texts_are_cut_between_characters() {
        assert_eq!(excerpt(b"1 2\n3\n"), "  1 2\n  3");
        assert_eq!(excerpt("đ".repeat(5000).as_bytes()), format!("  {} ...", "đ".repeat(600)));
        let lines = |numbers: std::ops::Range<u32>| numbers.map(|i| format!("{i}\n")).collect();
        let (all, first, last): (String, String, String) =
            (lines(0..99), lines(0..10), lines(89..99));
        assert_eq!(both_ends(&all), indented(&format!("{first}...\n{last}")));
        assert_eq!(both_ends(&lines(0..19)), indented(&lines(0..19)));
    }

    #[test]
    fn a_long_text_is_shown_in_whole_numbers_around_a_place() {
        let numbers: String = (10_000..20_000).map(|i| format!("{i} ")).collect();
        let shown = around(numbers.as_bytes(), 6 * 5000);
        assert!(shown.starts_with("  ... 14990 ") && shown.ends_with(" 15009 ..."), "{shown}");
        let lines = numbers.replace(' ', "\n");
        assert!(around(lines.as_bytes(), 6 * 5000).starts_with("  ... 14997\n  14998\n"));
        assert!(around(lines.as_bytes(), 0).starts_with("  10000\n"));
        assert!(around(lines.as_bytes(), lines.len()).ends_with("  19999"));
        assert_eq!(around(b"1 2\n3\n", 4), "  1 2\n  3");
    }

    #[test]
    fn points_have_two_decimals_at_most() {
        let shown = [100.0, 100.0 / 3.0, 2.5, 99.999, -0.001].map(points);
        assert_eq!(shown, ["100", "33.33", "2.5", "100", "0"]);
    }

    #[test]
    fn control_characters_do_not_reach_the_terminal() {
        assert_eq!(excerpt(b"\x1B[2J\tx\r"), r"  \u{1b}[2J x\r");
    }
}
