//! `cargo xtask bench`.

mod programs;
mod race;

use crate::problems::ALL;
use crate::problems::{Problem, Workload};
use crate::{in_workspace, progress_bar};
use anyhow::{Context, Result, ensure};
use programs::{Programs, cargo};
use race::{Entrant, race};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    /// Run only what has this text in its name
    filter: Option<String>,
    /// Take fewer samples, and leave out the inputs that need seconds
    #[arg(long)]
    quick: bool,
}

/// One line of the table.
struct Row {
    group: String,
    name: String,
    input: Box<dyn Fn() -> Vec<u8>>,
    problem: &'static dyn Problem,
    baseline: Option<&'static str>,
    way: Way,
}

/// How the solver is called.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Plain,
    Pipe,
    Explain,
    Portable,
    Bundle,
}

impl Args {
    pub fn run(self) -> Result<()> {
        self.criterion()?;
        let filter = self.filter.as_deref().unwrap_or("");
        let mut rows: Vec<Row> = ALL.iter().flat_map(|&problem| self.rows(problem)).collect();
        rows.retain(|row| format!("{}: {}", row.group, row.name).contains(filter));
        if rows.is_empty() {
            say!("No row of the table has {filter:?} in its name.");
            return Ok(());
        }

        let programs = Programs::new()?;
        let bar = progress_bar(rows.len() as u64);
        let mut lines =
            vec![["Input", "Ours, ms", "Baseline, ms", "Ratio", "Floor, ms"].map(String::from)];
        let millis = |time: f64| format!("{:.2}", time * 1e3);
        for group in rows.chunk_by(|a, b| a.group == b.group) {
            let (heading, mut ratios) = (lines.len(), Vec::new());
            lines.push(Default::default());
            for row in group {
                bar.set_message(format!("{}: {}", row.group, row.name));
                let (ours, baseline, floor) =
                    self.time(row, &programs).with_context(|| bar.message())?;
                let ratio = baseline.map(|baseline| baseline / ours);
                ratios.extend(ratio);
                let [baseline, ratio] = [baseline.map(millis), ratio.map(|r| format!("{r:.2}x"))]
                    .map(|cell| cell.unwrap_or("-".into()));
                lines.push([row.name.clone(), millis(ours), baseline, ratio, millis(floor)]);
                bar.inc(1);
            }
            lines[heading][0] = format!("**{}**", group[0].group);
            if !ratios.is_empty() {
                let mean = (ratios.iter().map(|r| r.ln()).sum::<f64>() / ratios.len() as f64).exp();
                lines[heading][3] = format!("**{mean:.2}x**");
            }
        }
        bar.finish_and_clear();
        print_table(&lines)
    }

    fn criterion(&self) -> Result<()> {
        let mut command = cargo();
        command.args(["bench", "--package", "benches", "--"]);
        // Criterion takes a regular expression.
        let literal = |c: char| {
            if c.is_alphanumeric() { c.to_string() } else { format!("\\u{{{:x}}}", u32::from(c)) }
        };
        command.args(
            self.filter.as_ref().map(|filter| filter.chars().map(literal).collect::<String>()),
        );
        if self.quick {
            command.args(["--quick", "--measurement-time", "0.1", "--nresamples", "1001"]);
        }
        ensure!(command.status()?.success(), "the criterion benchmarks failed");
        Ok(())
    }

    fn rows(&self, problem: &'static dyn Problem) -> Vec<Row> {
        let rules = problem.rules();
        let row = |Workload { group, name, baseline, make, .. }| {
            let (group, input) =
                (format!("{}, {group}", rules.name), Box::new(move || make().text()));
            Row { group, name, input, problem, baseline, way: Way::Plain }
        };
        let workloads = problem.workloads().into_iter().filter(|w| !(w.slow && self.quick));
        let mut rows: Vec<Row> = workloads.map(row).collect();
        let groups: Vec<String> = rows.iter().map(|row| row.group.clone()).collect();
        rows.sort_by_key(|row| groups.iter().position(|group| *group == row.group));

        let (text, baseline) = ((rows[0].input)(), rows[0].baseline);
        let crlf = String::from_utf8_lossy(&text).replace([' ', '\n'], "\r\n").into_bytes();
        let group = format!("{}, other ways in, on {}", rules.name, rows[0].name);
        let sample = rules.samples[rules.samples.len() - 1].0;
        for (group, name, text, way) in [
            (&group, "through a pipe", &text, Way::Pipe),
            (&group, "one number a line, CRLF", &crlf, Way::Plain),
            (&group, "portable kernel", &text, Way::Portable),
            (&group, "bundle", &text, Way::Bundle),
            (&format!("{}, explaining", rules.name), "--explain", &text, Way::Explain),
            (&format!("{}, starting up", rules.name), "a sample", &sample.into(), Way::Plain),
        ] {
            let (text, baseline) = (text.clone(), baseline.filter(|_| way != Way::Explain));
            let input = Box::new(move || text.clone());
            rows.push(Row {
                group: group.clone(),
                name: name.into(),
                input,
                problem,
                baseline,
                way,
            });
        }
        rows
    }

    /// The median seconds of the solver, the baseline and the floor.
    fn time(&self, row: &Row, programs: &Programs) -> Result<(f64, Option<f64>, f64)> {
        let name = row.problem.rules().name;
        let solver = match row.way {
            Way::Portable => programs.bundle(name, Some("PORTABLE"))?,
            Way::Bundle => programs.bundle(name, None)?,
            _ => programs.solver(name)?,
        };
        let args: &[&str] = if row.way == Way::Explain { &["--explain"] } else { &[] };
        let plain = |program| Entrant { program, args: &[] };
        let baseline = row.baseline.filter(|_| programs.has_cpp);
        let baseline = baseline.map(|file| programs.baseline(file)).transpose()?.map(plain);
        let (ours, floor) =
            (Entrant { program: solver, args }, plain(programs.baseline("floor.rs")?));

        let input = programs.folder().join("input");
        std::fs::write(&input, (row.input)())?;
        if let Some(baseline) = &baseline {
            ensure!(ours.output(&input)? == baseline.output(&input)?, "the outputs differ");
        }
        let entrants: Vec<Entrant> = [ours, floor].into_iter().chain(baseline).collect();
        let budget = Duration::from_millis(if self.quick { 100 } else { 2000 });
        let medians = race(&entrants, &input, row.way == Way::Pipe, budget)?;
        Ok((medians[0], medians.get(2).copied(), medians[1]))
    }
}

/// As Markdown that also reads well in a terminal.
fn print_table(lines: &[[String; 5]]) -> Result<()> {
    let width = |i: usize| lines.iter().map(|line| line[i].len()).max().unwrap_or(0);
    let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(width);
    say!("\nWhole process, medians of interleaved runs. A group's ratio is its geometric mean.\n");
    for (i, [name, ours, baseline, ratio, floor]) in lines.iter().enumerate() {
        say!("| {name:a$} | {ours:>b$} | {baseline:>c$} | {ratio:>d$} | {floor:>e$} |");
        if i == 0 {
            say!("| {:-<a$} | {1:->b$} | {1:->c$} | {1:->d$} | {1:->e$} |", "", ":");
        }
    }
    let plots = in_workspace("target/criterion/report/index.html");
    if plots.exists() {
        say!("\nCriterion's plots: {}", plots.display());
    }
    Ok(())
}
