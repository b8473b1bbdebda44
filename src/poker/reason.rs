//! A showdown as text: what decided it, and the whole table.

use std::sync::OnceLock;

use super::words::about_ranks;
use super::{Hand, Showdown};
use crate::cards::Rank;
use crate::eval::Category;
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

const EDGE_KEYS: [&str; 5] =
    ["reason-unopposed", "reason-beats", "reason-kicker", "reason-next-card", "reason-heart"];

/// The pieces of one language's reasons. The `showdown` command writes millions, and looking a
/// message up in the catalogue would take longer than all its other work.
struct Phrasebook {
    language: Language,
    /// By [`Edge`], for one winner and for several.
    sentences: [[Template; 2]; 5],
    and: Template,
    ranks: [String; 13],
    combinations: Vec<OnceLock<String>>,
}

static PHRASEBOOKS: PerLanguage<Phrasebook> = PerLanguage::new(|language| {
    let sentence = |key: &'static str, outcome: &str| {
        let slots = ["winners", "ours", "theirs", "higher", "lower"];
        Template::new(language, message!(key, outcome = outcome), &slots)
    };
    let the = |rank| language.say(&about_ranks("the-rank", [rank; 2]));
    Phrasebook {
        language,
        sentences: EDGE_KEYS.map(|key| ["alone", "shared"].map(|outcome| sentence(key, outcome))),
        and: Template::new(language, message!("and"), &["others", "last"]),
        ranks: std::array::from_fn(|index| Rank::new(index).map(the).unwrap_or_default()),
        combinations: vec![OnceLock::new(); Category::ALL.len() * 13 * 13],
    }
});

impl Phrasebook {
    /// The combination of `hand`, as it stands in a sentence: `a pair of kings`.
    fn combination(&self, hand: &Hand) -> &str {
        let (category, mut ranks) = (hand.category(), hand.deciding_ranks());
        let first = ranks.next().expect("a hand has cards");
        let has_two_parts = matches!(category, Category::TwoPair | Category::FullHouse);
        let second = ranks.next().filter(|_| has_two_parts).unwrap_or(first);
        let place = (category as usize * 13 + first.index()) * 13 + second.index();
        self.combinations[place].get_or_init(|| {
            self.language.say(&about_ranks(format!("phrase-{}", category.name()), [first, second]))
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
        let (book, winners) = (PHRASEBOOKS.of(language), self.winners());
        let winner = &self.hands()[winners[0]];
        let losers = self.hands().iter().filter(|hand| hand.strength() < winner.strength());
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
                        if winner.category().is_flush() { Edge::NextCard } else { Edge::Kicker }
                    }
                    None => Edge::Heart,
                }
            }
        };
        let mut reason = String::with_capacity(160);
        let sentence = &book.sentences[edge as usize][usize::from(winners.len() > 1)];
        sentence.write(&mut reason, |out, slot| match slot {
            0 => self.write_names(out, &winners, book),
            _ => out.push_str([ours, theirs, ranks[0], ranks[1]][slot - 1]),
        });
        reason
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
                combination = hand.extract().form(language),
            )));
        }
        lines.push(self.reason(language));
        lines.join("\n")
    }
}
