//! The inner loop of the `showdown` command: many deals in, their lines of output out.

use std::fmt::Write;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::cards::{Language, parse_cards};
use crate::error::Result;
use crate::eval::Rules;
use crate::poker::{Players, Showdown};

/// A line's number, then the text of its hands and of its board.
type Written = (u64, Vec<PyBackedStr>, PyBackedStr);

/// How many deals a seat won alone, shared and lost.
type Record = (u64, u64, u64);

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

/// A line for each of `deals` in `style` ("en", "fr" or "json"), each seat's record, and how many
/// deals that covers. It stops before the first deal that `showdown` refuses.
#[pyfunction]
#[pyo3(name = "_verdicts")]
pub fn verdicts(deals: Vec<Written>, rules: Rules, style: &str) -> (String, Vec<Record>, usize) {
    let (mut out, mut records, mut judged) = (String::new(), Vec::<Record>::new(), 0);
    for deal in &deals {
        let Ok(showdown) = judge(deal, rules) else { break };
        write_verdict(&mut out, deal.0, &showdown, style).expect("a String takes any text");
        let (seats, winners) = (showdown.hands().len(), showdown.winners());
        records.resize(records.len().max(seats), Record::default());
        for (seat, (won, shared, lost)) in records[..seats].iter_mut().enumerate() {
            match (winners.contains(&seat), winners.len()) {
                (true, 1) => *won += 1,
                (true, _) => *shared += 1,
                (false, _) => *lost += 1,
            }
        }
        judged += 1;
    }
    (out, records, judged)
}
