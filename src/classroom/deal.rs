//! A hand of a given category, each as likely as any other.

use crate::cards::{Card, CardSet, Cards, Rank, Suit};
use crate::error::{Result, refuse};
use crate::eval::{Category, Rules};
use crate::poker::Hand;
use crate::rng::Rng;

/// The rarest hands that exist, such as a full house of seven cards in lowball, take about 20,000
/// tries. So one that this many do not find does not exist, but for a chance of e⁻⁵⁰.
const TRIES: usize = 1_000_000;

/// Sets of equally many cards, of which every hand of `category` holds at least one.
fn cores(category: Category, deck: CardSet) -> Vec<CardSet> {
    let of_rank = |rank| CardSet::of_rank(rank) & deck;
    let ranks: Vec<_> = Rank::all().filter(|&rank| !of_rank(rank).is_empty()).collect();
    let of_one_rank = |size| ranks.iter().flat_map(|&rank| of_rank(rank).subsets(size)).collect();
    match category {
        Category::ThreeOfAKind | Category::FullHouse => of_one_rank(3),
        Category::FourOfAKind => of_one_rank(4),
        Category::StraightFlush => {
            let ace_low = [&[Rank::ACE][..], &ranks].concat();
            let in_suit =
                |five: &[Rank], suit| five.iter().map(|&it| Card::new(it, suit)).collect();
            ace_low.windows(5).flat_map(|five| Suit::ALL.map(|suit| in_suit(five, suit))).collect()
        }
        _ => vec![CardSet::EMPTY],
    }
}

/// A hand of `size` cards in all. Where `rules` need a board, it is those after the hole cards.
///
/// Each try completes a random core. A hand with several cores is then met that many times as
/// often as a hand with one, so it is kept only once in that many times.
pub fn deal_hand(category: Category, size: usize, rules: Rules, seed: u64) -> Result<Hand> {
    let own = if rules.plays_two_hole_cards() { rules.hole_size().min(size) } else { size };
    rules.check_counts(own, size - own).map_err(|error| error.at(format_args!("size={size}")))?;
    let (mut rng, cores) = (Rng::new(seed), cores(category, rules.deck()));
    let mut deck: Vec<_> = rules.deck().iter().collect();
    let mut cards = Vec::with_capacity(size);
    for _ in 0..if cores[0].len() <= size { TRIES } else { 0 } {
        let core = cores[rng.below(cores.len())];
        rng.shuffle_front(&mut deck, size);
        let others = deck.iter().copied().filter(|&card| !core.contains(card));
        cards.clear();
        cards.extend(core.iter().chain(others).take(size));
        rng.shuffle(&mut cards);
        let hand = Hand::new(Cards::from(&cards[..own]), Cards::from(&cards[own..]), rules)?;
        if hand.category() == category {
            let held: CardSet = cards.iter().copied().collect();
            if rng.below(cores.iter().filter(|&&core| (core - held).is_empty()).count()) == 0 {
                return Ok(hand);
            }
        }
    }
    let (name, rules) = (category.name(), rules.name());
    refuse!(Invalid, "no hand of {size} cards has the category {name} under the {rules} rules")
}
