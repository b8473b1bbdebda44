//! The inner loop of the `showdown` command: many deals in, their lines of output out.

use std::fmt::Write;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::cards::{Language, parse_cards};
use crate::error::Result;
use crate::eval::Rules;
use crate::poker::{Players, Showdown};
use crate::python::long_call::LongCall;

const DEALS_PER_BLOCK: usize = 128;

/// A line's number, then the text of its hands and of its board.
type Written = (u64, Vec<PyBackedStr>, PyBackedStr);

/// How many deals a seat won alone, shared and lost.
type Record = [u64; 3];

fn judge((_, hands, board): &Written, rules: Rules) -> Result<Showdown> {
    let own = hands.iter().map(|hand| parse_cards(hand)).collect::<Result<Vec<_>>>()?;
    Showdown::new(Players::Numbered(own.len()), &own, parse_cards(board)?, rules)
}

/// No reason or category name holds a character that JSON would escape.
fn write_verdict(
    out: &mut String,
    line: u64,
    showdown: &Showdown,
    style: &str,
) -> std::fmt::Result {
    match style {
        "json" => {
            write!(
                out,
                r#"{{"line": {line}, "winners": {:?}, "categories": ["#,
                showdown.winners()
            )?;
            for (seat, hand) in showdown.hands().iter().enumerate() {
                out.extend([if seat == 0 { "\"" } else { ", \"" }, hand.category().name(), "\""]);
            }
            writeln!(out, r#"], "reason": "{}"}}"#, showdown.reason(Language::English))
        }
        "fr" => writeln!(out, "Ligne {line} : {}", showdown.reason(Language::French)),
        _ => writeln!(out, "Line {line}: {}", showdown.reason(Language::English)),
    }
}

/// The outcome of some deals in a row.
#[derive(Default)]
struct Verdicts {
    text: String,
    records: Vec<Record>,
    judged: usize,
    is_cut_short: bool,
}

impl Verdicts {
    fn of(deals: &[Written], rules: Rules, style: &str) -> Self {
        let mut all = Self::default();
        for deal in deals {
            let Ok(showdown) = judge(deal, rules) else {
                return Self { is_cut_short: true, ..all };
            };
            let winners = showdown.winners();
            write_verdict(&mut all.text, deal.0, &showdown, style)
                .expect("a String takes any text");
            for seat in 0..showdown.hands().len() {
                let (wins, is_shared) = (winners.contains(&seat), winners.len() > 1);
                all.count(seat, [wins && !is_shared, wins && is_shared, !wins].map(u64::from));
            }
            all.judged += 1;
        }
        all
    }

    fn count(&mut self, seat: usize, record: Record) {
        match self.records.get_mut(seat) {
            Some(total) => *total = std::array::from_fn(|kind| total[kind] + record[kind]),
            None => self.records.push(record),
        }
    }

    fn append(&mut self, next: Self) {
        if !self.is_cut_short {
            self.text += &next.text;
            for (seat, &record) in next.records.iter().enumerate() {
                self.count(seat, record);
            }
            self.judged += next.judged;
            self.is_cut_short = next.is_cut_short;
        }
    }
}

/// A line for each of `deals` in `style` ("en", "fr" or "json"), each seat's record, and how many
/// deals that covers. It stops before the first deal that `showdown` refuses.
#[pyfunction]
#[pyo3(name = "_verdicts")]
pub fn verdicts(
    py: Python<'_>,
    deals: Vec<Written>,
    rules: Rules,
    style: &str,
) -> PyResult<(String, Vec<Record>, usize)> {
    let mut all = Verdicts::default();
    LongCall::new("", None, Some(false))?.run(py, |job| {
        let work = |(): &mut (), block| Ok(Verdicts::of(block, rules, style));
        job.fold_quietly(deals.chunks(DEALS_PER_BLOCK), || (), work, |next| all.append(next))
    })?;
    Ok((all.text, all.records, all.judged))
}
