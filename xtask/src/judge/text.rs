//! Shows a little of what a program printed, in a form that is safe on a terminal.

/// How much of a text is shown from each end.
const MOST_CHARACTERS: usize = 600;
const MOST_LINES: usize = 10;

/// The start of `text`, indented.
pub fn excerpt(text: &[u8]) -> String {
    // No character takes more than four bytes.
    let text = String::from_utf8_lossy(&text[..text.len().min(4 * MOST_CHARACTERS + 4)]);
    let start = &text[..shown_bytes(text.chars())];
    let more = if start.trim_end() == text.trim_end() { "" } else { " ..." };
    indented(start) + more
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
    let cut =
        |line: &str| printable(&line.chars().take(MOST_CHARACTERS).collect::<String>()) + "\n";
    messages.lines().take(10 * MOST_LINES).map(cut).collect()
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
    fn control_characters_do_not_reach_the_terminal() {
        assert_eq!(excerpt(b"\x1B[2J\tx\r"), r"  \u{1b}[2J x\r");
    }
}
