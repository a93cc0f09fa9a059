use crate::{User, after};

#[test]
fn it_shrinks_a_mistake_that_needs_a_large_budget() {
    let user = User::new();
    // Only the overflow is left, once long lists are taken care of.
    user.write("sol.rs", include_str!("../../programs/misbehaving.rs").replace("n <= 10", "true"));
    let stress = "stress maxgcd sol.rs --seed 1 --seconds 100 --time-limit 30 --out new/found.in";
    let text = user.expect(stress, 1, &["seed 1", "shrunk."]);
    let found = user.read("new/found.in");
    let numbers: Vec<u64> = found.split_whitespace().map(|n| n.parse().unwrap()).collect();
    assert_eq!(numbers, [2, 1 << 32, 1, 1], "{text}");
    assert_eq!(user.read("new/found.out"), "2147483649\n");
}

#[test]
fn a_subtask_keeps_it_away_from_what_the_program_does_not_try() {
    User::new().expect("stress maxgcd --subtask 1 --seconds 0.5 -- BAD", 0, &["No failure in"]);
}

#[test]
fn a_result_that_does_not_repeat_is_named_and_not_shrunk() {
    let user = User::new().with("MODE", "fickle");
    user.expect("stress maxgcd --out /dev/null -- BAD", 1, &["not shrunk", "different results"]);
}

#[test]
fn it_replaces_only_what_it_wrote_and_never_its_input() {
    let user = User::new();
    user.write("sol.cpp", "mine");
    std::fs::hard_link(user.path("sol.cpp"), user.path("link")).unwrap();
    user.expect("stress maxgcd sol.cpp --out link --force", 1, &["an input of this command"]);
    user.expect("stress maxgcd --out sol.cpp --force -- cat sol.cpp", 1, &["an input of this"]);
    user.expect("stress maxgcd sol.cpp --out sample.in", 1, &["sample.in exists"]);
    user.write("a.out", "mine");
    user.expect("stress maxgcd sol.cpp --out a.in", 1, &["the answer goes beside", "a.out exists"]);
    assert_eq!(user.read("sol.cpp") + &user.read("a.out"), "minemine");

    user.expect("stress maxgcd --out b.out -- true", 1, &["Answer saved to b.ans"]);
    user.expect("stress divxor --out b.out -- true", 1, &["Input saved to b.out"]);
    user.expect("bundle maxgcd --out b.out", 1, &["not as bundle wrote it"]);
}

#[test]
fn an_edited_counterexample_keeps_its_default_name() {
    let user = User::new();
    let stress = || {
        let mut command = user.command("stress maxgcd -- true");
        command.env_remove("CARGO_MANIFEST_DIR").env("XDG_CACHE_HOME", user.path("cache"));
        after(&crate::check(&mut command, 1, &[]), "Input saved to ").to_owned()
    };
    let first = stress();
    assert_eq!(stress(), first);
    user.write(&first, "edited");
    assert_eq!(stress(), first.replace("maxgcd.in", "maxgcd-2.in"));
    assert_eq!(user.read(&first), "edited");
}

#[test]
fn a_slow_program_gets_no_comparison_and_few_inputs_are_called_few() {
    let user = User::new();
    let slow = "stress maxgcd --time-limit 0.02 --seconds 0.001 --out /dev/null -- sh -c 'echo 4509; while :; do :; done'";
    let text = user.expect(slow, 1, &["time limit", "Likely cause: slow"]);
    assert!(!text.contains("Got:"), "{text}");
    user.expect("stress maxgcd --subtask 1 --seconds 0.001 -- BAD", 0, &["too few to mean much"]);
}
