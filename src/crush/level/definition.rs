//! A level: its layout, its settings, and the checks on both.

use std::fmt;
use std::sync::Arc;

use super::cell::{Cell, Kind};
use super::goals::{Goals, Standing};
use super::grid::LevelGrid;
use super::position::sample_start;
use super::rows::Places;
use crate::crush::grid::{Candies, MAX_NUMBER};
use crate::crush::setup::check_moves;
use crate::error::{Result, harmless, quoted, refuse};
use crate::files::Lines;

/// The largest goal, which an environment's 32-bit integers hold.
const MOST_WANTED: i64 = 1_000_000_000;

/// The most characters in a name.
const LONGEST_NAME: usize = 200;

/// What a level's text or its caller says, beside the layout. The rest has its default.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct Settings {
    pub name: Option<String>,
    pub moves: Option<i64>,
    pub candies: Option<i64>,
    pub score: Option<i64>,
    /// Numbers, each with how many tiles of it to remove.
    pub collect: Option<Vec<(i64, i64)>>,
}

impl Settings {
    /// These, and where they say nothing, `others`.
    pub(super) fn or(self, others: Self) -> Self {
        Self {
            name: self.name.or(others.name),
            moves: self.moves.or(others.moves),
            candies: self.candies.or(others.candies),
            score: self.score.or(others.score),
            collect: self.collect.or(others.collect),
        }
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct Parts {
    name: Option<String>,
    moves: usize,
    candies: Candies,
    goals: Goals,
    layout: LevelGrid,
    /// One start that the layout allows, for a game whose own draws find none.
    sample: LevelGrid,
}

/// A layout that can be played, with its moves and goals. Clones share their parts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level(Arc<Parts>);

impl Level {
    /// `places` says where each part was written, for an error to name.
    pub(super) fn new(layout: LevelGrid, settings: Settings, places: &Places) -> Result<Self> {
        let Settings { name, moves, candies, score, collect } = settings;
        let name = places.of("name", name.as_deref().map_or(Ok(None), check_name))?;
        let moves = places.of("moves", check_level_moves(moves.unwrap_or(20)))?;
        let candies = places.of("candies", Candies::new(candies.unwrap_or(5)))?;
        let score = places.of("score", check_goal(score.unwrap_or(0), 0, "the score"))?;
        let collect = places.of("collect", check_collect(&collect.unwrap_or_default(), candies))?;
        let (numbers, highest) = (layout.numbers(), candies.count());
        if let Some(pos) = layout.shape.by_rows().find(|&pos| numbers.get(pos) > highest) {
            let (place, number) = (places.cell(pos), numbers.get(pos));
            refuse!(Invalid, "{place}: the {number} is past the level's {highest} candies");
        }
        if let Some(run) = numbers.runs().next() {
            let (place, way) = (places.cell(run.pos), if run.vertical { "column" } else { "row" });
            refuse!(Invalid, "{place}: a layout must hold no run, and one starts here, in a {way}");
        }
        let Some(sample) = sample_start(&layout, candies) else {
            refuse!(Invalid, "this layout has no start with a legal swap and no run");
        };
        let goals = Goals::on(&layout, score, collect);
        Ok(Self(Arc::new(Parts { name, moves, candies, goals, layout, sample })))
    }

    /// What it is called.
    pub fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// How many moves it allows.
    pub fn moves(&self) -> usize {
        self.0.moves
    }

    /// The numbers that it draws.
    pub fn candies(&self) -> Candies {
        self.0.candies
    }

    /// What it asks for.
    pub fn goals(&self) -> Goals {
        self.0.goals
    }

    /// Whether it can be won. With no goal it is played for points.
    pub fn has_goals(&self) -> bool {
        !self.0.goals.are_met()
    }

    /// Its cells, with a `?` for each that a game draws.
    pub fn layout(&self) -> &LevelGrid {
        &self.0.layout
    }

    /// Refuses a stored standing that has other walls, or more to do.
    pub fn check_can_reach(&self, Standing { grid, goals }: &Standing) -> Result<()> {
        let is_wall = |cell: &Cell| cell.kind == Kind::Wall;
        let layout = self.layout();
        if grid.shape != layout.shape
            || !grid.cells.iter().map(is_wall).eq(layout.cells.iter().map(is_wall))
            || goals.to_array().iter().zip(self.goals().to_array()).any(|(&now, first)| now > first)
        {
            refuse!(Invalid, "the grid and the goals do not belong to the level");
        }
        Ok(())
    }

    pub(super) fn sample(&self) -> &LevelGrid {
        &self.0.sample
    }
}

/// The name as a level's text gives it back. A blank one is none.
fn check_name(name: &str) -> Result<Option<String>> {
    if name.chars().count() > LONGEST_NAME {
        refuse!(Limit, "a level's name is limited to {LONGEST_NAME} characters");
    }
    if harmless(name) != name {
        refuse!(Invalid, "a name is one line with no control characters, not {}", quoted(name));
    }
    let mut plain = String::new();
    Lines::default().read(&format!("{name}\n"), |_, line| {
        plain += line.trim();
        Ok(())
    })?;
    Ok(Some(plain).filter(|name| !name.is_empty()))
}

fn check_level_moves(moves: i64) -> Result<usize> {
    if moves < 1 {
        refuse!(Invalid, "a level's moves must be at least 1, not {moves}");
    }
    check_moves(moves)
}

fn check_goal(goal: i64, least: i64, what: &str) -> Result<u32> {
    if goal > MOST_WANTED {
        refuse!(Limit, "{what} is limited to 1,000,000,000");
    }
    if goal < least {
        refuse!(Invalid, "{what} must be at least {least}, not {goal}");
    }
    Ok(goal as u32)
}

fn check_collect(wanted: &[(i64, i64)], candies: Candies) -> Result<[u32; MAX_NUMBER as usize]> {
    let (mut counts, highest) = ([0; MAX_NUMBER as usize], candies.count());
    for &(number, count) in wanted {
        if !(1..=highest.into()).contains(&number) {
            refuse!(
                Invalid,
                "cannot collect {number}s, since the numbers go from 1 to {highest}: the number \
                 comes first, so that 3 x 20 is twenty 3s"
            );
        }
        let count = check_goal(count, 1, "a count to collect")?;
        if std::mem::replace(&mut counts[number as usize - 1], count) > 0 {
            refuse!(Invalid, "collect names the {number} twice");
        }
    }
    Ok(counts)
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Quotes keep what would be taken for a spreadsheet's padding.
        const MARKS: [char; 5] = [',', ';', '"', ':', '='];
        match self.name() {
            Some(name) if name.starts_with(MARKS) || name.ends_with(MARKS) => {
                writeln!(out, "name: \"{}\"", name.replace('"', "\"\""))?;
            }
            Some(name) => writeln!(out, "name: {name}")?,
            None => {}
        }
        writeln!(out, "moves: {}\ncandies: {}", self.moves(), self.candies().count())?;
        let goals = self.goals();
        if goals.score > 0 {
            writeln!(out, "score: {}", goals.score)?;
        }
        let wanted: Vec<_> = goals.wanted().map(|(it, count)| format!("{it} x {count}")).collect();
        if !wanted.is_empty() {
            writeln!(out, "collect: {}", wanted.join(", "))?;
        }
        write!(out, "\n{}", self.layout())
    }
}
