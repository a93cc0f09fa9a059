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
    user.expect("judge maxgcd --tests sample.in --time-limit 0.2 -- BAD", 1, &["time limit"]);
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
fn an_ignored_signal_stays_ignored() {
    let user = User::new().with("MODE", "parent");
    let (mut xtask, pid) = start(&user, "judge maxgcd --tests sample.in --time-limit 0.3 -- BAD");
    eventually("the program starts", || user.path("pids").exists());
    killpg(pid, Signal::SIGHUP).unwrap();
    assert_eq!(xtask.wait().unwrap().code(), Some(1));
}

#[test]
fn ctrl_c_during_a_compile_prints_the_finished_rows_and_cleans_up() {
    let user = User::new();
    let path = format!("{}:{}", user.path("bin").display(), std::env::var("PATH").unwrap());
    let user = user.with("PATH", &path);
    // A compiler that refuses the first source, and that hangs on the rest once all that went
    // before it is judged.
    user.write(
        "bin/fpc",
        "#!/bin/sh\nfor s; do grep -qs refused -- \"$s\" && exit 1; done\necho >>hung\nsleep 100",
    );
    let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    fs::set_permissions(user.path("bin/fpc"), executable).unwrap();
    let cores = std::thread::available_parallelism().unwrap().get();
    user.write("class/a.pas", "refused");
    (0..cores).for_each(|i| user.write(&format!("class/b{i}.pas"), ""));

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
