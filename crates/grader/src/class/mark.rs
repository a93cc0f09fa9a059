//! What became of one solution.

use crate::judge::Judged;
use crate::language::Rejection;
use crate::report::Summary;
use anyhow::Result;
use nanoserde::{DeBin, SerBin};

#[derive(Clone, SerBin, DeBin)]
pub enum Mark {
    Judged(Box<Summary>),
    /// It does not compile.
    Rejected(Rejection),
    /// Through no fault of the pupil's, so it has no score. With the cause and the remedy.
    NotJudged(String),
}

impl Mark {
    pub fn new(result: &Result<Judged>) -> Self {
        match result {
            Ok(judged) => Self::Judged(judged.report.summary.clone().into()),
            Err(error) => match error.downcast_ref::<Rejection>() {
                Some(rejection) => Self::Rejected(rejection.clone()),
                None => Self::NotJudged(format!("{error:#}")),
            },
        }
    }

    pub fn score(&self) -> Option<f64> {
        match self {
            Self::Judged(summary) => Some(summary.score),
            Self::Rejected(_) => Some(0.0),
            Self::NotJudged(_) => None,
        }
    }

    pub fn summary(&self) -> Option<&Summary> {
        match self {
            Self::Judged(summary) => Some(summary),
            _ => None,
        }
    }
}
