//! Many single hands, each from fresh stacks.

use super::TableStrategy;
use crate::error::{Result, harmless, refuse};
use crate::parallel::Job;
use crate::sim::run::in_game;
use crate::sim::{Simulation, Strategy};
use crate::table::{Action, Chips, Setup, Table, Terms, View};

/// A strategy, and the name by which an error calls it.
pub type Player<F> = (Strategy<TableStrategy, F>, String);

/// How a batch of deals ended: hand by hand, and within a hand player by player.
#[derive(Debug, Default)]
pub struct Hands {
    /// Each player's place from 0, after the button.
    pub positions: Vec<u8>,
    /// Each player's gain.
    pub payoffs: Vec<Chips>,
    /// A table for each seat of the button, to deal again.
    tables: Vec<Table>,
}

/// Deals under one set of terms, with the button moving on from each to the next.
pub struct TableGames<F> {
    setup: Setup,
    players: Vec<Player<F>>,
    rotations: usize,
}

impl<F: Fn(&View) -> Result<Action>> TableGames<F> {
    /// In `duplicate`, each deal is played once for each rotation of the `players` round the seats.
    pub fn new(setup: Setup, players: Vec<Player<F>>, duplicate: bool) -> Result<Self> {
        let (seats, given) = (setup.seats(), players.len());
        if given != seats {
            refuse!(Invalid, "{seats} players need {seats} strategies, not {given}");
        }
        Ok(Self { setup, players, rotations: if duplicate { seats } else { 1 } })
    }

    /// How often each deal is played.
    pub fn rotations(&self) -> usize {
        self.rotations
    }

    /// A table for each deal of one orbit of the button.
    fn tables(&self) -> Result<Vec<Table>> {
        let (first, seats) = (self.setup.button(), self.setup.seats());
        let table = |moves| {
            let button = Some(((first + moves) % seats) as i64);
            Table::new(Setup::new(Terms { button, ..self.setup.terms() })?.into(), 0)
        };
        (0..seats).map(table).collect()
    }

    /// Plays a hand in which each player sits `rotation` seats further on than in the list.
    #[inline]
    fn play_hand(&self, table: &mut Table, rotation: usize, hands: &mut Hands) -> Result<()> {
        let seats = self.players.len();
        let wrapped = |seat: usize| if seat < seats { seat } else { seat - seats };
        while let Some(seat) = table.turn() {
            let (strategy, name) = &self.players[wrapped(seat + seats - rotation)];
            let played = match strategy {
                Strategy::BuiltIn(strategy) => table.act(strategy.choose(&table.view(seat))),
                Strategy::Custom(choose) => choose(&table.view(seat)).and_then(|it| table.act(it)),
            };
            played.map_err(|error| {
                let (name, button) = (harmless(name), table.setup().button());
                error.at(format_args!("{name} in seat {seat}, with button={button}"))
            })?;
        }
        for seat in (rotation..rotation + seats).map(wrapped) {
            hands.positions.push(table.setup().position(seat) as u8);
            hands.payoffs.push(table.gain(seat));
        }
        Ok(())
    }

    fn is_quick(&self) -> bool {
        let thinks = |player: &Player<F>| {
            matches!(player.0, Strategy::Custom(_) | Strategy::BuiltIn(TableStrategy::Solid))
        };
        !self.players.iter().any(thinks)
    }
}

impl<F: Fn(&View) -> Result<Action> + Sync> Simulation for TableGames<F> {
    type Outcomes = Hands;

    fn batch_size(&self) -> usize {
        (if self.is_quick() { 256 } else { 4usize }).div_ceil(self.rotations)
    }

    fn play(&self, job: &Job, seeds: &[u64], hands: &mut Hands) -> Result<()> {
        self.play_from(0, job, seeds, hands)
    }

    fn play_from(&self, first: u64, job: &Job, seeds: &[u64], hands: &mut Hands) -> Result<()> {
        hands.positions.clear();
        hands.payoffs.clear();
        let mut tables = std::mem::take(&mut hands.tables);
        if tables.is_empty() {
            tables = self.tables()?;
        }
        let (seats, is_quick) = (tables.len(), self.is_quick());
        let orbit = (0..seats).cycle().skip((first % seats as u64) as usize);
        for (&seed, moves) in seeds.iter().zip(orbit) {
            for rotation in 0..self.rotations {
                if !is_quick {
                    job.checkpoint()?;
                }
                tables[moves].redeal(seed)?;
                self.play_hand(&mut tables[moves], rotation, hands)
                    .map_err(|error| in_game(seed, error))?;
            }
        }
        hands.tables = tables;
        Ok(())
    }
}
