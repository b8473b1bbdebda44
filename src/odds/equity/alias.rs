//! A weighted draw in constant time (Walker's alias method).

use std::hint::select_unpredictable;

use crate::rng::Rng;

#[derive(Debug)]
pub struct Alias(Vec<(f64, usize)>);

impl Alias {
    pub fn new(weights: &[f64]) -> Self {
        let mean = weights.iter().sum::<f64>() / weights.len() as f64;
        let mut slots: Vec<_> =
            weights.iter().zip(0..).map(|(weight, n)| (weight / mean, n)).collect();
        let (mut light, mut heavy): (Vec<_>, Vec<_>) =
            (0..slots.len()).partition(|&n| slots[n].0 < 1.0);
        while let (Some(small), Some(&large)) = (light.pop(), heavy.last()) {
            slots[small].1 = large;
            slots[large].0 -= 1.0 - slots[small].0;
            if slots[large].0 < 1.0 {
                light.extend(heavy.pop());
            }
        }
        let is_even = weights.iter().all(|&weight| weight == 1.0);
        Self(if is_even { Vec::new() } else { slots })
    }

    /// One of its `count` places.
    #[inline]
    pub fn draw(&self, count: usize, rng: &mut Rng) -> usize {
        let slot = rng.below(count);
        match self.0.get(slot) {
            Some(&(keep, other)) => select_unpredictable(rng.fraction() < keep, slot, other),
            None => slot,
        }
    }
}
