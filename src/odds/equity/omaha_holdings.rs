//! The holdings of an Omaha range among some cards, to draw from without listing them.
//!
//! The range's diagram is cut into a few stretches of ranks. A holding is one part from each, and
//! only the parts are listed.

use std::collections::{BTreeMap, HashMap};

use super::alias::Alias;
use super::spot::Candidate;
use crate::cards::CardSet;
use crate::error::Result;
use crate::odds::OmahaRange;
use crate::odds::range::{Demand, STEPS};
use crate::parallel::Job;
use crate::rng::Rng;

/// The parts that lead from one fork to the same next one.
#[derive(Debug)]
struct Branch {
    parts: Vec<CardSet>,
    next: usize,
}

/// The ways to go on from the start of a stretch. At the end of a holding there are none.
#[derive(Debug)]
struct Fork {
    branches: Vec<Branch>,
    alias: Alias,
    /// The number of ways to the end, and the sum of their weights.
    count: usize,
    mass: f64,
}

#[derive(Debug)]
pub struct OmahaHoldings {
    pub range: OmahaRange,
    /// Each comes after those that it leads to.
    forks: Vec<Fork>,
}

struct Cutter<'a> {
    range: &'a OmahaRange,
    pool: CardSet,
    forks: Vec<Fork>,
    by_node: HashMap<u32, usize>,
}

impl Cutter<'_> {
    /// The parts from `node` over these `steps`, by the node that they lead to.
    fn parts(&self, node: u32, steps: std::ops::Range<usize>) -> BTreeMap<u32, Vec<CardSet>> {
        steps.fold(BTreeMap::from([(node, vec![CardSet::EMPTY])]), |shorter, step| {
            let mut longer = BTreeMap::<u32, Vec<CardSet>>::new();
            for (node, parts) in shorter {
                let ways = self.range.diagram().ways(node, step);
                for (cards, next) in ways.filter(|way| (way.0 - self.pool).is_empty()) {
                    longer.entry(next).or_default().extend(parts.iter().map(|&part| part | cards));
                }
            }
            longer
        })
    }

    /// The fork at `node`, which lies at the first of the `cuts`.
    fn fork(&mut self, node: u32, cuts: &[usize]) -> usize {
        if let Some(&number) = self.by_node.get(&node) {
            return number;
        }
        let (mut branches, mut masses) = (Vec::new(), Vec::new());
        let (mut count, mut mass) = (1, self.range.diagram().weight_at(node));
        if let [from, to, ..] = *cuts {
            count = 0;
            for (node, parts) in self.parts(node, from..to) {
                let next = self.fork(node, &cuts[1..]);
                if self.forks[next].count > 0 {
                    count += parts.len() * self.forks[next].count;
                    masses.push(parts.len() as f64 * self.forks[next].mass);
                    branches.push(Branch { parts, next });
                }
            }
            mass = masses.iter().sum();
        }
        masses.iter_mut().for_each(|part| *part /= mass);
        self.forks.push(Fork { branches, alias: Alias::new(&masses), count, mass });
        self.by_node.insert(node, self.forks.len() - 1);
        self.forks.len() - 1
    }
}

impl OmahaHoldings {
    /// Those of `range` that have only cards of `pool`.
    pub fn new(range: &OmahaRange, pool: CardSet) -> Self {
        // More stretches make shorter lists, and slower draws.
        let cuts: &[usize] = match range.len() {
            ..=100_000 => &[0, STEPS],
            100_001..=3_000_000 => &[0, 7, STEPS],
            _ => &[0, 5, 8, STEPS],
        };
        let mut cutter = Cutter { range, pool, forks: Vec::new(), by_node: HashMap::new() };
        cutter.fork(range.diagram().root(), cuts);
        Self { range: range.clone(), forks: cutter.forks }
    }

    fn root(&self) -> &Fork {
        &self.forks[self.forks.len() - 1]
    }

    pub fn count(&self) -> usize {
        self.root().count
    }

    /// Each weight that a holding has, once.
    pub fn weights(&self) -> impl Iterator<Item = f64> {
        let ends = self.forks.iter().filter(|fork| fork.branches.is_empty() && fork.count > 0);
        ends.map(|end| end.mass)
    }

    pub fn heaviest(&self) -> f64 {
        self.weights().fold(0.0, f64::max)
    }

    /// Every holding meets one of these.
    pub fn demands(&self) -> impl Iterator<Item = Demand> {
        self.range.demands().filter(|item| item.1 > 0.0).map(|item| item.0)
    }

    /// One holding, by their weights.
    #[inline]
    pub fn draw(&self, rng: &mut Rng) -> CardSet {
        let (mut fork, mut cards) = (self.root(), CardSet::EMPTY);
        loop {
            let branch = match &fork.branches[..] {
                [] => return cards,
                [only] => only,
                branches => &branches[fork.alias.draw(branches.len(), rng)],
            };
            cards |= branch.parts[rng.below(branch.parts.len())];
            fork = &self.forks[branch.next];
        }
    }

    /// All of them, each with its weight beside the heaviest.
    pub fn list(&self, job: &Job) -> Result<Vec<Candidate>> {
        let (mut all, heaviest) = (Vec::with_capacity(self.count()), self.heaviest());
        let mut begun = vec![(CardSet::EMPTY, self.root())];
        while let Some((cards, fork)) = begun.pop() {
            for Branch { parts, next } in &fork.branches {
                let (next, longer) = (&self.forks[*next], parts.iter().map(|&part| cards | part));
                if !next.branches.is_empty() {
                    begun.extend(longer.map(|cards| (cards, next)));
                    continue;
                }
                let (weight, before) = (next.mass / heaviest, all.len());
                all.extend(longer.map(|cards| Candidate { cards, weight }));
                if before >> 16 != all.len() >> 16 {
                    job.checkpoint()?;
                }
            }
        }
        Ok(all)
    }
}
