//! `bench`.

use super::{aligned, progress_bar};
use crate::bench::{Bench, Row, Times};
use anyhow::{Context, Result};

#[derive(clap::Args)]
pub struct Args {
    /// Run only what has this text in its name
    filter: Option<String>,
    /// Take fewer samples, and leave out the rows that need seconds
    #[arg(long)]
    quick: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let filter = self.filter.as_deref().unwrap_or("");
        let bench = Bench::new(self.quick)?;
        bench.criterion(filter)?;
        let mut rows = bench.rows();
        rows.retain(|row| row.full_name().contains(filter));
        if rows.is_empty() {
            say!("No row of the table has {filter:?} in its name.");
            return Ok(());
        }

        let titles = ["Input", "Ours, ms", "Baseline, ms", "Ratio", "Floor, ms"];
        let mut lines = vec![titles.map(String::from).to_vec()];
        let bar = progress_bar(rows.len(), "");
        for group in rows.chunk_by(|a, b| a.group == b.group) {
            let time = |row: &Row| {
                bar.set_message(row.full_name());
                let times = (row.time)(&bench).with_context(|| row.full_name());
                bar.inc(1);
                times
            };
            let times = group.iter().map(time).collect::<Result<Vec<Times>>>()?;
            lines.push(heading(&group[0].group, &times));
            lines.extend(group.iter().zip(&times).map(|(row, times)| line(row, times)));
        }
        drop(bar);

        say!(
            "\nWhole process, medians of interleaved runs. A group's ratio is its geometric mean."
        );
        say!("A baseline needs g++, and in the rows for judging, oj or dmoj-cli.\n");
        say!("{}", aligned(&lines)?);
        if bench.plots().exists() {
            say!("\nCriterion's plots: {}", bench.plots().display());
        }
        Ok(())
    }
}

fn heading(group: &str, times: &[Times]) -> Vec<String> {
    let ratios: Vec<f64> = times.iter().filter_map(Times::ratio).collect();
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let least = ratios.iter().copied().reduce(f64::min);
    let ratio = least.map_or(String::new(), |least| format!("{mean:.2}x, least {least:.2}x"));
    vec![group.into(), String::new(), String::new(), ratio, String::new()]
}

fn line(row: &Row, times: &Times) -> Vec<String> {
    let millis = |time: Option<f64>| time.map_or("-".into(), |time| format!("{:.2}", time * 1e3));
    vec![
        format!("  {}", row.name),
        millis(Some(times.ours)),
        millis(times.baseline),
        times.ratio().map_or("-".into(), |ratio| format!("{ratio:.2}x")),
        millis(times.floor),
    ]
}
