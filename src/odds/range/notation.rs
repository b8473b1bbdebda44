//! Writing a range in short notation that reads back equal.

use std::fmt;

use super::class::Class;
use super::{Holding, Range};
use crate::cards::Rank;

/// The runs of ranks below `end` for which `is_whole` holds, as (lowest, highest), from the top.
fn runs(end: usize, is_whole: impl Fn(Rank) -> bool) -> Vec<(Rank, Rank)> {
    let ranks: Vec<_> = Rank::all().take(end).filter(|&rank| is_whole(rank)).collect();
    let runs = ranks.chunk_by(|a, b| a.index() + 1 == b.index());
    runs.rev().map(|run| (run[0], run[run.len() - 1])).collect()
}

/// `QQ`, `QQ+` or `22-66`, for a run that could go on to just below `end`.
fn run_text((lowest, highest): (Rank, Rank), end: usize, name: impl Fn(char) -> String) -> String {
    let first = name(lowest.letter());
    if lowest == highest {
        first
    } else if highest.index() + 1 == end {
        first + "+"
    } else {
        format!("{first}-{}", name(highest.letter()))
    }
}

/// The items for exactly the holdings of one weight.
fn items_of(range: &Range, weight: f64) -> Vec<String> {
    let has = |holding: Holding| range.0[holding.slot()] == weight;
    let whole = |high, low, suited| Class { high, low, suited }.holdings().all(has);
    let pairs = runs(13, |rank| whole(rank, rank, false)).into_iter();
    let mut items: Vec<_> = pairs.map(|run| run_text(run, 13, |r| format!("{r}{r}"))).collect();
    for high in Rank::all().rev() {
        let (end, letter) = (high.index(), high.letter());
        let [suited, offsuit] = [true, false].map(|kind| runs(end, |low| whole(high, low, kind)));
        let marked = suited.iter().map(|run| (run, if offsuit.contains(run) { "" } else { "s" }));
        let only_offsuit = offsuit.iter().filter(|run| !suited.contains(run)).map(|run| (run, "o"));
        for (&run, suffix) in marked.chain(only_offsuit) {
            items.push(run_text(run, end, |low| format!("{letter}{low}{suffix}")));
        }
    }
    for class in Class::all().filter(|class| !class.holdings().all(has)) {
        items.extend(class.holdings().filter(|&h| has(h)).map(|h| format!("{}{}", h.0, h.1)));
    }
    items
}

pub(super) fn weighted(item: &str, weight: f64) -> String {
    match weight {
        0.0 => format!("!{item}"),
        1.0 => item.into(),
        _ => format!("{item}:{weight:?}"),
    }
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut weights = self.0.to_vec();
        weights.sort_by(|a, b| b.total_cmp(a));
        let levels: Vec<_> = weights.chunk_by(|a, b| a == b).collect();
        let all_but = |skipped: f64| {
            let weights = levels.iter().map(|level| level[0]).filter(move |&w| w != skipped);
            weights.flat_map(|w| items_of(self, w).into_iter().map(move |item| weighted(&item, w)))
        };
        let mut text = all_but(0.0).collect::<Vec<_>>().join(",");
        if let Some(most) = levels.iter().find(|level| level[0] > 0.0 && level.len() > 1000) {
            let items = std::iter::once(weighted("random", most[0])).chain(all_but(most[0]));
            let from_random = items.collect::<Vec<_>>().join(",");
            text = std::cmp::min_by_key(text, from_random, String::len);
        }
        out.write_str(&text)
    }
}
