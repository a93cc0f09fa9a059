//! Rebuilds xtask when a file that `package/sources.rs` embeds is changed, added or removed.

fn main() {
    println!("cargo::rerun-if-changed=../crates");
    println!("cargo::rerun-if-changed=src/problems");
}
