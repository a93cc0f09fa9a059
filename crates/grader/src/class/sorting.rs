//! Reads from names whose work a file is, and which problem it is for.

use std::collections::BTreeSet;
use std::ops::Range;

const MOODLE: &str = "_assignsubmission_";
/// The letters of an ending that tells only which of a pupil's tries a file is.
const VERSIONS: [&str; 8] = ["", "v", "copy", "final", "fix", "fixed", "new", "old"];
const LEAST_LETTERS_IN_A_WORD: usize = 3;

/// Who a name at the top of a class stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct Owner {
    pub name: String,
    /// Tells two pupils of one name apart.
    pub moodle_id: Option<String>,
}

/// Splits `NAME_123_assignsubmission_file_REST` into its owner and the rest, which may be empty.
pub fn moodle_parts(name: &str) -> Option<(Owner, &str)> {
    let (start, end) = name.split_once(MOODLE)?;
    let (name, id) = start.rsplit_once('_').unwrap_or((start, ""));
    let rest = end.split_once('_').map_or("", |(_, rest)| rest);
    Some((Owner { name: name.into(), moodle_id: Some(id.into()) }, rest))
}

/// The index of the problem that a file's path names. The deepest part that names any decides. It
/// fits none if that part names two, or if it is in doubt, as `maxgcd/checksum.c` is.
pub fn problem_of(path: &str, problems: &[String]) -> Option<usize> {
    if problems.len() == 1 {
        return Some(0);
    }
    // `a.c` does not name the problem C.
    let extension = path.rfind('.').filter(|&dot| !path[dot..].contains('/'));
    let path = &path[..extension.unwrap_or(path.len())];
    let deepest = |find: &dyn Fn(&str) -> Vec<Mention>| {
        let mentions = path.rsplit('/').map(find).find(|found| !found.is_empty())?;
        Some(mentions.into_iter().map(|(problem, _)| problem).collect::<BTreeSet<usize>>())
    };
    let named = deepest(&|part| mentions(part, problems))?;
    let by_a_word = deepest(&|part| whole_words(part, problems));
    let is_clear = named.len() == 1 && by_a_word.is_none_or(|words| named.is_subset(&words));
    named.first().copied().filter(|_| is_clear)
}

/// What is left of a loose file's `stem` without the problem's name.
#[derive(Debug, PartialEq)]
pub struct Rest<'a> {
    /// What stands before the name, or else after it.
    pub pupil: &'a str,
    /// Anything after both, unless it only tells a version. It may be the real pupil's name, as in
    /// `7b_maxgcd_an`, or a remark, as in `an_maxgcd_slow`.
    pub more: Option<&'a str>,
}

/// `None` if it names no problem. With one problem, `mark` is a pupil even if that is called `ark`.
pub fn without_the_problem<'a>(stem: &'a str, problems: &[String]) -> Option<Rest<'a>> {
    let within_a_word = || mentions(stem, problems).pop().filter(|_| problems.len() > 1);
    let (_, span) = whole_words(stem, problems).pop().or_else(within_a_word)?;
    let trim = |part| str::trim_matches(part, |c: char| c.is_whitespace() || "_-.".contains(c));
    let (before, after) = (trim(&stem[..span.start]), trim(&stem[span.end..]));
    let letters: String = after.chars().filter(|c| c.is_alphabetic()).collect();
    let is_a_version = VERSIONS.contains(&letters.to_lowercase().as_str());
    Some(match (before, after) {
        ("", "") => Rest { pupil: stem, more: None },
        ("", pupil) => Rest { pupil, more: None },
        (pupil, more) => Rest { pupil, more: (!is_a_version).then_some(more) },
    })
}

/// Whether `name` has a problem's name as a word of its own.
pub fn has_a_problems_name(name: &str, problems: &[String]) -> bool {
    !whole_words(name, problems).is_empty()
}

/// The index of a problem, and where its name stands.
type Mention = (usize, Range<usize>);

fn whole_words(name: &str, problems: &[String]) -> Vec<Mention> {
    let mut found = everywhere(name, problems);
    found.retain(|(_, span)| is_a_word(name, span));
    found
}

/// The whole words, or else names inside words, unless they are so short that any word might have them.
fn mentions(name: &str, problems: &[String]) -> Vec<Mention> {
    let words = whole_words(name, problems);
    if !words.is_empty() {
        return words;
    }
    let mut found = everywhere(name, problems);
    found.retain(|(problem, _)| problems[*problem].chars().count() >= LEAST_LETTERS_IN_A_WORD);
    found
}

/// From left to right. `sum` does not count inside another problem's name, such as `sum2`, nor
/// does `bai1` inside `bai10`.
fn everywhere(name: &str, problems: &[String]) -> Vec<Mention> {
    let mut found = Vec::new();
    for (start, _) in name.char_indices() {
        for (problem, wanted) in problems.iter().enumerate() {
            let end = name[start..].char_indices().nth(wanted.chars().count());
            let span = start..end.map_or(name.len(), |(len, _)| start + len);
            if name[span.clone()].to_lowercase() == wanted.to_lowercase()
                && !splits_a_number(name, &span)
            {
                found.push((problem, span));
            }
        }
    }
    let all = found.clone();
    let covers = |outer: &Range<usize>, inner: &Range<usize>| {
        outer != inner && outer.start <= inner.start && inner.end <= outer.end
    };
    found.retain(|(_, span)| !all.iter().any(|(_, other)| covers(other, span)));
    found
}

/// A word also ends where a capital follows a small letter, as in `AnSum`.
fn is_a_word(name: &str, span: &Range<usize>) -> bool {
    edges(name, span).all(|(left, right)| {
        let are_letters = left.is_alphabetic() && right.is_alphabetic();
        !are_letters || (left.is_lowercase() && right.is_uppercase())
    })
}

fn splits_a_number(name: &str, span: &Range<usize>) -> bool {
    edges(name, span).any(|(left, right)| left.is_numeric() && right.is_numeric())
}

/// The two characters that meet at each end of `span`.
fn edges(name: &str, span: &Range<usize>) -> impl Iterator<Item = (char, char)> {
    let around = |at: usize| name[..at].chars().next_back().zip(name[at..].chars().next());
    [span.start, span.end].into_iter().filter_map(around)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problems() -> Vec<String> {
        ["maxgcd", "sum", "sum2", "Збир", "A"].map(String::from).into()
    }

    #[test]
    fn a_source_belongs_to_the_one_problem_that_its_path_names() {
        for (path, problem) in [
            ("MaxGCD.cpp", Some(0)),
            ("mymaxgcd2/src/Main.java", Some(0)),
            ("sum.py", Some(1)),
            ("sum2.py", Some(2)),
            ("sumit_maxgcd.c", Some(0)),
            ("maxgcd and sum/sum.c", Some(1)),
            ("ЗБИР.pas", Some(3)),
            ("maxgcd/prefixsum.cpp", None),
            ("a/main.cpp", Some(4)),
            ("maxgcd_sum.cpp", None),
            ("main.cpp", None),
        ] {
            assert_eq!(problem_of(path, &problems()), problem, "{path}");
        }
        assert_eq!(problem_of("main.cpp", &problems()[..1]), Some(0));
    }

    #[test]
    fn a_loose_file_is_named_for_its_pupil() {
        for (stem, pupil) in [
            ("an_maxgcd", Some("an")),
            ("Đặng Văn - MAXGCD (2)", Some("Đặng Văn")),
            ("an_maxgcd_v2", Some("an")),
            ("anmaxgcd", Some("an")),
            ("maxgcd-an", Some("an")),
            ("sumit_sum", Some("sumit")),
            ("sum_sumit", Some("sumit")),
            ("AnSum2", Some("An")),
            ("maxgcd", Some("maxgcd")),
            ("an", None),
        ] {
            let expected = pupil.map(|pupil| Rest { pupil, more: None });
            assert_eq!(without_the_problem(stem, &problems()), expected, "{stem}");
        }
        assert_eq!(without_the_problem("7b_maxgcd_an", &problems()).unwrap().more, Some("an"));
        assert_eq!(without_the_problem("sumit", &problems()[1..2]), None);
    }

    #[test]
    fn moodles_suffix_is_cut() {
        let owner = Owner { name: "Lê_An".into(), moodle_id: Some("123".into()) };
        for (end, rest) in [("file", ""), ("file_", ""), ("file_my_sum.c", "my_sum.c")] {
            let name = format!("Lê_An_123_assignsubmission_{end}");
            assert_eq!(moodle_parts(&name), Some((owner.clone(), rest)));
        }
    }
}
