//! A zero-sum game in which the first player enters or stays out, and the second then accepts or
//! declines. Each knows only their own class, so a strategy is a chance for each class.

use super::simplex::{Constraint, maximise};

/// What the first player gains by entering, beyond staying out, weighted by how often it arises.
pub struct Game {
    /// For each of their classes, if the second player always declines.
    pub entering: Vec<f64>,
    /// What each class of the second player adds to that by accepting, by the first's class.
    pub accepting: Vec<Vec<f64>>,
}

/// Each class's chance to enter, and each class's chance to accept.
pub struct Strategies {
    pub enter: Vec<f64>,
    pub accept: Vec<f64>,
}

fn dot<'a>(a: impl IntoIterator<Item = &'a f64>, b: &[f64]) -> f64 {
    a.into_iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Game {
    /// The first player's gain from entering with each class.
    fn gains_of_entering(&self, accept: &[f64]) -> Vec<f64> {
        self.entering.iter().zip(&self.accepting).map(|(own, row)| own + dot(row, accept)).collect()
    }

    /// The first player's gain from each class of the second that accepts.
    fn gains_of_accepting(&self, enter: &[f64]) -> Vec<f64> {
        (0..self.accepting[0].len()).map(|class| dot(self.column(class), enter)).collect()
    }

    fn column(&self, class: usize) -> impl Iterator<Item = &f64> {
        self.accepting.iter().map(move |row| &row[class])
    }

    /// The first player's gain.
    pub fn value(&self, Strategies { enter, accept }: &Strategies) -> f64 {
        dot(&self.gains_of_entering(accept), enter)
    }

    /// The mean of what each player would gain by a best response.
    pub fn exploitability(&self, Strategies { enter, accept }: &Strategies) -> f64 {
        let regret = |gain: f64, chance: f64| gain.max(0.0) - gain * chance;
        let first = self.gains_of_entering(accept).into_iter().zip(enter);
        let second = self.gains_of_accepting(enter).into_iter().map(|gain| -gain).zip(accept);
        first.chain(second).map(|(gain, &chance)| regret(gain, chance)).sum::<f64>() / 2.0
    }

    /// An equilibrium, from a vertex of the game's linear program: so a class mixes its choices
    /// only where it must.
    ///
    /// The program starts where every class enters and the second player answers best. Its
    /// variables are each class's chance to stay out, then what each class of the second player
    /// would gain by switching its answer. The price of that gain is the chance that it switches.
    pub fn equilibrium(&self) -> Option<Strategies> {
        let firsts = self.entering.len();
        let at_start = self.gains_of_accepting(&vec![1.0; firsts]);
        let answers: Vec<_> = at_start.iter().map(|&gain| f64::from(gain < 0.0)).collect();
        let only = |variable: usize, coefficient: f64| {
            let mut coefficients = vec![0.0; firsts + answers.len()];
            coefficients[variable] = coefficient;
            coefficients
        };
        let switches = at_start.iter().enumerate().map(|(class, &gain)| {
            let mut coefficients = only(firsts + class, -1.0);
            for (coefficient, &added) in coefficients.iter_mut().zip(self.column(class)) {
                *coefficient = if gain < 0.0 { -added } else { added };
            }
            Constraint { coefficients, bound: gain.abs() }
        });
        let chances =
            (0..firsts).map(|class| Constraint { coefficients: only(class, 1.0), bound: 1.0 });
        let mut gains: Vec<_> = self.gains_of_entering(&answers).iter().map(|gain| -gain).collect();
        gains.resize(firsts + answers.len(), -1.0);
        let best = maximise(&gains, switches.chain(chances).collect())?;
        Some(Strategies {
            enter: best.values[..firsts].iter().map(|stays_out| 1.0 - stays_out).collect(),
            accept: answers.iter().zip(&best.prices).map(|(at, by)| (at - by).abs()).collect(),
        })
    }
}

impl Strategies {
    /// With each chance at the nearest of so many `steps` from 0 to 1.
    pub fn rounded(&self, steps: f64) -> Self {
        let round = |chance: &f64| (chance.clamp(0.0, 1.0) * steps).round() / steps;
        let [enter, accept] = [&self.enter, &self.accept].map(|it| it.iter().map(round).collect());
        Self { enter, accept }
    }
}
