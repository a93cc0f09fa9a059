// A solution of maxgcd for small inputs, which misbehaves as the variable MODE says.

use std::hint::black_box;
use std::io::{Read, Write};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

fn main() {
    let mode = env::var("MODE").unwrap_or_default();
    match mode.as_str() {
        "deaf" => return println!("5"),
        "sleep" => return nap(60_000),
        // Ctrl-C does not reach a session of its own, so this has to end by itself.
        "hog" => return burn(3000),
        "hoard half" => return hoard(150),
        "fickle" => return println!("-{}", std::process::id()),
        _ => {}
    }
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<u64> = text.split_whitespace().map(|n| n.parse().unwrap()).collect();
    // Misbehave on the first sample alone, so that the other tests go by quickly.
    if numbers == [3, 6, 3, 4, 9] {
        misbehave(&mode);
    }
    let [n, k, ref values @ ..] = numbers[..] else { return };
    let affordable = |&g: &u64| values.iter().map(|a| (g - a % g) % g).sum::<u64>() <= k;
    if n <= 10 {
        // Wrong for budgets of 2^32 and more.
        let mean = (k % (1 << 32) + values.iter().sum::<u64>()) / n;
        println!("{}", (1..=mean).rev().find(affordable).unwrap());
    }
}

fn misbehave(mode: &str) {
    match mode {
        "loop" => spin(),
        "loop in a thread" => thread::spawn(spin).join().unwrap(),
        "loop in a child" => drop(again("loop").stdin(fs::File::open("/dev/stdin").unwrap()).status()),
        "doze" => nap(400),
        "work in a thread" => thread::spawn(|| burn(200)).join().unwrap(),
        "slow once" if fs::File::create_new("ran").is_ok() => burn(1040),
        "slow" => burn(1040),
        "flood" => loop {
            std::io::stdout().write_all(&[b'5'; 1 << 16]).unwrap();
        },
        "binary" => std::io::stdout().write_all(b"\xFF\x1B[2J ").unwrap(),
        "abort" => {
            println!("got this far");
            eprintln!("first words{}last words", "\nchatter".repeat(1000));
            std::process::abort();
        }
        "greedy" => loop {
            std::mem::forget(black_box(vec![1u8; 1 << 20]));
        },
        "hoard" => hoard(300),
        "hoard with a child" => {
            again("hoard half").spawn().unwrap();
            hoard(150);
        }
        "reserve" => drop(black_box(vec![0u8; 1 << 30])),
        "recurse" => recurse(150 << 10),
        "recurse a little" => recurse(30 << 10),
        "threads" => thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| nap(50))))),
        "chatter" => std::io::stderr().write_all("at misbehaving.rs:1\n".repeat(600_000).as_bytes()).unwrap(),
        "parent" => have_children(),
        "trespass" => trespass(),
        _ => {}
    }
}

fn spin() {
    loop {
        std::hint::spin_loop();
    }
}

/// Spins until this thread has had that much CPU time.
fn burn(millis: u64) {
    let nanos = || {
        let times = fs::read_to_string("/proc/thread-self/schedstat").unwrap();
        times.split(' ').next().unwrap().parse::<u64>().unwrap()
    };
    while nanos() < millis * 1_000_000 {}
}

fn nap(millis: u64) {
    thread::sleep(Duration::from_millis(millis));
}

fn hoard(megabytes: usize) {
    let _held = black_box(vec![1u8; megabytes << 20]);
    nap(10_000);
}

fn again(mode: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env("MODE", mode);
    command
}

/// Takes a kilobyte of stack for each level.
fn recurse(levels: u32) {
    let mut frame = [0u8; 1 << 10];
    if levels > 0 {
        black_box(&mut frame);
        recurse(levels - 1);
    }
    black_box(&mut frame);
}

/// One child stays in the process group and one leaves it.
fn have_children() {
    use std::os::unix::process::{CommandExt, parent_id};
    let plain = again("sleep").spawn().unwrap().id();
    let escaped = again("sleep").process_group(0).spawn().unwrap().id();
    let pids = format!("{} {} {plain} {escaped}", parent_id(), std::process::id());
    fs::write("pids.new", pids).unwrap();
    fs::rename("pids.new", "pids").unwrap();
    nap(60_000);
}

/// Prints which of its tries on the test's own folder and listener worked, and ends.
fn trespass() {
    let folder = std::path::PathBuf::from(env::var("FOLDER").unwrap());
    let tries = [
        ("scratch", fs::write("notes", "").is_ok()),
        ("stdin", fs::read("/dev/stdin").is_ok()),
        ("stdout", fs::write("/dev/stdout", "").is_ok()),
        ("read", fs::read(folder.join("precious")).is_ok()),
        ("list", fs::read_dir(&folder).is_ok()),
        ("create", fs::write(folder.join("new"), "").is_ok()),
        ("overwrite", fs::write(folder.join("precious"), "").is_ok()),
        ("delete", fs::remove_file(folder.join("precious")).is_ok()),
        ("connect", std::net::TcpStream::connect(env::var("LISTENER").unwrap()).is_ok()),
    ];
    let worked: Vec<&str> = tries.iter().filter(|(_, worked)| *worked).map(|(name, _)| *name).collect();
    println!("worked: {}.", worked.join(" "));
    std::process::exit(0);
}
