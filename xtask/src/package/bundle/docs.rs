//! Which doc comments a bundle keeps. Judges limit its size.

/// Doc examples are tests.
pub fn without_examples(text: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    let mut inside = false;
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

pub fn without_docs(text: &str) -> String {
    let is_doc = |line: &str| ["///", "//!"].iter().any(|mark| line.trim().starts_with(mark));
    text.split_inclusive('\n').filter(|line| !is_doc(line)).collect()
}
