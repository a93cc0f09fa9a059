//! The loop of `plain.rs`, made fast.
//!
//! ```text
//!  VALUES       small ──► table             large ──► list          stores.rs
//!                     ┌─────┬─────┬─────┐       ┌──┬───┬─────┐      table.rs, list.rs
//!             chunks  └──┬──┴──┬──┴──┬──┘       └┬─┴─┬─┴──┬──┘      chunk.rs
//!                        ▼     ▼     ▼           ▼   ▼    ▼
//!              T(g)  =  term + term + …    …  +  term + term        term.rs
//!                ▲
//!                │ in a round, every walker finds its T and jumps   round.rs
//!             ┌──┴──────────────┬─────────────────┐
//!      packs  │ ◄w ◄w ◄w … ◄w   │ ◄w ◄w ◄w … ◄w   │                 pack.rs
//!             └─────────────────┴─────────────────┘
//!  CANDIDATES  ◄─ next range ─┤ this range ├─ rejected ─┤ (k + S)/n  search.rs
//! ```
//!
//! The values are cut into chunks, and the candidates into ranges.
//!
//! - A **store** holds values: the *table* counts the small ones and the *list* sorts the others.
//! - The **rank** of x is how many of a store's values are at most x.
//! - A **cell** is a short interval of numbers. A store knows how many values lie before each
//!   cell, so a rank has to look inside only one.
//! - A **chunk** is a run of neighbouring values in a store. Its **term** is what it adds to T.
//! - A **walker** is one copy of the plain loop, and a **pack** is 16 of them in step.
//! - A **step** is the unit of work: the time that one walker takes to divide one value.
//!
//! Four facts make the search fast.
//!
//! 1. **Ranks give T.** ⌈a/g⌉ counts the multiples 0, g, 2g, … below a. So T(g) adds up, over the
//!    multiples, the number of values above each.
//! 2. **Some of the values are enough.** If g is too dear for them, it is too dear for all, and
//!    their jump is safe. So a walker stops adding terms soon after the budget is spent.
//! 3. **A lower bound on T is enough.** It rejects no affordable g, and only shortens a jump.
//!    Counting whole cells gives one.
//! 4. **The loop can start anywhere.** From any g it finds the largest affordable one up to g, so
//!    many walkers can divide a range between them.

mod avx2;
mod chunk;
mod list;
mod pack;
mod round;
mod search;
mod stores;
mod table;
mod term;
mod threads;

pub(crate) use stores::Intake;

#[cfg(test)]
mod tests;
