//! The iterations, when to measure them, and their result.

use bytemuck::cast_slice;

use super::arena::Arena;
use super::decisions::Rates;
use super::game::Game;
use super::lock::Lock;
use super::pass::{Pass, Spare};
use super::spot::Spot;
use super::street::Purpose;
use crate::error::{Result, refuse};
use crate::parallel::Job;

/// Exploitability falls about as this power of the iterations.
const DECAY: f64 = 1.7;

/// The most iterations between two measurements, so that the progress shown is fresh.
const LONGEST_STRIDE: u64 = 50;

/// When solving stops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// The exploitability to reach, as a share of the pot.
    pub target: f64,
    /// The iterations after which it stops anyway.
    pub max_iterations: u64,
}

/// What solving found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    /// The first player's expected chips. The second has the rest of the pot.
    pub first_ev: f64,
    /// The mean of what each would gain by a best response, as a share of the pot.
    pub exploitability: f64,
    /// The iterations that it took.
    pub iterations: u64,
}

/// Both players' strategies in a spot.
pub struct Equilibrium {
    pub(super) game: Game,
    pub(super) chances: Arena,
    /// The strategies that were fixed, with their paths as the tree spells them.
    pub locks: Vec<Lock>,
    /// What was asked for.
    pub goal: Goal,
    /// What was found.
    pub figures: Figures,
}

impl Goal {
    /// Refuses a goal that makes no sense.
    pub fn check(&self) -> Result<()> {
        if !(0.0..=1.0).contains(&self.target) {
            refuse!(
                Invalid,
                "the target is a share of the pot from 0 to 1, like 0.005 for 0.5%, not {:?}",
                self.target
            );
        }
        Ok(())
    }

    /// The iterations that it will take, at a guess, given the `exploitability` after some.
    fn forecast(&self, iterations: u64, exploitability: f64) -> f64 {
        let needed = iterations as f64 * (exploitability / self.target).powf(1.0 / DECAY);
        needed.min(self.max_iterations as f64)
    }

    /// When to measure next. A measurement costs most of an iteration.
    fn next_look(&self, iterations: u64, exploitability: f64) -> u64 {
        let left = self.forecast(iterations, exploitability) - iterations as f64;
        let stride = ((0.7 * left) as u64).clamp(2, iterations.clamp(2, LONGEST_STRIDE));
        (iterations + stride.max(iterations / 50).min(LONGEST_STRIDE)).min(self.max_iterations)
    }
}

/// Discounted CFR: positive regrets weigh as the iteration to the power 1.5, negative ones halve,
/// and the average weighs as the cube.
fn rates(iteration: u64) -> Rates {
    let (now, past) = (iteration as f64, iteration as f64 - 1.0);
    let weight = past * past.sqrt();
    Rates {
        positive_regrets: (weight / (weight + 1.0)) as f32,
        negative_regrets: 0.5,
        averaging: (4.0 * now / ((now + 1.0) * (now + 1.0))) as f32,
    }
}

impl Game {
    /// Walks the whole game for `player`. The result is in pots, times the weight of all deals.
    fn value(&self, job: &Job, spare: &Spare, player: usize, purpose: Purpose) -> Result<f64> {
        let weights = |player| self.plan.spot.scaled(player).map(|(_, weight)| weight);
        let reach = self.plan.row(1 - player, weights(1 - player));
        let pass = Pass { job, plan: &self.plan, spare, player };
        pass.run((&self.root, 0), purpose, &reach, |values| {
            let values: &[f32] = cast_slice(values);
            weights(player).zip(values).map(|(weight, &value)| weight * f64::from(value)).sum()
        })
    }

    pub(super) fn solve(self, job: &Job, goal: Goal, locks: &[Lock]) -> Result<Equilibrium> {
        let spell = |lock: &Lock| {
            Ok(Lock { path: self.walk(&lock.path, |_| ())?.path, ranges: lock.ranges.clone() })
        };
        let locks = locks.iter().map(spell).collect::<Result<_>>()?;
        let mut regrets = Arena::new(job, self.root.blocks.regrets)?;
        let mut averages = Arena::new(job, self.root.blocks.averages)?;
        let (spare, deals) = (Spare::default(), self.plan.spot.deals());
        let value = |player, purpose: Purpose| {
            self.value(job, &spare, player, purpose).map(|value| value / deals)
        };
        let (mut iterations, mut look) = (0, goal.max_iterations.min(8));
        let (mut forecast, mut done) = (goal.max_iterations as f64, 0.0);
        let exploitability = loop {
            iterations += 1;
            for player in [0, 1] {
                let (regrets, averages) = (&mut *regrets, &mut *averages);
                value(player, Purpose::Learn { regrets, averages, rates: rates(iterations) })?;
            }
            if iterations >= look {
                // What the two get from the strategies themselves sums to zero.
                let best = |player| value(player, Purpose::Respond { averages: &averages });
                let exploitability = ((best(0)? + best(1)?) / 2.0).max(0.0);
                job.set_note(format!("exploitability {:.3}%", 100.0 * exploitability));
                if exploitability <= goal.target || iterations >= goal.max_iterations {
                    break exploitability;
                }
                forecast = goal.forecast(iterations, exploitability);
                look = goal.next_look(iterations, exploitability);
            }
            done = (iterations as f64 / forecast).clamp(done, 0.99);
            job.report(done);
        };
        let mut chances = regrets;
        for player in [0, 1] {
            value(player, Purpose::Conclude { chances: &mut chances, averages: &averages })?;
        }
        drop(averages);
        let share = 0.5 + value(0, Purpose::Follow { chances: &chances })?;
        let first_ev = share * self.plan.spot.terms().pot as f64;
        let figures = Figures { first_ev, exploitability, iterations };
        Ok(Equilibrium { game: self, chances, locks, goal, figures })
    }
}

impl Spot {
    /// Iterates until `goal` is met, with the strategies of `locks` fixed.
    pub fn solve(&self, job: &Job, goal: Goal, locks: &[Lock]) -> Result<Equilibrium> {
        goal.check()?;
        Game::new(job, self, locks)?.solve(job, goal, locks)
    }
}

impl Equilibrium {
    /// The spot that was solved.
    pub fn spot(&self) -> &Spot {
        &self.game.plan.spot
    }

    /// Each player's expected chips, which sum to the pot.
    pub fn ev(&self) -> [f64; 2] {
        [self.figures.first_ev, self.spot().terms().pot as f64 - self.figures.first_ev]
    }

    /// Whether it reached its target.
    pub fn is_converged(&self) -> bool {
        self.figures.exploitability <= self.goal.target
    }
}
