//! The cases of a step.
//!
//! Many candidates are drawn, with a bias to what is hard. Each has *traits*, such as "a run of
//! four that ends on the last row" or "a flush that the fourth card decides". The cases are chosen
//! so that every trait occurs. So they follow from the rules, and not from a list of known faults.

mod cards;
mod deals;
mod grids;
mod turns;

use std::collections::{BTreeMap, HashSet};

use super::{Request, Step};
use crate::error::{Result, refuse};
use crate::rng::{Rng, derive};

/// The most cases of one step.
pub const MAX_CASES: usize = 10_000;

/// Enough for the rarest trait that matters to occur several times.
fn candidates(step: Step) -> usize {
    if step == Step::Winners { 36_000 } else { 12_000 }
}

/// Of at least this many simplest candidates with a trait, that with the most new ones is taken.
const SHORTLIST: usize = 12;

/// What is noted, and its values.
type Trait = (&'static str, [usize; 4]);

struct Candidate {
    request: Request,
    /// The lower, the easier to follow by hand.
    effort: [usize; 2],
    traits: Vec<Trait>,
}

impl Candidate {
    fn new(request: Request, effort: [usize; 2]) -> Self {
        Self { request, effort, traits: Vec::new() }
    }

    fn note(&mut self, name: &'static str, values: &[usize]) {
        self.traits.push((name, std::array::from_fn(|place| *values.get(place).unwrap_or(&0))));
    }

    fn is_fair(&self) -> bool {
        match &self.request {
            Request::Turn(grid, swap) => turns::ends_alike_in_any_order(grid, *swap),
            _ => true,
        }
    }
}

/// A candidate, unless this draw came to nothing.
fn draw(step: Step, rng: &mut Rng) -> Option<Candidate> {
    match step {
        Step::Card => cards::card(rng),
        Step::Lower => cards::lower(rng),
        Step::Hand => cards::hand(rng),
        Step::Extract => cards::extract(rng),
        Step::Category => cards::category(rng),
        Step::Duel => deals::duel(rng),
        Step::Winners => deals::showdown(rng),
        Step::Swap => grids::swap(rng),
        Step::Column | Step::Row => grids::find(step == Step::Column, rng),
        Step::RemoveColumn | Step::RemoveRow => grids::remove(step == Step::RemoveColumn, rng),
        Step::Turn => turns::turn(rng),
    }
}

fn one_of<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())]
}

/// The candidates, simplest first, and those that are chosen so far.
struct Choice {
    pool: Vec<Candidate>,
    /// The candidates that have each trait, the commonest trait first.
    holders: Vec<Vec<usize>>,
    /// Each candidate's traits, as places in `holders`.
    traits: Vec<Vec<usize>>,
    /// How many chosen candidates have each trait.
    met: Vec<usize>,
    tried: HashSet<String>,
    chosen: Vec<usize>,
}

impl Choice {
    fn new(step: Step, size: usize, rng: &mut Rng) -> Self {
        let mut pool: Vec<_> =
            std::iter::repeat_with(|| draw(step, rng)).flatten().take(size).collect();
        pool.sort_by_cached_key(|candidate| candidate.effort);
        let mut by_trait = BTreeMap::<Trait, Vec<usize>>::new();
        for (place, candidate) in pool.iter().enumerate() {
            candidate.traits.iter().for_each(|&it| by_trait.entry(it).or_default().push(place));
        }
        let mut holders: Vec<_> = by_trait.into_values().collect();
        holders.sort_by_key(|places| std::cmp::Reverse(places.len()));
        let mut traits = vec![Vec::new(); pool.len()];
        for (number, places) in holders.iter().enumerate() {
            places.iter().for_each(|&place| traits[place].push(number));
        }
        let met = vec![0; holders.len()];
        Self { pool, holders, traits, met, tried: HashSet::new(), chosen: Vec::new() }
    }

    /// Takes the first of `places` that is new and fair.
    fn take_one(&mut self, places: impl IntoIterator<Item = usize>) {
        let is_good = |&place: &usize| {
            let candidate = &self.pool[place];
            self.tried.insert(candidate.request.to_string()) && candidate.is_fair()
        };
        if let Some(place) = places.into_iter().find(is_good) {
            self.traits[place].iter().for_each(|&number| self.met[number] += 1);
            self.chosen.push(place);
        }
    }

    fn choose(&mut self, count: usize, rng: &mut Rng) {
        // A fifth are the plainest cases of the commonest traits, for a plain fault to show in.
        for number in 0..self.holders.len() {
            if self.chosen.len() < count.div_ceil(5) && self.met[number] == 0 {
                self.take_one(self.holders[number].clone());
            }
        }
        // Then each trait once, in a simple case. The rarest go first, and bring others with them.
        for number in (0..self.holders.len()).rev() {
            if self.chosen.len() < count && self.met[number] == 0 {
                let mut places = self.holders[number].clone();
                let news = |place: &usize| {
                    self.traits[*place].iter().filter(|&&it| self.met[it] == 0).count()
                };
                let is_simplest =
                    |&place: &usize| self.pool[place].effort == self.pool[places[0]].effort;
                let shortlist =
                    places.partition_point(is_simplest).max(SHORTLIST).min(places.len());
                places[..shortlist].sort_by_key(|place| std::cmp::Reverse(news(place)));
                self.take_one(places);
            }
        }
        // Then each trait twice, three times and so on, in any case.
        let mut left = self.holders.clone();
        left.iter_mut().for_each(|places| rng.shuffle(places));
        let mut times = 1;
        while self.chosen.len() < count && left.iter().any(|places| !places.is_empty()) {
            times += 1;
            for (number, places) in left.iter_mut().enumerate().rev() {
                if self.chosen.len() < count && self.met[number] < times {
                    self.take_one(std::iter::from_fn(|| places.pop()));
                }
            }
        }
    }
}

/// `count` requests of `step`, the simplest first. They repeat only where there are no others.
pub fn cases(step: Step, count: usize, seed: u64) -> Result<Vec<Request>> {
    if count > MAX_CASES {
        refuse!(Limit, "a step is limited to {MAX_CASES} cases");
    }
    let mut rng = Rng::new(derive(seed, step as u64));
    let mut choice = Choice::new(step, candidates(step).max(2 * count), &mut rng);
    choice.choose(count, &mut rng);
    let mut places: Vec<_> = choice.chosen.iter().copied().cycle().take(count).collect();
    places.sort_unstable();
    Ok(places.into_iter().map(|place| choice.pool[place].request.clone()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::Exercise;

    #[test]
    fn two_hundred_cases_have_every_trait_that_a_fair_candidate_has() {
        for step in Exercise::ALL.iter().flat_map(|exercise| exercise.steps()) {
            for seed in 0..3 {
                let mut rng = Rng::new(seed);
                let mut choice = Choice::new(*step, candidates(*step), &mut rng);
                choice.choose(200, &mut rng);
                let is_possible = |it: &[usize]| it.iter().any(|&at| choice.pool[at].is_fair());
                let traits = choice.holders.iter().zip(&choice.met);
                let missed = traits.filter(|&(places, &met)| met == 0 && is_possible(places));
                assert_eq!(missed.count(), 0, "{step:?}, of {}", choice.holders.len());
            }
        }
    }
}
