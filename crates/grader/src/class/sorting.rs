//! Reads from names whose work a file is, and which problem it is for.

use std::ops::Range;

const MOODLE: &str = "_assignsubmission_";
/// A shorter name turns up inside other words by chance, as A does in `main`.
const LEAST_LETTERS_INSIDE_A_WORD: usize = 3;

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

/// The place of the problem that a file's path names. The deepest part that names any decides,
/// and one that names two fits neither.
pub fn problem_of(path: &str, problems: &[String]) -> Option<usize> {
    if problems.len() == 1 {
        return Some(0);
    }
    // `a.c` does not name the problem C.
    let extension = path.rfind('.').filter(|&dot| !path[dot..].contains('/'));
    let parts = path[..extension.unwrap_or(path.len())].rsplit('/');
    let mut naming = parts.filter(|part| !mentions(part, problems).is_empty());
    let named_in = |part| Vec::from_iter(mentions(part, problems).into_iter().map(|it| it.0));
    let deepest = naming.next()?;
    let named = named_in(deepest);
    let problem = named.iter().all(|&other| other == named[0]).then_some(named[0])?;
    // `maxgcd/checksum.c` could be for either.
    let is_in_doubt = !has_a_problems_name(deepest, problems)
        && naming
            .find(|folder| has_a_problems_name(folder, problems))
            .is_some_and(|folder| !named_in(folder).contains(&problem));
    (!is_in_doubt).then_some(problem)
}

/// The pupil's part of a loose file's `stem`, as in `an_maxgcd_v2` or `maxgcd_an`. `None` if it
/// names no problem.
pub fn pupil_of<'a>(stem: &'a str, problems: &[String]) -> Option<&'a str> {
    // A lone problem need not be named, so `minh` is not h's source for "min".
    let is_meant = |place: &Range<usize>| problems.len() > 1 || stands_out(stem, place);
    let (_, place) = mentions(stem, problems).into_iter().rfind(|(_, place)| is_meant(place))?;
    let parts = [&stem[..place.start], &stem[place.end..], stem];
    let trimmed =
        parts.map(|part| part.trim_matches(|c: char| c.is_whitespace() || "_-.".contains(c)));
    trimmed.into_iter().find(|part| !part.is_empty())
}

/// Whether `name` has a problem's name as a word of its own.
pub fn has_a_problems_name(name: &str, problems: &[String]) -> bool {
    mentions(name, problems).iter().any(|(_, place)| is_a_word(name, place))
}

/// Each problem that `name` mentions, and where, from left to right. `sum` does not count inside
/// another problem's name, such as `sum2`, or inside `sumit` if there is a whole word.
fn mentions(name: &str, problems: &[String]) -> Vec<(usize, Range<usize>)> {
    let mut found = Vec::new();
    for (start, _) in name.char_indices() {
        for (problem, wanted) in problems.iter().enumerate() {
            let end = name[start..].char_indices().nth(wanted.chars().count());
            let place = start..end.map_or(name.len(), |(len, _)| start + len);
            if name[place.clone()].to_lowercase() == wanted.to_lowercase()
                && !is_chance(name, &place)
            {
                found.push((problem, place));
            }
        }
    }
    let all = found.clone();
    let covers = |outer: &Range<usize>, inner: &Range<usize>| {
        outer != inner && outer.start <= inner.start && inner.end <= outer.end
    };
    found.retain(|(_, place)| !all.iter().any(|(_, other)| covers(other, place)));
    if found.iter().any(|(_, place)| is_a_word(name, place)) {
        found.retain(|(_, place)| is_a_word(name, place));
    }
    found
}

/// `bai10` does not mention "bai1".
fn is_chance(name: &str, place: &Range<usize>) -> bool {
    let splits_a_number =
        edges(name, place).any(|(before, after)| before.is_numeric() && after.is_numeric());
    let is_short = name[place.clone()].chars().count() < LEAST_LETTERS_INSIDE_A_WORD;
    splits_a_number || (is_short && !stands_out(name, place))
}

/// As a word does, and also the end of `TaskA` or of `bai1`.
fn stands_out(name: &str, place: &Range<usize>) -> bool {
    edges(name, place).all(|(before, after)| {
        let are_letters = before.is_alphabetic() && after.is_alphabetic();
        !are_letters || (before.is_lowercase() && after.is_uppercase())
    })
}

/// The two characters that meet at each end of `place`.
fn edges(name: &str, place: &Range<usize>) -> impl Iterator<Item = (char, char)> {
    let around = |at: usize| name[..at].chars().next_back().zip(name[at..].chars().next());
    [place.start, place.end].into_iter().filter_map(around)
}

fn is_a_word(name: &str, place: &Range<usize>) -> bool {
    let touches_a_letter = name[..place.start].ends_with(char::is_alphabetic)
        || name[place.end..].starts_with(char::is_alphabetic);
    !touches_a_letter
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problems() -> Vec<String> {
        ["maxgcd", "sum", "sum2", "Збир"].map(String::from).into()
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
            ("maxgcd-an", Some("an")),
            ("sumit_sum", Some("sumit")),
            ("sum_sumit", Some("sumit")),
            ("AnSum2", Some("An")),
            ("maxgcd", Some("maxgcd")),
            ("an", None),
        ] {
            assert_eq!(pupil_of(stem, &problems()), pupil, "{stem}");
        }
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
