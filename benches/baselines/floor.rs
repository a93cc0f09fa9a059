//! The floor of the benchmark table: starts, reads its input and does nothing else.

use std::io::Read;

fn main() -> std::io::Result<()> {
    let mut block = [0; 1 << 16];
    while std::io::stdin().read(&mut block)? > 0 {}
    Ok(())
}
