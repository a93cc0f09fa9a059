//! However a run ends, no process and no scratch file stays behind.

use crate::{User, XTASK};
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;
use std::fs;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let held = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds()
    });
    assert!(held, "{what}");
}

/// The launcher, the program and its two children.
fn pids(user: &User) -> Vec<Pid> {
    user.read("pids").split(' ').map(|pid| Pid::from_raw(pid.parse().unwrap())).collect()
}

fn program_is_gone(user: &User) -> bool {
    pids(user)[1..].iter().all(|pid| !Path::new(&format!("/proc/{pid}")).exists())
}

/// Starts xtask as a shell would, with its scratch folders under `tmp`. Like a program under
/// `nohup`, it ignores SIGHUP.
fn start(user: &User, arguments: &str) -> (Child, Pid) {
    fs::create_dir(user.path("tmp")).unwrap();
    // Tests that run in a script's background would hand down an ignored SIGINT.
    let mut env = Command::new("env");
    env.args(["--default-signal", "--ignore-signal=HUP", XTASK]);
    let mut command = user.complete(env, arguments);
    command.env("TMPDIR", user.path("tmp")).stdout(Stdio::piped()).process_group(0);
    let xtask = command.spawn().unwrap();
    let pid = Pid::from_raw(xtask.id() as i32);
    (xtask, pid)
}

#[test]
fn children_do_not_outlive_a_time_out() {
    let user = User::new().with("MODE", "parent");
    user.expect(
        "judge maxgcd --tests sample.in --time-limit 0.2 --csv /dev/null -- BAD",
        1,
        &["time limit"],
    );
    assert!(program_is_gone(&user));
}

#[test]
fn nothing_outlives_a_signal() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGKILL] {
        let user = User::new().with("MODE", "parent");
        let (mut xtask, pid) =
            start(&user, "judge maxgcd --tests sample.in --time-limit 100 -- BAD");
        eventually("the program starts", || user.path("pids").exists());
        killpg(pid, signal).unwrap();
        if signal == Signal::SIGTERM {
            // As `pkill` would.
            let _ = kill(pids(&user)[0], signal);
        }
        assert_eq!(xtask.wait().unwrap().signal(), Some(signal as i32));
        eventually("its processes end", || program_is_gone(&user));
        eventually("the scratch folder goes", || user.list("tmp").is_empty());
    }
}

#[test]
fn a_program_ends_even_if_its_launcher_is_killed_too() {
    let user = User::new().with("MODE", "parent");
    let (mut xtask, pid) = start(&user, "judge maxgcd --tests sample.in --time-limit 100 -- BAD");
    eventually("the program starts", || user.path("pids").exists());
    let [launcher, program, ref children @ ..] = pids(&user)[..] else { panic!() };
    for process in [launcher, pid].iter().chain(children) {
        kill(*process, Signal::SIGKILL).unwrap();
    }
    xtask.wait().unwrap();
    // Nobody may be left to wait for it, and then it stays as a zombie.
    let state = || fs::read_to_string(format!("/proc/{program}/stat"));
    eventually("the program ends", || state().map_or(true, |state| state.contains(") Z ")));
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let user = User::new();
    let waits = "sh -c 'touch started; until [ -e go ]; do sleep 0.01; done; echo 5'";
    let (mut xtask, pid) =
        start(&user, &format!("judge maxgcd --tests sample.in --time-limit 100 -- {waits}"));
    eventually("the program starts", || user.path("started").exists());
    killpg(pid, Signal::SIGHUP).unwrap();
    user.write("go", "");
    assert_eq!(xtask.wait().unwrap().code(), Some(0));
}

#[test]
fn ctrl_c_ends_the_search_for_a_cause_after_the_score() {
    let user = User::new();
    let hangs_later = "sh -c 'if [ -e ran ]; then touch again; sleep 100; fi; touch ran'";
    let (xtask, pid) =
        start(&user, &format!("judge maxgcd --tests sample.in --time-limit 100 -- {hangs_later}"));
    eventually("the search starts", || user.path("again").exists());
    killpg(pid, Signal::SIGINT).unwrap();
    let ended = xtask.wait_with_output().unwrap();
    assert_eq!(ended.status.signal(), Some(Signal::SIGINT as i32));
    let printed = String::from_utf8(ended.stdout).unwrap();
    assert!(printed.contains("Passed: 0/1") && !printed.contains("Likely cause"), "{printed}");
    assert!(user.list("tmp").is_empty());
}

#[test]
fn closed_outputs_are_no_crash() {
    let user = User::new();
    user.write("a.rs", "fn main() { nonsense }");
    for arguments in ["judge maxgcd a.rs", "judge maxgcd --tests sample.in -- true"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = user.command(arguments);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(1));
    }
}

#[test]
fn ctrl_c_during_a_compile_prints_the_finished_rows_and_cleans_up() {
    let user = User::new();
    let path = format!("{}:{}", user.path("bin").display(), std::env::var("PATH").unwrap());
    let user = user.with("PATH", &path);
    // A compiler that fails on the first source, and that hangs on the rest once all that went
    // before it is judged.
    let hung = user.path("hung");
    user.write(
        "bin/fpc",
        format!("#!/bin/sh\nfor s; do grep -qs hangs -- \"$s\" && echo >>{hung:?} && sleep 100; done\nexit 1"),
    );
    user.set_mode("bin/fpc", 0o755);
    let cores = std::thread::available_parallelism().unwrap().get();
    user.write("class/a.pas", "refused");
    (0..cores).for_each(|i| user.write(&format!("class/b{i}.pas"), "hangs"));

    let (xtask, pid) = start(&user, "judge maxgcd class --tests sample.in --csv marks.csv");
    eventually("every core hangs", || {
        fs::read(user.path("hung")).is_ok_and(|lines| lines.len() == cores)
    });
    killpg(pid, Signal::SIGINT).unwrap();
    let printed = String::from_utf8(xtask.wait_with_output().unwrap().stdout).unwrap();
    assert!(printed.contains("class/a.pas") && !printed.contains("class/b"), "{printed}");
    assert!(printed.contains(&format!("{cores} still to judge, and no CSV was written")));
    assert!(user.list("tmp").is_empty() && !user.path("marks.csv").exists());
}

#[test]
#[ignore = "needs script, from util-linux"]
fn a_terminal_that_stops_background_writers_does_not_hang_it() {
    let script = "stty tostop; \"$XTASK\" judge maxgcd --tests sample.in -- ./absent; \
                  \"$XTASK\" judge maxgcd --tests sample.in -- sh -c 'echo >/dev/tty; echo 5'";
    let user = User::new();
    let mut terminal = Command::new("timeout");
    terminal.args(["60", "script", "-qec", script, "/dev/null"]).env("XTASK", XTASK);
    crate::check(terminal.current_dir(user.path("")), 0, &["cannot run ./absent", "Passed: 1/1"]);
}
