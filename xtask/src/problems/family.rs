//! Kinds of test. Each problem has its own type of scale: the bounds that a family fills.

use super::{Input, Rng};
use rand::{RngExt, seq::IteratorRandom};

/// One kind of test, which `gen` makes at a subtask's scale and `stress` at any.
pub struct Family<Scale> {
    pub name: &'static str,
    /// What is special about it, for a pupil who has just failed it and sees no other test.
    pub purpose: &'static str,
    /// The subtasks that get a test of this kind. With none, it is for `stress` alone.
    pub subtasks: &'static [usize],
    pub make: fn(&mut Rng, Scale) -> Input,
}

/// A problem's families, in one list for each file of them.
pub type Families<Scale> = &'static [&'static [Family<Scale>]];

/// A family whose scale is settled.
pub struct Draft {
    pub name: &'static str,
    pub purpose: &'static str,
    pub make: Box<dyn Fn(&mut Rng) -> Input + Send + Sync>,
}

/// The families of `subtask`, each at `scale`.
pub fn drafts<Scale>(families: Families<Scale>, subtask: usize, scale: Scale) -> Vec<Draft>
where
    Scale: Copy + Send + Sync,
{
    let draft = |family: &'static Family<Scale>| Draft {
        name: family.name,
        purpose: family.purpose,
        make: Box::new(move |rng| (family.make)(rng, scale)),
    };
    let all = families.iter().copied().flatten();
    all.filter(|family| family.subtasks.contains(&subtask)).map(draft).collect()
}

/// An input at `scale` from a random family. A third come from the families that no subtask
/// has, which aim at no one mistake.
pub fn any<Scale>(families: Families<Scale>, rng: &mut Rng, scale: Scale) -> Input {
    let unaimed = rng.random_ratio(1, 3);
    let all = families.iter().copied().flatten();
    let family = all.filter(|family| family.subtasks.is_empty() == unaimed).choose(rng);
    (family.expect("a problem has families of both sorts").make)(rng, scale)
}
