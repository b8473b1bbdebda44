//! The simplex method, for a small linear program in which all zeros are feasible.

/// Anything smaller is taken for rounding error. The coefficients should be about 1.
const NOISE: f64 = 1e-11;
/// Far more than a program needs for each of its variables, unless its pivots go round in a circle.
const PIVOTS_PER_VARIABLE: usize = 50;

/// A sum of the variables, each times its coefficient, that may not pass `bound`.
pub struct Constraint {
    pub coefficients: Vec<f64>,
    /// At least 0.
    pub bound: f64,
}

/// The best vertex of a program.
pub struct Optimum {
    /// Each variable's value.
    pub values: Vec<f64>,
    /// What the objective would gain for each unit of each constraint's bound.
    pub prices: Vec<f64>,
}

/// Maximises the sum of the variables times their `gains`, with none below 0. It is `None` if
/// there is no maximum, or none is reached.
pub fn maximise(gains: &[f64], constraints: Vec<Constraint>) -> Option<Optimum> {
    let variables = gains.len() + constraints.len();
    let mut tableau = Tableau {
        at_zero: (0..gains.len()).collect(),
        basic: (gains.len()..variables).collect(),
        objective: Constraint { coefficients: gains.to_vec(), bound: 0.0 },
        rows: constraints,
    };
    for _ in 0..PIVOTS_PER_VARIABLE * variables {
        let Some(column) = tableau.steepest_column() else { return Some(tableau.optimum()) };
        tableau.pivot(tableau.tightest_row(column)?, column);
    }
    None
}

/// A vertex. Each row gives a basic variable as its bound, less its sum over those at zero.
/// The constraints' slacks are variables too, numbered after the program's own.
struct Tableau {
    at_zero: Vec<usize>,
    basic: Vec<usize>,
    objective: Constraint,
    rows: Vec<Constraint>,
}

impl Tableau {
    fn steepest_column(&self) -> Option<usize> {
        let gains = self.objective.coefficients.iter().enumerate().filter(|gain| *gain.1 > NOISE);
        gains.max_by(|a, b| a.1.total_cmp(b.1)).map(|gain| gain.0)
    }

    /// The row whose variable reaches 0 first, as that of `column` rises.
    fn tightest_row(&self, column: usize) -> Option<usize> {
        let rows = self.rows.iter().enumerate().filter(|row| row.1.coefficients[column] > NOISE);
        let room = rows.map(|(index, row)| (index, row.bound.max(0.0) / row.coefficients[column]));
        room.min_by(|a, b| a.1.total_cmp(&b.1)).map(|row| row.0)
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let (before, rest) = self.rows.split_at_mut(row);
        let (pivot, after) = rest.split_first_mut().expect("the row is in the tableau");
        let scale = std::mem::replace(&mut pivot.coefficients[column], 1.0).recip();
        pivot.coefficients.iter_mut().for_each(|coefficient| *coefficient *= scale);
        pivot.bound *= scale;
        for other in before.iter_mut().chain(after).chain([&mut self.objective]) {
            let factor = std::mem::take(&mut other.coefficients[column]);
            if factor != 0.0 {
                other.subtract(factor, pivot);
            }
        }
        std::mem::swap(&mut self.basic[row], &mut self.at_zero[column]);
    }

    fn optimum(&self) -> Optimum {
        let own = self.at_zero.len();
        let (mut values, mut prices) = (vec![0.0; own], vec![0.0; self.rows.len()]);
        for (&variable, row) in self.basic.iter().zip(&self.rows) {
            if variable < own {
                values[variable] = row.bound;
            }
        }
        for (&variable, gain) in self.at_zero.iter().zip(&self.objective.coefficients) {
            if variable >= own {
                prices[variable - own] = -gain;
            }
        }
        Optimum { values, prices }
    }
}

impl Constraint {
    fn subtract(&mut self, factor: f64, other: &Self) {
        for (ours, theirs) in self.coefficients.iter_mut().zip(&other.coefficients) {
            *ours -= factor * theirs;
        }
        self.bound -= factor * other.bound;
    }
}
