//! The work of the `showdown` command: deals in, a line for each and a tally out.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::Deal;
use crate::error::{Error, Result, refuse};
use crate::eval::{Rules, Shape};
use crate::files::at_line;
use crate::language::{Language, PerLanguage, Template, message};
use crate::parallel::Job;
use crate::poker::{BOARD_SIZE, Players, Showdown};

const DEALS_PER_BLOCK: usize = 128;

static VERDICT: PerLanguage<Template> =
    PerLanguage::new(|language| Template::new(language, message!("verdict"), &["line", "reason"]));

/// How many deals a seat won alone, shared and lost.
pub type Record = [u64; 3];

/// How a verdict is written.
#[derive(Clone, Copy)]
pub enum Style {
    /// As a sentence.
    Text(Language),
    /// As one line of JSON.
    Json,
}

/// The outcome of some deals in a row.
#[derive(Default)]
pub struct Verdicts {
    /// A line for each deal, in UTF-8.
    pub text: Vec<u8>,
    /// Each seat's record.
    pub records: Vec<Record>,
    /// What is wrong with the deal at which the judging stopped.
    pub refusal: Option<Error>,
}

#[derive(Serialize)]
struct Verdict<'v> {
    line: u64,
    winners: &'v [usize],
    #[serde(skip_serializing_if = "Option::is_none")]
    high_winners: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    low_winners: Option<Vec<usize>>,
    categories: Vec<&'static str>,
    reason: String,
}

impl Verdicts {
    /// Judges `deals` and adds their verdicts. The first seat is known as player `first_player`.
    pub fn judge(
        &mut self,
        deals: &[Deal],
        first_player: usize,
        rules: Rules,
        style: Style,
        job: &Job,
    ) -> Result<()> {
        let language = if let Style::Text(language) = style { language } else { Language::ENGLISH };
        let work = |(): &mut (), block: &[Deal]| {
            let mut all = Self { text: Vec::with_capacity(block.len() * 200), ..Self::default() };
            let judged = block.iter().try_for_each(|deal| {
                let players = players(deal.hands.len(), first_player, language);
                let showdown = showdown(deal, players, rules).map_err(|e| at_line(deal.line, e))?;
                all.add(deal.line, &showdown, style).expect("memory takes any text");
                Ok(())
            });
            Ok(Self { refusal: judged.err(), ..all })
        };
        job.fold_quietly(deals.chunks(DEALS_PER_BLOCK), || (), work, |next| self.append(next))
    }

    fn add(&mut self, line: u64, showdown: &Showdown, style: Style) -> io::Result<()> {
        let winners = showdown.winners();
        for seat in 0..showdown.hands().len() {
            let (wins, is_shared) = (winners.contains(&seat), winners.len() > 1);
            self.count(seat, [wins && !is_shared, wins && is_shared, !wins].map(u64::from));
        }
        let out = &mut self.text;
        match style {
            Style::Text(language) => {
                let mut verdict = String::with_capacity(200);
                VERDICT.of(language).write(&mut verdict, |out, slot| match slot {
                    0 => out.push_str(&line.to_string()),
                    _ => out.push_str(&showdown.reason(language)),
                });
                out.write_all(verdict.as_bytes())?;
            }
            Style::Json => {
                let categories =
                    showdown.hands().iter().map(|hand| hand.category().name()).collect();
                let reason = showdown.reason(Language::ENGLISH);
                let settled = showdown.rules().splits_the_pot().then(|| showdown.settlement());
                let verdict = Verdict {
                    line,
                    winners: &winners,
                    high_winners: settled.map(|settled| settled.high.iter().collect()),
                    low_winners: settled.map(|settled| settled.low.iter().collect()),
                    categories,
                    reason,
                };
                verdict.serialize(&mut Serializer::with_formatter(&mut *out, Spaced))?;
            }
        }
        out.write_all(b"\n")
    }

    fn count(&mut self, seat: usize, record: Record) {
        match self.records.get_mut(seat) {
            Some(total) => *total = std::array::from_fn(|kind| total[kind] + record[kind]),
            None => self.records.push(record),
        }
    }

    fn append(&mut self, next: Self) {
        if self.refusal.is_none() {
            self.text.extend_from_slice(&next.text);
            for (seat, &record) in next.records.iter().enumerate() {
                self.count(seat, record);
            }
            self.refusal = next.refusal;
        }
    }
}

fn players(count: usize, first: usize, language: Language) -> Players {
    if first == 1 {
        return Players::Numbered(count);
    }
    Players::Named((first..first + count).map(|it| Players::numbered(it, language)).collect())
}

/// The showdown of a deal, or an error that says what to change in the file or the command.
fn showdown(deal: &Deal, players: Players, rules: Rules) -> Result<Showdown> {
    let (size, board) = (deal.hands[0].len(), deal.board.len());
    let needs_a_board = board == 0 && (size < 5 || rules.takes(size, BOARD_SIZE));
    let fitting = || Rules::ALL.into_iter().find(|other| other.takes(size, board));
    match Showdown::new(players, &deal.hands, deal.board, rules) {
        Err(_) if needs_a_board && rules.shape() != Shape::Four => refuse!(
            Parse,
            "these hands need a board: put it after 'board:', or in a column 'board'{}",
            if fitting() == Some(Rules::Badugi) { " (for badugi, add --rules badugi)" } else { "" }
        ),
        Err(Error::Invalid(cause)) if !rules.takes(size, board) => match fitting() {
            Some(other) if other.plays_two_hole_cards() => {
                refuse!(Invalid, "{cause} (for Omaha, add --rules {})", other.name())
            }
            _ => Err(Error::Invalid(cause)),
        },
        judged => judged,
    }
}

/// JSON with a space after each comma and colon, as the other commands write it.
struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if first { Ok(()) } else { out.write_all(b", ") }
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}
