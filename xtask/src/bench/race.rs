//! Times several ways to do one job, side by side.

use crate::problems::rng;
use anyhow::Result;
use rand::seq::SliceRandom;
use std::time::{Duration, Instant};

pub type Entrant<'a> = Box<dyn Fn() -> Result<()> + 'a>;

/// Each entrant's median seconds, from at least three rounds and as many as fit the `budget`.
pub fn race(entrants: &[Entrant], budget: Duration) -> Result<Vec<f64>> {
    let mut times = vec![Vec::new(); entrants.len()];
    let mut order: Vec<usize> = (0..entrants.len()).collect();
    let mut rng = rng(0, "race");
    let start = Instant::now();
    while times[0].len() < 3 || start.elapsed() < budget {
        // What ran just before affects a time, so each round has its own order.
        order.shuffle(&mut rng);
        for &i in &order {
            let lap = Instant::now();
            entrants[i]()?;
            times[i].push(lap.elapsed());
        }
    }
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2].as_secs_f64()
    };
    Ok(times.into_iter().map(median).collect())
}
