//! Sampled tables of opponents who are dealt from the rest of a hand's deck, and draw by the
//! `keep` strategy after it.

use super::rivals::{Ranked, Rivals};
use super::throws::throws;
use crate::cards::CardSet;
use crate::eval::{Rules, rank_sets};
use crate::poker::MAX_DISCARD;
use crate::rng::Rng;

/// The tables that are dealt together, so that their hands are ranked in vector lanes.
pub const BLOCK: usize = 160;

/// Takes a number below `bound` out of a random `word`. A word serves eight cards with a bias
/// under a millionth, far below the sampling error.
#[inline]
fn take_below(word: &mut u64, bound: usize) -> usize {
    let product = u128::from(*word) * bound as u128;
    *word = product as u64;
    (product >> 64) as usize
}

/// The discards of one table. Those from `next` to `end` have become the stock.
struct Muck {
    cards: [CardSet; 32],
    next: usize,
    end: usize,
    len: usize,
}

impl Muck {
    fn new(thrown: &[CardSet]) -> Self {
        let mut cards = [CardSet::EMPTY; 32];
        cards[..thrown.len()].copy_from_slice(thrown);
        Self { cards, next: 0, end: 0, len: thrown.len() }
    }

    #[inline]
    fn add(&mut self, thrown: CardSet, count: usize) {
        let mut left = thrown.bits();
        for place in &mut self.cards[self.len..][..MAX_DISCARD] {
            *place = CardSet::from_bits(left & left.wrapping_neg());
            left &= left.wrapping_sub(1);
        }
        self.len += count;
    }

    #[inline]
    fn draw(&mut self, word: &mut u64) -> CardSet {
        if self.next == self.end {
            self.end = self.len;
        }
        let place = self.next + take_below(word, self.end - self.next);
        let card = self.cards[place];
        self.cards[place] = self.cards[self.next];
        self.next += 1;
        card
    }
}

/// One opponent at each table of a block.
#[derive(Clone)]
struct Seat {
    kept: [CardSet; BLOCK],
    counts: [u8; BLOCK],
    /// The hand after the draw, without what it drew of the player's discards.
    after: [CardSet; BLOCK],
    /// Which of the player's discards it drew, as bits by their place.
    inherited: [u8; BLOCK],
    /// Whether its strengths hold whatever the player throws.
    is_settled: bool,
}

/// A block of tables around one player's hand.
pub struct Tables {
    rules: Rules,
    /// The cards that the player does not hold, as their bits in a set.
    unseen: Vec<u8>,
    /// Row `n` holds the first `n` cards of each table's deck: the opponents' hands, then the
    /// stock. The player draws from its far end, which is as random as its top, so that the
    /// opponents get the same cards whatever the player throws, until the stock runs out.
    tops: Vec<[CardSet; BLOCK]>,
    seats: Vec<Seat>,
    /// The strengths of each seat.
    ranked: Vec<Ranked>,
    rivals: Rivals,
}

impl Tables {
    pub fn new(rules: Rules, held: CardSet, opponents: usize) -> Self {
        let unseen: Vec<_> =
            (0..64).filter(|bit| (rules.deck() - held).bits() >> bit & 1 == 1).collect();
        let none = [CardSet::EMPTY; BLOCK];
        let seat = Seat {
            kept: none,
            counts: [0; BLOCK],
            after: none,
            inherited: [0; BLOCK],
            is_settled: false,
        };
        let dealt = unseen.len().min(opponents * (5 + MAX_DISCARD) + 5);
        let (tops, seats) = (vec![none; dealt + 1], vec![seat; opponents]);
        let ranked = vec![Ranked::NONE; opponents];
        Self { rules, unseen, tops, seats, ranked, rivals: Rivals::new(rules) }
    }

    /// Whether the stock can run out after the player has drawn `count` cards.
    pub fn may_run_out(&self, count: usize) -> bool {
        self.seats.len() * (5 + MAX_DISCARD) + count > self.unseen.len()
    }

    fn between(&self, from: usize, to: usize) -> [CardSet; BLOCK] {
        let mut cards = self.tops[to];
        cards.iter_mut().zip(&self.tops[from]).for_each(|(cards, &above)| *cards = *cards - above);
        cards
    }

    /// What the player draws at each table.
    pub fn draws(&self, count: usize) -> [CardSet; BLOCK] {
        self.between(self.tops.len() - 1 - count, self.tops.len() - 1)
    }

    /// Shuffles each table's deck, and lets the opponents choose what they keep.
    pub fn deal(&mut self, rng: &mut Rng) {
        let (mut deck, size) = ([0; 64], self.unseen.len());
        deck[..size].copy_from_slice(&self.unseen);
        let (mut decks, mut words) = ([deck; BLOCK], [0; BLOCK]);
        // One card at every table, then the next: no step then waits for the one before it.
        for place in 0..self.tops.len() - 1 {
            if place % 8 == 0 {
                words.fill_with(|| rng.bits());
            }
            let [above, row] = self.tops.get_disjoint_mut([place, place + 1]).expect("two rows");
            for table in 0..BLOCK {
                let (deck, left) = (&mut decks[table], size - place);
                let chosen = take_below(&mut words[table], left) % 64;
                row[table] = above[table] | CardSet::from_bits(1 << deck[chosen]);
                deck[chosen] = deck[(left - 1) % 64];
            }
        }
        let (throws, mut kinds) = (throws(self.rules), [0; BLOCK]);
        for nth in 0..self.seats.len() {
            let (hands, seat) = (self.between(5 * nth, 5 * nth + 5), &mut self.seats[nth]);
            rank_sets(Rules::Standard.scale(), &hands, CardSet::EMPTY, &mut kinds);
            for table in 0..BLOCK {
                let throw = throws[usize::from(kinds[table])];
                let rows = self.tops[5 * nth..=5 * nth + 5].windows(2);
                seat.kept[table] =
                    throw.kept(hands[table], rows.map(|rows| rows[1][table] - rows[0][table]));
                seat.counts[table] = throw.count;
            }
        }
    }

    /// The opponents draw from a stock that cannot run out.
    pub fn draw_from_stock(&mut self) {
        let first = 5 * self.seats.len();
        for (nth, seat) in self.seats.iter_mut().enumerate() {
            let from = first + MAX_DISCARD * nth;
            for table in 0..BLOCK {
                let to = from + usize::from(seat.counts[table]);
                seat.after[table] =
                    seat.kept[table] | (self.tops[to][table] - self.tops[from][table]);
            }
            (seat.inherited, seat.is_settled) = ([0; BLOCK], false);
        }
    }

    /// The opponents draw in turn after the player has drawn `count` cards, and go on to the
    /// discards. Bits that are no card stand in for the player's, so one draw serves all choices.
    pub fn draw_with_reshuffle(&mut self, count: usize, rng: &mut Rng) {
        let stand_ins = [13, 14, 15, 29, 30].map(|bit| CardSet::from_bits(1 << bit));
        let (end, deck) = (self.tops.len() - 1 - count, self.rules.deck());
        self.seats.iter_mut().for_each(|seat| seat.is_settled = false);
        for table in 0..BLOCK {
            let (mut muck, mut from) = (Muck::new(&stand_ins[..count]), 5 * self.seats.len());
            let top = |cards: usize| self.tops[cards][table];
            for (nth, seat) in self.seats.iter_mut().enumerate() {
                let (kept, wanted) = (seat.kept[table], usize::from(seat.counts[table]));
                let to = end.min(from + wanted);
                let (mut hand, mut word) = (kept | (top(to) - top(from)), rng.bits());
                (to - from..wanted).for_each(|_| hand |= muck.draw(&mut word));
                muck.add(top(5 * nth + 5) - top(5 * nth) - kept, wanted);
                from = to;
                seat.after[table] = hand & deck;
                seat.inherited[table] = (hand.bits() >> 13 & 7 | hand.bits() >> 26 & 24) as u8;
            }
        }
    }

    /// Finds each table's best opponents, given the subsets of the player's discards.
    pub fn show_down(&mut self, thrown_subsets: &[CardSet; 32]) {
        for (seat, ranked) in self.seats.iter_mut().zip(&mut self.ranked) {
            if !seat.is_settled {
                let mut hands = seat.after;
                seat.is_settled = seat.inherited == [0; BLOCK];
                if !seat.is_settled {
                    for (hand, &places) in hands.iter_mut().zip(&seat.inherited) {
                        *hand |= thrown_subsets[usize::from(places % 32)];
                    }
                }
                ranked.rank(self.rules, &hands, CardSet::EMPTY);
            }
        }
        self.rivals.lead(&self.ranked);
    }

    /// The best opponents of the last showdown.
    pub fn rivals(&self) -> &Rivals {
        &self.rivals
    }
}
