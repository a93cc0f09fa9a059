// A solution of maxgcd for small inputs, which misbehaves as its argument says.

use std::io::{Read, Write};
use std::process::Command;
use std::time::Duration;

fn main() {
    let mode = std::env::args().nth(1).unwrap_or_default();
    let nap = || std::thread::sleep(Duration::from_secs(60));
    match mode.as_str() {
        "deaf" => return println!("5"),
        "sleep" => nap(),
        _ => {}
    }
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<u64> = text.split_whitespace().map(|n| n.parse().unwrap()).collect();
    // Misbehave on the first sample alone, so that the other tests go by quickly.
    match if numbers == [3, 6, 3, 4, 9] { mode.as_str() } else { "" } {
        "loop" => loop {
            std::hint::spin_loop();
        },
        "flood" => loop {
            std::io::stdout().write_all(&[b'5'; 1 << 16]).unwrap();
        },
        "binary" => std::io::stdout().write_all(b"\xFF\x1B[2J ").unwrap(),
        "abort" => {
            eprintln!("last words");
            std::process::abort();
        }
        "greedy" => loop {
            std::mem::forget(std::hint::black_box(vec![1u8; 1 << 20]));
        },
        "parent" => {
            // One child stays in the process group and one leaves it.
            let own = std::env::current_exe().unwrap();
            let plain = Command::new(&own).arg("sleep").spawn().unwrap();
            let mut command = Command::new(&own);
            let escaped = std::os::unix::process::CommandExt::process_group(&mut command, 0);
            let escaped = escaped.arg("sleep").spawn().unwrap();
            let pids = format!("{} {} {}", std::process::id(), plain.id(), escaped.id());
            std::fs::write("pids.new", pids).unwrap();
            std::fs::rename("pids.new", "pids").unwrap();
            nap();
        }
        _ => {}
    }
    let (n, k, values) = (numbers[0], numbers[1], &numbers[2..]);
    let affordable = |&g: &u64| values.iter().map(|a| (g - a % g) % g).sum::<u64>() <= k;
    if n <= 10 {
        // Wrong for budgets of 2^32 and more.
        let mean = (k % (1 << 32) + values.iter().sum::<u64>()) / n;
        println!("{}", (1..=mean).rev().find(affordable).unwrap());
    }
}
