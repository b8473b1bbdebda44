//! The weight of every holding, as a decision diagram: six cards make 20 million, too many to list.
//!
//! A path takes one step for each rank, from the ace down, by which of its four cards the holding
//! has. It ends at the holding's weight. Equal nodes are one, so equal ranges have equal diagrams.

use std::collections::{HashMap, HashSet};

use super::pattern::{Pattern, Suiting};
use crate::cards::CardSet;
use crate::error::{Result, refuse};

/// The number of steps in a path.
pub const STEPS: usize = 13;

/// The node of the holdings that are not in the range.
const OUTSIDE: u32 = 0;

/// Building stops past this much work, which is about a third of a second.
const MOST_WORK: usize = 50_000_000;
const WORK_PER_NODE: usize = 200;

/// Multiplying by this moves four neighbouring bits 16 apart, or back.
const SPREAD: u64 = 0x0000_2000_4000_8001;
const TWOS: u64 = 0x0001_0001_0001_0001;

fn rank_at(step: usize) -> usize {
    STEPS - 1 - step
}

/// The cards of a step's rank in this mask of `suits`.
fn cards_at(step: usize, suits: usize) -> CardSet {
    CardSet::from_bits(((suits as u64 * SPREAD) & TWOS) << rank_at(step))
}

fn suits_at(step: usize, cards: CardSet) -> usize {
    ((cards.bits() >> rank_at(step) & TWOS).wrapping_mul(SPREAD) >> 45 & 15) as usize
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Node {
    /// By the mask of suits.
    next: [u32; 16],
    /// The bits of the weight, which is 0 until a path ends.
    weight: u64,
}

/// Each node comes after those that it leads to.
#[derive(Debug, PartialEq, Eq)]
pub struct Diagram(Vec<Node>);

/// All that the higher cards of a holding mean for its weight.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Progress {
    step: usize,
    /// How many cards are to come.
    room: usize,
    /// Counted up to two, and only while an item asks.
    by_suit: [u8; 4],
    /// The numbers of the items that may still set the weight.
    open: Vec<usize>,
}

struct Builder<'a> {
    items: &'a [(Pattern, f64)],
    /// For each item and rank, how many lower cards it asks for.
    owed: Vec<[u8; STEPS]>,
    nodes: Vec<Node>,
    numbers: HashMap<Node, u32>,
    known: HashMap<Progress, u32>,
    work: usize,
}

impl Builder<'_> {
    fn after(&self, now: &Progress, suits: usize) -> Progress {
        let (rank, count) = (rank_at(now.step), suits.count_ones() as usize);
        let (room, mut open) = (now.room - count, Vec::new());
        for &item in &now.open {
            let ((pattern, weight), owed) = (&self.items[item], self.owed[item][rank].into());
            if count >= pattern.demand.by_rank[rank].into()
                && room >= owed
                && suits_at(now.step, pattern.demand.named) & !suits == 0
            {
                // An item that is sure to fit overrides the earlier ones.
                if owed == 0 && pattern.suiting.is_none() {
                    open.clear();
                }
                if *weight > 0.0 || !open.is_empty() {
                    open.push(item);
                }
            }
        }
        let count_of = |suit: usize| (now.by_suit[suit] + (suits >> suit & 1) as u8).min(2);
        let is_asked = open.iter().any(|&item| self.items[item].0.suiting.is_some());
        let by_suit = if is_asked { std::array::from_fn(count_of) } else { [0; 4] };
        Progress { step: now.step + 1, room, by_suit, open }
    }

    fn node(&mut self, now: Progress) -> Result<u32> {
        if now.open.is_empty() || now.step == STEPS && now.room > 0 {
            return Ok(OUTSIDE);
        }
        if let Some(&number) = self.known.get(&now) {
            return Ok(number);
        }
        let mut node = Node::default();
        if now.step == STEPS {
            let suiting = Suiting::of(now.by_suit);
            let mut items = now.open.iter().map(|&item| &self.items[item]);
            let last = items.rfind(|item| item.0.suiting.is_none_or(|asked| asked == suiting));
            node.weight = last.map_or(0, |item| item.1.to_bits());
        } else {
            for suits in (0..16usize).filter(|suits| suits.count_ones() as usize <= now.room) {
                self.work += now.open.len();
                node.next[suits] = self.node(self.after(&now, suits))?;
            }
        }
        self.work += WORK_PER_NODE;
        if self.work > MOST_WORK {
            refuse!(Limit, "these patterns overlap in too many ways: write the range with fewer");
        }
        let number = *self.numbers.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() as u32 - 1
        });
        self.known.insert(now, number);
        Ok(number)
    }
}

impl Diagram {
    /// For holdings of `size` cards, each at the weight of the last of `items` that it fits.
    pub fn new(items: &[(Pattern, f64)], size: usize) -> Result<Self> {
        let owed = |(pattern, _): &(Pattern, f64)| {
            std::array::from_fn(|rank| pattern.demand.by_rank[..rank].iter().sum())
        };
        let mut builder = Builder {
            items,
            owed: items.iter().map(owed).collect(),
            nodes: vec![Node::default()],
            numbers: HashMap::from([(Node::default(), OUTSIDE)]),
            known: HashMap::new(),
            work: 0,
        };
        let open = (0..items.len()).collect();
        builder.node(Progress { step: 0, room: size, by_suit: [0; 4], open })?;
        Ok(Self(builder.nodes))
    }

    /// The node where every path starts.
    pub fn root(&self) -> u32 {
        self.0.len() as u32 - 1
    }

    /// The ways on from a `node` at this `step`: some cards of its rank, and where they lead.
    pub fn ways(&self, node: u32, step: usize) -> impl Iterator<Item = (CardSet, u32)> {
        let next = self.0[node as usize].next.into_iter().enumerate();
        next.filter(|way| way.1 != OUTSIDE).map(move |(suits, next)| (cards_at(step, suits), next))
    }

    /// The weight of the paths that end at `node`.
    pub fn weight_at(&self, node: u32) -> f64 {
        f64::from_bits(self.0[node as usize].weight)
    }

    /// The weight of a holding.
    #[inline]
    pub fn weight(&self, cards: CardSet) -> f64 {
        let next = |node: u32, step| self.0[node as usize].next[suits_at(step, cards)];
        self.weight_at((0..STEPS).fold(self.root(), next))
    }

    /// The sum of `value` of the weight of each holding in it.
    pub fn sum(&self, value: impl Fn(f64) -> f64) -> f64 {
        let mut sums = vec![0.0; self.0.len()];
        for (number, node) in self.0.iter().enumerate().skip(1) {
            sums[number] = match node.weight {
                0 => node.next.iter().map(|&next| sums[next as usize]).sum(),
                bits => value(f64::from_bits(bits)),
            };
        }
        sums[self.root() as usize]
    }

    /// Whether every holding of `other` is in it.
    pub fn covers(&self, other: &Self) -> bool {
        let (mut seen, mut pairs) = (HashSet::new(), vec![(self.root(), other.root())]);
        while let Some(pair @ (ours, theirs)) = pairs.pop() {
            if theirs == OUTSIDE || !seen.insert(pair) {
                continue;
            }
            if ours == OUTSIDE {
                return false;
            }
            pairs.extend(self.0[ours as usize].next.into_iter().zip(other.0[theirs as usize].next));
        }
        true
    }
}
