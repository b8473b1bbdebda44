//! A showdown as text: what decided it, and the whole table.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::words::{about_low, about_ranks};
use super::{Hand, Showdown};
use crate::cards::Rank;
use crate::eval::{Category, SeatSet};
use crate::language::{Language, PerLanguage, Template, message};

/// What puts the winner above the next best hand.
#[derive(Clone, Copy)]
enum Edge {
    Unopposed,
    Beats,
    Kicker,
    NextCard,
    Heart,
}

const EDGE_NAMES: [&str; 5] = ["unopposed", "beats", "kicker", "next-card", "heart"];

/// What is won: a pot that is never split, or a part of one under hi-lo rules.
#[derive(Clone, Copy)]
enum Prize {
    Pot,
    HighHalf,
    LowHalf,
    BothHalves,
}

/// After the categories, the wordings of lows of one to five cards.
const WORDINGS: usize = Category::ALL.len() + 5;

/// The pieces of one language's reasons. The `showdown` command writes millions, and looking a
/// message up in the catalogue would take longer than all its other work.
struct Phrasebook {
    language: Language,
    /// By [`Prize`], then by [`Edge`], for one winner and for several.
    sentences: [[[OnceLock<Template>; 2]; 5]; 4],
    halves: Template,
    no_low: Template,
    and: Template,
    ranks: [String; 13],
    combinations: Vec<OnceLock<String>>,
}

static PHRASEBOOKS: PerLanguage<Phrasebook> = PerLanguage::new(|language| {
    let the = |rank| language.say(&about_ranks("the-rank", [rank; 2]));
    Phrasebook {
        language,
        sentences: Default::default(),
        halves: Template::new(language, message!("reason-halves"), &["high", "low"]),
        no_low: Template::new(language, message!("reason-no-low"), &["high"]),
        and: Template::new(language, message!("and"), &["others", "last"]),
        ranks: std::array::from_fn(|index| Rank::new(index).map(the).unwrap_or_default()),
        combinations: vec![OnceLock::new(); WORDINGS * 13 * 13],
    }
});

impl Phrasebook {
    fn sentence(&self, prize: Prize, edge: Edge, is_shared: bool) -> &Template {
        self.sentences[prize as usize][edge as usize][usize::from(is_shared)].get_or_init(|| {
            let kind = if matches!(prize, Prize::Pot) { "reason" } else { "half" };
            let message = message!(
                format!("{kind}-{}", EDGE_NAMES[edge as usize]),
                outcome = if is_shared { "shared" } else { "alone" },
                part = ["whole", "high", "low", "whole"][prize as usize],
            );
            Template::new(self.language, message, &["winners", "ours", "theirs", "higher", "lower"])
        })
    }

    /// The combination of `hand`, as it stands in a sentence: `a pair of kings`.
    fn combination(&self, hand: &Hand) -> &str {
        let (category, mut ranks) = (hand.category(), hand.deciding_ranks());
        let first = ranks.next().expect("a hand has cards");
        let is_low = hand.is_low();
        let names_two = is_low || matches!(category, Category::TwoPair | Category::FullHouse);
        let second = ranks.next().filter(|_| names_two).unwrap_or(first);
        let low_size = is_low.then(|| 1 + usize::from(second != first) + ranks.count());
        let wording = low_size.map_or(category as usize, |size| WORDINGS - size);
        self.combinations[(wording * 13 + first.index()) * 13 + second.index()].get_or_init(|| {
            self.language.say(&match low_size {
                Some(size) => about_low("phrase", hand.rules(), size, [first, second]),
                None => about_ranks(format!("phrase-{}", category.name()), [first, second]),
            })
        })
    }
}

impl Showdown {
    /// Adds the names of `seats` to `out`: `North, South and West`.
    fn write_names(&self, out: &mut String, seats: &[usize], book: &Phrasebook) {
        let write = |out: &mut String, seats: &[usize]| {
            for (place, &seat) in seats.iter().enumerate() {
                out.push_str(if place > 0 { ", " } else { "" });
                self.players().write_name(out, seat, book.language);
            }
        };
        match seats.split_at(seats.len() - 1) {
            ([], only) => write(out, only),
            (others, last) => book.and.write(out, |out, slot| write(out, [others, last][slot])),
        }
    }

    /// One sentence: who wins, with what, and what puts them above the next best hand.
    pub fn reason(&self, language: Language) -> String {
        let (book, settled) = (PHRASEBOOKS.of(language), self.settlement());
        let high = |out: &mut String, prize| {
            self.write_verdict(out, book, prize, settled.high, self.hands());
        };
        let mut reason = String::with_capacity(160);
        if !self.rules().splits_the_pot() {
            high(&mut reason, Prize::Pot);
        } else if settled.low.is_empty() {
            book.no_low.write(&mut reason, |out, _| high(out, Prize::BothHalves));
        } else {
            let lows: Vec<_> = self.hands().iter().filter_map(Hand::low).collect();
            book.halves.write(&mut reason, |out, slot| match slot {
                0 => high(out, Prize::HighHalf),
                _ => self.write_verdict(out, book, Prize::LowHalf, settled.low, &lows),
            });
        }
        reason
    }

    /// Adds to `out` that `winners` take `prize` with the best of `hands`, and why.
    fn write_verdict(
        &self,
        out: &mut String,
        book: &Phrasebook,
        prize: Prize,
        winners: SeatSet,
        hands: &[Hand],
    ) {
        let winners: Vec<_> = winners.iter().collect();
        let winner = hands.iter().min_by_key(|hand| Reverse(hand.strength())).expect("a winner");
        let losers = hands.iter().filter(|hand| hand.strength() < winner.strength());
        let loser = losers.max_by_key(|hand| hand.strength());
        let ours = book.combination(winner);
        let theirs = loser.map_or("", |loser| book.combination(loser));
        let mut ranks = ["", ""];
        let edge = match loser {
            None => Edge::Unopposed,
            Some(_) if ours != theirs => Edge::Beats,
            Some(loser) => {
                match winner.deciding_ranks().zip(loser.deciding_ranks()).find(|(a, b)| a != b) {
                    Some((higher, lower)) => {
                        ranks = [higher, lower].map(|rank| book.ranks[rank.index()].as_str());
                        let has_no_kickers = winner.category().is_flush() || winner.is_low();
                        if has_no_kickers { Edge::NextCard } else { Edge::Kicker }
                    }
                    None => Edge::Heart,
                }
            }
        };
        book.sentence(prize, edge, winners.len() > 1).write(out, |out, slot| match slot {
            0 => self.write_names(out, &winners, book),
            _ => out.push_str([ours, theirs, ranks[0], ranks[1]][slot - 1]),
        });
    }

    /// The board, each player's cards and combination, then the reason.
    pub fn text(&self, language: Language) -> String {
        let mut lines = Vec::new();
        if !self.board().is_empty() {
            lines.push(language.say(&message!("form-board", cards = self.board().form(language))));
        }
        for (seat, hand) in self.hands().iter().enumerate() {
            lines.push(language.say(&message!(
                "form-seat",
                player = self.players().called(seat),
                cards = hand.own().form(language),
                hand = message!("form-hand", cards = hand.own().sorted().form(language)),
                combination = hand.with_low(hand.extract().form(language).into()),
            )));
        }
        lines.push(self.reason(language));
        lines.join("\n")
    }
}
