//! A showdown as text: what decided it, and the whole table.

use super::{Hand, Showdown};
use crate::cards::Language::{self, English, French};
use crate::eval::Category;

/// Why `winner` beats `loser`, where their combinations go by the same name.
fn tie_break(winner: &Hand, loser: &Hand, language: Language) -> String {
    let (ours, theirs) = (winner.best(), loser.best());
    let mut pairs = ours.iter().zip(theirs.iter()).map(|(a, b)| (a.rank(), b.rank()));
    let Some((higher, lower)) = pairs.find(|(a, b)| a != b) else {
        return match language {
            English => "a heart on top wins between equal straights".into(),
            French => "à quintes égales, le coeur en tête l'emporte".into(),
        };
    };
    let (higher, lower) = (higher.with_article(language), lower.with_article(language));
    match (language, winner.category()) {
        (English, Category::Flush) => format!("{higher} in it beats {lower}"),
        (English, _) => format!("{higher} kicker beats {lower}"),
        (French, Category::Flush) => format!("ensuite {higher} bat {lower}"),
        (French, _) => format!("en kicker, {higher} bat {lower}"),
    }
}

impl Showdown {
    /// One sentence: who wins, with what, and what puts them above the next best hand.
    pub fn reason(&self, language: Language) -> String {
        let winners = self.winners();
        let mut names: Vec<_> =
            winners.iter().map(|&seat| self.players().name(seat, language)).collect();
        let last = names.pop().unwrap_or_default();
        let who = match (language, names.join(", ")) {
            (English, _) if winners.len() == 1 => format!("{last} wins with"),
            (French, _) if winners.len() == 1 => format!("{last} gagne avec"),
            (English, others) => format!("{others} and {last} tie and share the pot with"),
            (French, others) => format!("{others} et {last} sont à égalité et partagent avec"),
        };
        let winner = &self.hands()[winners[0]];
        let ours = winner.extract().phrase(language);
        let losers = self.hands().iter().filter(|hand| hand.strength() < winner.strength());
        let Some(loser) = losers.max_by_key(|hand| hand.strength()) else {
            return format!("{who} {ours}.");
        };
        match (language, loser.extract().phrase(language)) {
            (English, theirs) if theirs != ours => format!("{who} {ours}, which beats {theirs}."),
            (French, theirs) if theirs != ours => format!("{who} {ours} contre {theirs}."),
            (English, _) => format!("{who} {ours}: {}.", tie_break(winner, loser, language)),
            (French, _) => format!("{who} {ours} : {}.", tie_break(winner, loser, language)),
        }
    }

    /// The board, each player's cards and combination, then the reason.
    pub fn text(&self, language: Language) -> String {
        let mut lines = Vec::new();
        match language {
            _ if self.board().is_empty() => {}
            English => lines.push(format!("Board: {}", self.board())),
            French => lines.push(format!("Tableau ({})", self.board().french_names())),
        }
        for (seat, hand) in self.hands().iter().enumerate() {
            let name = self.players().name(seat, language);
            lines.push(match language {
                English => format!("{name}: {} ({})", hand.own(), hand.extract()),
                French => {
                    let own = hand.own().sorted().french_names();
                    format!("{name} : Main    ({own})\n{}", hand.extract().french())
                }
            });
        }
        lines.push(self.reason(language));
        lines.join("\n")
    }
}
