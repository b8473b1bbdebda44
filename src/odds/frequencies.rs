//! How many hands there are of each category.

use super::subsets::Subsets;
use crate::cards::Cards;
use crate::error::{Result, refuse};
use crate::eval::{Category, Need, Rules, rank_sets};
use crate::parallel::Job;

/// The count of `size`-card hands that hold the `known` cards and none of the `dead`, for each
/// category from the lowest.
pub fn frequencies(
    job: &Job,
    rules: Rules,
    size: usize,
    known: &Cards,
    dead: &Cards,
) -> Result<[(Category, u64); 9]> {
    rules.require("frequencies", &[Need::AnyFive])?;
    if !(5..=7).contains(&size) {
        refuse!(Invalid, "a hand has five to seven cards, not {size}");
    }
    if known.len() > size {
        refuse!(Invalid, "a hand of {size} cards cannot hold {} known ones", known.len());
    }
    let gone = known.followed_by(dead.iter())?.set();
    rules.check_deck(gone)?;

    let subsets = Subsets::new(rules.deck() - gone, size - known.len(), 4);
    let groups: Vec<_> = subsets.groups().collect();
    let mut totals = [0; 9];
    let count = |strengths: &mut Vec<u16>, block: &[(_, &[_])]| {
        let mut counts = [0; 9];
        for &(head, tails) in block {
            job.checkpoint()?;
            strengths.resize(tails.len(), 0);
            rank_sets(rules.scale(), tails, head | known.set(), strengths);
            rules.scale().count_by_place(strengths, &mut counts);
        }
        Ok(counts)
    };
    job.fold(groups.chunks(64), Vec::new, count, |counts| {
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
    })?;
    Ok(std::array::from_fn(|place| (rules.categories()[place], totals[place])))
}
