//! How the values that games share are saved. Each is read through its own checks.

use std::collections::BTreeMap;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::cards::{Cards, parse_cards};
use crate::crush::{AnyGrid, Direction, Goals, Grid, Level, LevelGrid, Mode, Move};
use crate::error::{Error, refuse};
use crate::eval::Rules;
use crate::poker::Players;

/// Saves `$type` as `$plain`, with a function for each way.
macro_rules! saved_as {
    ($type:ty, $plain:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $plain = $write;
                write(self).serialize(out)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let read: fn($plain) -> crate::error::Result<Self> = $read;
                read(<$plain>::deserialize(input)?).map_err(D::Error::custom)
            }
        }
    };
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a move's row, col and direction")]
struct PlainMove {
    row: i64,
    col: i64,
    direction: Direction,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a count or a list of names")]
enum PlainPlayers {
    Count(usize),
    Names(Vec<String>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the score, collect, jelly and crates that are left")]
struct PlainGoals {
    score: u32,
    collect: BTreeMap<u8, u32>,
    jelly: u32,
    crates: u32,
}

/// Rows of numbers, or a level's rows of cell texts.
fn any_grid(rows: Value) -> crate::error::Result<AnyGrid> {
    let unfit = |error: serde_json::Error| Error::Invalid(error.to_string());
    if !rows[0][0].is_string() {
        return serde_json::from_value(rows).map(AnyGrid::Numbers).map_err(unfit);
    }
    let rows: Vec<Vec<String>> = serde_json::from_value(rows).map_err(unfit)?;
    let lines: Vec<_> = rows.iter().map(|row| row.join(",")).collect();
    lines.join("\n").parse::<LevelGrid>().map(AnyGrid::Level)
}

saved_as!(Level, String, Level::to_string, |text| text.parse());
saved_as!(
    AnyGrid,
    Value,
    |grid| match grid {
        AnyGrid::Numbers(grid) => grid.rows().collect(),
        AnyGrid::Level(grid) => grid.texts().into(),
    },
    any_grid
);
saved_as!(
    Goals,
    PlainGoals,
    |goals| {
        let Goals { score, jelly, crates, .. } = *goals;
        PlainGoals { score, collect: goals.wanted().collect(), jelly, crates }
    },
    |PlainGoals { score, collect, jelly, crates }| {
        let mut goals = Goals { score, jelly, crates, ..Goals::default() };
        for (number, count) in collect {
            match goals.collect.get_mut(usize::from(number).wrapping_sub(1)) {
                Some(left) => *left = count,
                None => refuse!(Invalid, "no tile has the number {number}"),
            }
        }
        Ok(goals)
    }
);
saved_as!(Cards, String, Cards::to_string, |text| parse_cards(&text));
saved_as!(Rules, String, |rules| rules.name().into(), |name| Rules::from_name(&name));
saved_as!(Mode, String, |mode| mode.name().into(), |name| name.parse());
saved_as!(Direction, String, |direction| direction.name().into(), |name| name.parse());
saved_as!(Grid, Vec<Vec<u8>>, |grid| grid.rows().map(Vec::from).collect(), |rows| {
    Grid::from_rows(&rows)
});
saved_as!(
    Move,
    PlainMove,
    |swap| {
        let (row, col) = swap.pos();
        PlainMove { row: row as i64, col: col as i64, direction: swap.direction() }
    },
    |plain| Move::new(plain.row, plain.col, plain.direction)
);
saved_as!(
    Players,
    PlainPlayers,
    |players| match players {
        Players::Numbered(count) => PlainPlayers::Count(*count),
        Players::Named(names) => PlainPlayers::Names(names.clone()),
    },
    |plain| Ok(match plain {
        PlainPlayers::Count(count) => Players::Numbered(count),
        PlainPlayers::Names(names) => Players::Named(names),
    })
);
