//! A showdown as text: what decided it, and the whole table.

use super::{Hand, Showdown};
use crate::cards::Language::{self, English, French};
use crate::eval::Category;

/// Adds why `winner` beats `loser`, where their combinations go by the same name.
fn write_tie_break(out: &mut String, winner: &Hand, loser: &Hand, language: Language) {
    let mut pairs = winner.deciding_ranks().zip(loser.deciding_ranks());
    let Some((higher, lower)) = pairs.find(|(a, b)| a != b) else {
        return out.push_str(match language {
            English => "a heart on top wins between equal straights",
            French => "à quintes égales, le coeur en tête l'emporte",
        });
    };
    let (lead, beats) = match (language, winner.category()) {
        (English, Category::Flush) => ("", " in it beats "),
        (English, _) => ("", " kicker beats "),
        (French, Category::Flush) => ("ensuite ", " bat "),
        (French, _) => ("en kicker, ", " bat "),
    };
    for (words, rank) in [(lead, higher), (beats, lower)] {
        out.extend([words, rank.article(language), rank.name_in(language)]);
    }
}

fn write_combination(out: &mut String, hand: &Hand, language: Language) {
    let mut ranks = hand.deciding_ranks();
    let first = ranks.next().expect("a hand has cards");
    hand.category().write_phrase(out, [first, ranks.next().unwrap_or(first)], language);
}

impl Showdown {
    /// One sentence: who wins, with what, and what puts them above the next best hand.
    pub fn reason(&self, language: Language) -> String {
        let [and, wins, tie, beats, colon] = match language {
            English => {
                [" and ", " wins with ", " tie and share the pot with ", ", which beats ", ": "]
            }
            French => {
                [" et ", " gagne avec ", " sont à égalité et partagent avec ", " contre ", " : "]
            }
        };
        let (winners, mut out) = (self.winners(), String::with_capacity(160));
        for (place, &seat) in winners.iter().enumerate() {
            if place > 0 {
                out += if place + 1 == winners.len() { and } else { ", " };
            }
            out += &self.players().name(seat, language);
        }
        out += if winners.len() == 1 { wins } else { tie };
        let (winner, start) = (&self.hands()[winners[0]], out.len());
        write_combination(&mut out, winner, language);
        let losers = self.hands().iter().filter(|hand| hand.strength() < winner.strength());
        if let Some(loser) = losers.max_by_key(|hand| hand.strength()) {
            let end = out.len();
            out += beats;
            write_combination(&mut out, loser, language);
            if out[start..end] == out[end + beats.len()..] {
                out.truncate(end);
                out += colon;
                write_tie_break(&mut out, winner, loser, language);
            }
        }
        out + "."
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
