//! `bench`.

use super::{aligned, progress_bar};
use crate::bench::{Bench, TimedRow, Times};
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

        let titles =
            ["Input", "Ours, ms", "Baseline, ms", "Ratio", "Editorial, ms", "Ratio", "Floor, ms"];
        let mut lines = vec![titles.map(String::from).to_vec()];
        let bar = progress_bar(rows.len(), "");
        for group in rows.chunk_by(|a, b| a.group == b.group) {
            let time = |row: &TimedRow| {
                bar.set_message(row.full_name());
                let times = (row.time)(&bench).with_context(|| row.full_name());
                bar.inc(1);
                times
            };
            let times = group.iter().map(time).collect::<Result<Vec<Times>>>()?;
            lines.push(heading(&group[0].group, &times));
            lines.extend(group.iter().zip(&times).map(|(row, times)| line(&row.name, times)));
        }
        drop(bar);

        say!(
            "\nWhole process, medians of interleaved runs. A group's ratio is its geometric mean."
        );
        say!(
            "The baseline and the editorial need g++. The rows for judging need oj or dmoj-cli.\n"
        );
        say!("{}", aligned(&lines)?);
        if bench.plots().exists() {
            say!("\nCriterion's plots: {}", bench.plots().display());
        }
        Ok(())
    }
}

fn heading(group: &str, rows: &[Times]) -> Vec<String> {
    let baseline = summary(rows.iter().filter_map(Times::baseline_ratio).collect());
    let editorial = summary(rows.iter().filter_map(Times::editorial_ratio).collect());
    [group, "", "", &baseline, "", &editorial, ""].map(String::from).into()
}

/// The geometric mean of `ratios`, and the least of them.
fn summary(ratios: Vec<f64>) -> String {
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let least = ratios.into_iter().reduce(f64::min);
    least.map_or(String::new(), |least| format!("{mean:.2}x, least {least:.2}x"))
}

fn line(name: &str, times: &Times) -> Vec<String> {
    let millis = |time: Option<f64>| time.map_or("-".into(), |time| format!("{:.2}", time * 1e3));
    let ratio = |ratio: Option<f64>| ratio.map_or("-".into(), |ratio| format!("{ratio:.2}x"));
    vec![
        format!("  {name}"),
        millis(Some(times.ours)),
        millis(times.baseline),
        ratio(times.baseline_ratio()),
        millis(times.editorial),
        ratio(times.editorial_ratio()),
        millis(times.floor),
    ]
}
