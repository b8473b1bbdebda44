//! Many deals of five-card draw.

use std::sync::OnceLock;

use super::holdem::set_of;
use super::run::{Seats, Simulation, in_game};
use super::strategy::{BuiltIn, Strategy};
use crate::cards::{Card, CardSet, Cards, Deck};
use crate::error::Result;
use crate::eval::{Rules, rank_sets};
use crate::odds::{Adviser, Throw, throws};
use crate::parallel::Job;
use crate::poker::{FiveCardDraw, Hand, MAX_DISCARD, Players, keep_discard};
use crate::rng::Rng;

const QUICK_BATCH: usize = 128;

/// A built-in way to discard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawStrategy {
    /// Throws nothing.
    Stand,
    /// Throws what [`keep_discard`] does.
    Keep,
    /// Throws what does best against one opponent, by the quick estimate that advice starts from.
    Advised,
}

impl BuiltIn for DrawStrategy {
    const GAME: &str = "draw";
    const ALL: &[(&str, Self)] =
        &[("stand", Self::Stand), ("keep", Self::Keep), ("advised", Self::Advised)];
}

impl DrawStrategy {
    /// What it throws from a `hand` of five cards.
    pub fn discard(self, hand: &Hand) -> Result<Cards> {
        Ok(match self {
            Self::Stand => Cards::default(),
            Self::Keep => keep_discard(hand),
            Self::Advised => adviser(hand.rules())?.best_discard(hand),
        })
    }
}

/// One adviser serves every run under its rules, and every call of the strategy as a function.
fn adviser(rules: Rules) -> Result<&'static Adviser> {
    static ADVISERS: [OnceLock<Result<Adviser>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    ADVISERS[rules as usize].get_or_init(|| Adviser::new(rules, 1)).as_ref().map_err(Clone::clone)
}

/// Deals at one table, with a strategy for each seat.
pub struct DrawGames<F> {
    rules: Rules,
    seats: Vec<Strategy<DrawStrategy, F>>,
    unshuffled: Deck,
}

impl<F: Fn(&Hand) -> Result<Cards>> DrawGames<F> {
    /// A function among the `seats` sees its own hand and nothing else.
    pub fn new(rules: Rules, seats: Vec<Strategy<DrawStrategy, F>>) -> Result<Self> {
        FiveCardDraw::check_players(&Players::Numbered(seats.len()), rules)?;
        Ok(Self { rules, seats, unshuffled: Deck::unshuffled(rules.deck(), 0) })
    }

    /// Whether every seat plays by [`throws`], or stands.
    fn is_quick(&self) -> bool {
        use DrawStrategy::{Keep, Stand};
        self.seats.iter().all(|seat| matches!(seat, Strategy::BuiltIn(Stand | Keep)))
    }

    /// Plays a real game, and writes each seat's final hand and how many cards it drew.
    fn play_one(&self, seed: u64, hands: &mut [CardSet], counts: &mut [u8]) -> Result<()> {
        let deck = Deck::shuffled(self.rules.deck(), seed);
        let mut game = FiveCardDraw::new(Players::Numbered(self.seats.len()), self.rules, deck)?;
        for (seat, strategy) in self.seats.iter().enumerate() {
            let thrown = match strategy {
                Strategy::BuiltIn(strategy) => strategy.discard(&game.hands()[seat]),
                Strategy::Custom(discard) => discard(&game.hands()[seat]),
            };
            let drawn = thrown
                .and_then(|thrown| game.discard(&thrown))
                .map_err(|error| error.at(format_args!("seat {seat}")))?;
            (hands[seat], counts[seat]) = (game.hands()[seat].own().set(), drawn.len() as u8);
        }
        Ok(())
    }

    /// The same for a batch of quick games, whose decks are shuffled only as far as they may be
    /// dealt. A game in which the stock runs out is played again in full.
    fn play_quickly(&self, seeds: &[u64], hands: &mut [CardSet], counts: &mut [u8]) -> Result<()> {
        let (players, size) = (self.seats.len(), self.unshuffled.cards().len());
        let mut fresh = [Card::default(); 64];
        fresh[..size].copy_from_slice(self.unshuffled.cards());
        let mut decks = [fresh; QUICK_BATCH];
        for ((&seed, deck), hands) in seeds.iter().zip(&mut decks).zip(hands.chunks_mut(players)) {
            Rng::new(seed).shuffle_front(&mut deck[..size], players * (5 + MAX_DISCARD));
            for (hand, cards) in hands.iter_mut().zip(deck.as_chunks::<5>().0) {
                *hand = set_of(cards);
            }
        }
        let (throws, mut kinds) = (throws(self.rules), vec![0; hands.len()]);
        rank_sets(Rules::Standard.scale(), hands, CardSet::EMPTY, &mut kinds);
        let games = hands.chunks_mut(players).zip(counts.chunks_mut(players));
        let deals = seeds.iter().zip(&decks).zip(kinds.chunks(players));
        for ((hands, counts), ((&seed, deck), kinds)) in games.zip(deals) {
            let mut top = 5 * players;
            for (seat, strategy) in self.seats.iter().enumerate() {
                let throw = match strategy {
                    Strategy::BuiltIn(DrawStrategy::Keep) => throws[usize::from(kinds[seat])],
                    _ => Throw::default(),
                };
                let in_order = deck[5 * seat..][..5].chunks(1).map(set_of);
                let mut hand = throw.kept(hands[seat], in_order);
                for (nth, card) in (0..).zip(deck[top..][..MAX_DISCARD].chunks(1)) {
                    // A mask, because a branch on the count cannot be predicted.
                    let is_drawn = u64::from(nth < throw.count).wrapping_neg();
                    hand |= set_of(card) & CardSet::from_bits(is_drawn);
                }
                (hands[seat], counts[seat]) = (hand, throw.count);
                top += usize::from(throw.count);
            }
            if top > size {
                self.play_one(seed, hands, counts)?;
            }
        }
        Ok(())
    }
}

impl<F: Fn(&Hand) -> Result<Cards> + Sync> Simulation for DrawGames<F> {
    type Outcomes = Seats;

    fn batch_size(&self) -> usize {
        if self.is_quick() { QUICK_BATCH } else { 4 }
    }

    fn play(&self, _job: &Job, seeds: &[u64], outcomes: &mut Seats) -> Result<()> {
        let players = self.seats.len();
        let mut hands = vec![CardSet::EMPTY; seeds.len() * players];
        outcomes.drawn.resize(hands.len(), 0);
        if self.is_quick() {
            self.play_quickly(seeds, &mut hands, &mut outcomes.drawn)?;
        } else {
            let games = hands.chunks_mut(players).zip(outcomes.drawn.chunks_mut(players));
            for (&seed, (hands, counts)) in seeds.iter().zip(games) {
                self.play_one(seed, hands, counts).map_err(|error| in_game(seed, error))?;
            }
        }
        outcomes.rank(self.rules, &hands, &[CardSet::EMPTY]);
        Ok(())
    }
}
