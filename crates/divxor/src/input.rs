//! The problem as text: `n k`, then the k divisors.

use crate::Answers;
use judgeio::Reader;
use numtheory::{DivisorSet, DivisorSetBuilder, MAX_DIVISORS};
use std::error::Error;
use std::io::{BufRead, Write};

pub(crate) fn read(reader: &mut Reader<impl BufRead>) -> Result<DivisorSet, Box<dyn Error>> {
    let [n, k] = reader.header()?;
    let mut builder = DivisorSetBuilder::new(n)?;
    if !(1..=MAX_DIVISORS as u64).contains(&k) {
        return Err(format!("k is {k}, but must be between 1 and {MAX_DIVISORS}").into());
    }
    reader.list::<Box<dyn Error>>(
        k as usize,
        #[inline(always)]
        |batch| Ok(builder.extend(batch)?),
    )?;
    Ok(builder.finish()?)
}

/// Reads one input and writes what a judge expects.
///
/// # Errors
///
/// If the text is malformed or its list is not exactly the divisors of n, with nothing written,
/// or if `out` fails.
///
/// ```
/// let mut out = Vec::new();
/// divxor::run(&mut judgeio::Reader::new("4 3\n4 2 1\n".as_bytes()), &mut out).unwrap();
/// assert_eq!(out, b"7 3 1\n");
/// ```
pub fn run(reader: &mut Reader<impl BufRead>, out: &mut dyn Write) -> Result<(), Box<dyn Error>> {
    let answers = Answers::new(read(reader)?);
    Ok(judgeio::write_line(out, &answers.places, |&place| answers.at(place))?)
}
