//! How the results of tests add up to points: a tree of groups, as Kattis has. Every other layout
//! is a simple case of it.

#[derive(Clone, Debug)]
pub struct Group {
    pub role: Role,
    pub items: Vec<Item>,
    pub combine: Combine,
    pub passes: Passes,
    /// Whether the items after a failed one are left out.
    pub stops_at_failure: bool,
    /// Whether its points and its failure count in the group above.
    pub counts: bool,
    /// The most points that it can give. Unknown if only a checker limits them.
    pub most: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Samples,
    /// Counted from 1.
    Subtask(usize),
    Other,
}

#[derive(Clone, Debug)]
pub enum Item {
    Test(Stake),
    Group(Group),
}

/// The points that one test gives in one group.
#[derive(Clone, Copy, Debug)]
pub struct Stake {
    /// Its place among the problem's tests.
    pub test: usize,
    pub if_accepted: f64,
    pub if_rejected: f64,
    /// Where the checker gives points, each is worth this much.
    pub per_checker_point: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Combine {
    Sum,
    Mean,
    Least,
    Most,
}

/// When a group counts as passed, which matters to a group above that stops at a failure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Passes {
    IfAllDo,
    IfAnyDoes,
    Always,
}

#[derive(Clone, Copy)]
pub struct TestResult {
    pub accepted: bool,
    pub checker_points: Option<f64>,
}

impl TestResult {
    pub const ACCEPTED: Self = Self { accepted: true, checker_points: None };
}

/// What a group gives.
#[derive(Default)]
pub struct Tally {
    pub points: f64,
    passed: bool,
    /// The tests that it looked at, in order.
    pub reached: Vec<usize>,
    /// Those of the subtasks that it reached, each with its number.
    pub subtasks: Vec<(usize, Tally)>,
}

impl Stake {
    /// A checker's points are a fraction of those.
    pub fn new(test: usize, points: f64) -> Self {
        Self { test, if_accepted: points, if_rejected: 0.0, per_checker_point: points }
    }

    fn tally(&self, result: TestResult) -> Tally {
        let points = match result.checker_points {
            _ if !result.accepted => self.if_rejected,
            Some(points) => points * self.per_checker_point,
            None => self.if_accepted,
        };
        Tally { points, passed: result.accepted, reached: vec![self.test], subtasks: Vec::new() }
    }
}

impl Group {
    /// Each item counts by itself.
    pub fn sum_of(items: Vec<Item>) -> Self {
        let group = Self {
            role: Role::Other,
            items,
            combine: Combine::Sum,
            passes: Passes::Always,
            stops_at_failure: false,
            counts: true,
            most: None,
        };
        Self { most: Some(group.points_if_all_pass()), ..group }
    }

    pub fn point_each(tests: usize) -> Self {
        Self::sum_of((0..tests).map(|test| Item::Test(Stake::new(test, 1.0))).collect())
    }

    /// The `samples`, which are worth nothing, and subtasks that give their points only if all
    /// their tests pass.
    pub fn all_or_nothing(samples: &[usize], subtasks: &[(f64, Vec<usize>)]) -> Self {
        let stakes = |tests: &[usize], points| {
            tests.iter().map(|&test| Item::Test(Stake::new(test, points))).collect()
        };
        let samples = Self { role: Role::Samples, ..Self::sum_of(stakes(samples, 0.0)) };
        let mut items = vec![Item::Group(samples)];
        for (number, (points, tests)) in (1..).zip(subtasks) {
            items.push(Item::Group(Self {
                role: Role::Subtask(number),
                items: stakes(tests, *points),
                combine: Combine::Least,
                passes: Passes::IfAllDo,
                stops_at_failure: true,
                counts: true,
                most: Some(*points),
            }));
        }
        Self::sum_of(items)
    }

    /// A test that has not run may be given as accepted. More tests are reached then, never fewer.
    pub fn tally(&self, result_of: &dyn Fn(usize) -> TestResult) -> Tally {
        let mut whole = Tally::default();
        let mut points = Vec::new();
        let mut passed = 0;
        for item in &self.items {
            let (mut part, role, counts) = match item {
                Item::Test(stake) => (stake.tally(result_of(stake.test)), Role::Other, true),
                Item::Group(group) => (group.tally(result_of), group.role, group.counts),
            };
            if counts {
                points.push(part.points);
                passed += usize::from(part.passed);
            }
            let stops = self.stops_at_failure && !part.passed;
            whole.reached.extend(&part.reached);
            whole.subtasks.append(&mut part.subtasks);
            if let Role::Subtask(number) = role {
                whole.subtasks.push((number, part));
            }
            if stops {
                break;
            }
        }
        whole.points = self.combine.of(&points);
        whole.passed = match self.passes {
            Passes::IfAllDo => passed == points.len(),
            Passes::IfAnyDoes => passed > 0,
            Passes::Always => true,
        };
        whole
    }

    /// Whether a failure can make any test needless.
    pub fn can_stop(&self) -> bool {
        let inner_can = |item: &Item| matches!(item, Item::Group(group) if group.can_stop());
        self.stops_at_failure || self.items.iter().any(inner_can)
    }

    pub fn points_if_all_pass(&self) -> f64 {
        self.tally(&|_| TestResult::ACCEPTED).points
    }

    /// All its tests, at any depth. One that is in several groups comes several times.
    pub fn tests(&self) -> Vec<usize> {
        self.tally(&|_| TestResult::ACCEPTED).reached
    }

    /// The samples and the subtasks, at any depth.
    pub fn named_groups(&self) -> Vec<&Self> {
        let mut named = Vec::new();
        for item in &self.items {
            match item {
                Item::Group(group) if group.role == Role::Other => {
                    named.extend(group.named_groups())
                }
                Item::Group(group) => named.push(group),
                Item::Test(_) => {}
            }
        }
        named
    }

    pub fn subtasks(&self) -> Vec<&Self> {
        self.named_groups().into_iter().filter(|group| group.role != Role::Samples).collect()
    }
}

impl Combine {
    fn of(self, points: &[f64]) -> f64 {
        let all = points.iter().copied();
        let combined = match self {
            Self::Sum => Some(all.sum()),
            Self::Mean => Some(all.sum::<f64>() / points.len().max(1) as f64),
            Self::Least => all.reduce(f64::min),
            Self::Most => all.reduce(f64::max),
        };
        combined.unwrap_or(0.0)
    }
}
