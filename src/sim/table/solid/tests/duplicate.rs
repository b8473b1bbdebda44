//! Duplicate play: each deal is played once for each rotation of the players.

use std::sync::Arc;

use crate::rng::derive;
use crate::table::{Action, Setup, Table, Terms, View};

pub type Player = fn(&View) -> Action;

/// What `solid` wins, in big blinds for 100 hands.
pub struct Winnings {
    pub mean: f64,
    pub error: f64,
}

/// Plays `deals` with `solid` on one seat, and `rival` on the others.
pub fn play(terms: Terms, rival: Player, deals: u64, seed: u64) -> Winnings {
    let setup = Arc::new(Setup::new(terms).unwrap());
    let (seats, big_blind) = (setup.seats(), setup.big_blind() as f64);
    let (mut table, mut sum, mut squares) = (Table::new(setup, 0).unwrap(), 0.0, 0.0);
    for deal in 0..deals {
        let mut won = 0;
        for own in 0..seats {
            table.redeal(derive(seed, deal)).unwrap();
            while let Some(seat) = table.turn() {
                let player = if seat == own { super::super::choose } else { rival };
                table.act(player(&table.view(seat))).unwrap();
            }
            won += table.payoffs().unwrap()[own];
        }
        let rate = 100.0 * won as f64 / big_blind / seats as f64;
        (sum, squares) = (sum + rate, squares + rate * rate);
    }
    let (count, mean) = (deals as f64, sum / deals as f64);
    Winnings { mean, error: ((squares / count - mean * mean) / (count - 1.0)).sqrt() }
}
