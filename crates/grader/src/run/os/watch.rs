//! Measures every process below this one while it runs. Without `/proc` it sees none.

use nix::unistd::{Pid, SysconfVar, getpid, sysconf};
use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

#[derive(Default)]
pub struct Watch {
    /// Processes older than this one, which need not be read again.
    older: HashSet<i32>,
    last_shared_total: u64,
}

pub struct Sample {
    pub cpu: Duration,
    pub bytes: u64,
    /// Whether any thread is running, or waits only for a processor or the disk.
    pub wants_cpu: bool,
}

/// From proc_pid_stat(5).
struct Process {
    pid: i32,
    parent: i32,
    is_ready: bool,
    /// Its own, and those of the children that it has waited for.
    cpu_ticks: u64,
    start_ticks: u64,
    resident_pages: u64,
}

impl Watch {
    pub fn pids(&mut self) -> Vec<Pid> {
        self.descendants().iter().map(|process| Pid::from_raw(process.pid)).collect()
    }

    pub fn sample(&mut self) -> Sample {
        let setting = |name, usual| sysconf(name).ok().flatten().unwrap_or(usual) as u64;
        let processes = self.descendants();
        let ticks: u64 = processes.iter().map(|process| process.cpu_ticks).sum();
        let bytes = match &processes[..] {
            [only] => only.resident_pages * setting(SysconfVar::PAGE_SIZE, 4096),
            several => {
                let total: u64 = several.iter().filter_map(share_of_memory).sum();
                // Shares shift while a process starts or ends, so a total must be seen twice.
                total.min(std::mem::replace(&mut self.last_shared_total, total))
            }
        };
        Sample {
            cpu: Duration::from_millis(ticks * 1000 / setting(SysconfVar::CLK_TCK, 100)),
            bytes,
            wants_cpu: processes
                .iter()
                .any(|process| process.is_ready || has_ready_thread(process)),
        }
    }

    fn descendants(&mut self) -> Vec<Process> {
        let own_pid = getpid().as_raw();
        let mut others = listed(Path::new("/proc"), &self.older);
        if let Some(own) = others.iter().find(|process| process.pid == own_pid) {
            let older = others.iter().filter(|process| process.start_ticks < own.start_ticks);
            self.older.extend(older.map(|process| process.pid));
        }
        let mut found = Vec::new();
        let mut parents = vec![own_pid];
        while let Some(parent) = parents.pop() {
            for child in others.extract_if(.., |process| process.parent == parent) {
                parents.push(child.pid);
                found.push(child);
            }
        }
        found
    }
}

/// The processes or threads that have a folder in `folder`.
fn listed(folder: &Path, except: &HashSet<i32>) -> Vec<Process> {
    let describe = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok().filter(|pid| !except.contains(pid))?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The manual counts fields from 1. The second is the name, which may hold any byte.
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Process {
            pid,
            is_ready: matches!(*fields.first()?, "R" | "D"),
            parent: field(4)? as i32,
            cpu_ticks: (14..=17).map(field).sum::<Option<u64>>()?,
            start_ticks: field(22)?,
            resident_pages: field(24)?,
        })
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(describe).collect()
}

fn has_ready_thread(process: &Process) -> bool {
    let threads = listed(format!("/proc/{}/task", process.pid).as_ref(), &HashSet::new());
    threads.iter().any(|thread| thread.is_ready)
}

/// Its resident bytes, with each shared page divided among the processes that share it.
fn share_of_memory(process: &Process) -> Option<u64> {
    bytes_listed(process.pid, "smaps_rollup", "Pss:")
}

/// The size that stands after `label` in one of a process's files.
pub(super) fn bytes_listed(pid: i32, file: &str, label: &str) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{pid}/{file}")).ok()?;
    let kilobytes = text.lines().find_map(|line| line.strip_prefix(label)?.strip_suffix("kB"))?;
    Some(kilobytes.trim().parse::<u64>().ok()? << 10)
}
