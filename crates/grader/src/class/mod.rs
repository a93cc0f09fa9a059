//! Many sources at once: who handed in what, a mark for each, and keeping those between runs.

mod handed;
mod kept;
mod mark;
mod pupils;
mod row;
mod sorting;

pub use handed::{Handed, Nature, handed_in};
pub use kept::{Example, Feedback, Kept, Marked};
pub use mark::Mark;
pub use pupils::{Class, Pupil, Work};
pub use row::{Cell, Row, note_copies};
