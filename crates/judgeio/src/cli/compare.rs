//! Compares two texts by their tokens, which are the runs of bytes between white space.

/// How far two texts agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Agreement {
    /// How many tokens at their starts are equal.
    pub tokens: usize,
    /// Where the last of those ends in each text.
    pub ends: (usize, usize),
    /// Whether a line break stands between two of those in one text, and not in the other.
    pub breaks_differ: bool,
}

/// The equal tokens that both texts start with.
///
/// ```
/// let agreement = judgeio::cli::agreement(b"1 23 4", b" 1\n23 45");
/// assert_eq!((agreement.tokens, agreement.ends), (2, (4, 5)));
/// assert!(agreement.breaks_differ);
/// ```
pub fn agreement(first: &[u8], second: &[u8]) -> Agreement {
    let mut agreed = Agreement::default();
    loop {
        let (spaces, token) = next_token(&first[agreed.ends.0..]);
        let (other_spaces, other_token) = next_token(&second[agreed.ends.1..]);
        if token.is_empty() || token != other_token {
            return agreed;
        }
        let break_differs = spaces.contains(&b'\n') != other_spaces.contains(&b'\n');
        agreed.breaks_differ |= break_differs && agreed.tokens > 0;
        agreed.tokens += 1;
        agreed.ends.0 += spaces.len() + token.len();
        agreed.ends.1 += other_spaces.len() + token.len();
    }
}

/// The white space that `text` starts with, and the token after it. Either may be empty.
pub fn next_token(text: &[u8]) -> (&[u8], &[u8]) {
    let (spaces, rest) = text.split_at(text.iter().take_while(|c| c.is_ascii_whitespace()).count());
    (spaces, &rest[..rest.iter().take_while(|c| !c.is_ascii_whitespace()).count()])
}
