//! Exact amounts. A hand counts in whole units of its last decimal place.

use std::fmt;

use crate::error::{Error, Result};
use crate::table::{Chips, MAX_STACK};

/// The most decimals of an amount. Further ones are rounded.
pub const MAX_DECIMALS: u8 = 8;
pub const CENTS: u8 = 2;

/// The most units in an amount. All that a full table can put in still adds up without overflow.
pub const MAX_UNITS: Chips = 100 * MAX_STACK;

/// So many `units` of the last of so many `decimals`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Money {
    pub units: Chips,
    pub decimals: u8,
}

pub fn too_large() -> Error {
    Error::Limit("an amount is limited to 10**15 chips, and to 17 digits with its decimals".into())
}

/// The units in one chip.
#[inline]
pub fn unit(decimals: u8) -> Chips {
    [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000][usize::from(decimals)]
}

impl Money {
    /// Reads digits with perhaps a point, and keeps the decimals that are not trailing zeros.
    pub fn read(text: &str) -> Result<Option<Self>> {
        let (mut units, mut decimals, mut is_rounded) = (0 as Chips, None, false);
        // Zeros after the point count only once another digit follows.
        let mut zeros = 0;
        let shifted = |units: Chips, places| units.saturating_mul(unit(places));
        for (place, byte) in text.bytes().enumerate() {
            let digit = Chips::from(byte.wrapping_sub(b'0'));
            match (byte, decimals) {
                (b'.', None) if place > 0 => decimals = Some(0),
                (b'0'..=b'9', None) => units = units.saturating_mul(10).saturating_add(digit),
                (b'0'..=b'9', Some(_)) if is_rounded => {}
                (b'0'..=b'9', Some(kept)) if kept + zeros == MAX_DECIMALS => {
                    is_rounded = true;
                    if digit >= 5 {
                        (units, decimals) =
                            (shifted(units, zeros).saturating_add(1), Some(MAX_DECIMALS));
                    }
                }
                (b'0', Some(_)) => zeros += 1,
                (b'1'..=b'9', Some(kept)) => {
                    units = shifted(units, zeros + 1).saturating_add(digit);
                    (decimals, zeros) = (Some(kept + zeros + 1), 0);
                }
                _ => return Ok(None),
            }
        }
        if units == Chips::MAX {
            return Err(too_large());
        }
        Ok((!text.is_empty()).then(|| Self { units, decimals: decimals.unwrap_or(0) }.trimmed(0)))
    }

    /// It in the units of so many `decimals`, which are no fewer than its own.
    #[inline]
    pub fn in_units(self, decimals: u8) -> Result<Chips> {
        // With two decimals or more, the limit on the digits is the stricter.
        let most = if decimals < CENTS { MAX_STACK * unit(decimals) } else { MAX_UNITS };
        let units = self.units.checked_mul(unit(decimals - self.decimals));
        units.filter(|units| (-most..=most).contains(units)).ok_or_else(too_large)
    }

    /// Without trailing zeros, down to the `least` decimals.
    #[must_use]
    pub fn trimmed(mut self, least: u8) -> Self {
        while self.decimals > least && self.units % 10 == 0 {
            (self.units, self.decimals) = (self.units / 10, self.decimals - 1);
        }
        self
    }

    /// The nearest float.
    pub fn float(self) -> f64 {
        self.units as f64 / unit(self.decimals) as f64
    }
}

impl fmt::Display for Money {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, unit) = (self.units.unsigned_abs(), unit(self.decimals).unsigned_abs());
        write!(out, "{}{}", if self.units < 0 { "-" } else { "" }, size / unit)?;
        match usize::from(self.decimals) {
            0 => Ok(()),
            decimals => write!(out, ".{:0decimals$}", size % unit),
        }
    }
}
