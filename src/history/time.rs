//! When a hand began, by the clock of its record.

use serde::{Deserialize, Serialize};

use crate::error::{Result, refuse};

/// The year, month, day, hour, minute and second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Time(pub [u32; 6]);

impl Time {
    /// Refuses one that no calendar or clock shows.
    pub fn check(self) -> Result<()> {
        let [year, month, day, hour, minute, second] = self.0;
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let days = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        let is_date = (1..=9999).contains(&year) && (1..=days).contains(&day);
        if !is_date || hour > 23 || minute > 59 || second > 59 {
            refuse!(Parse, "there is no time {year}/{month}/{day} {hour}:{minute:02}:{second:02}");
        }
        Ok(())
    }

    /// The seconds since 1970 began on the same clock.
    pub fn seconds(self) -> i64 {
        const DAYS_TO_1970: i64 = 719_469;
        let [year, month, day, hour, minute, second] = self.0.map(i64::from);
        // Counted from March, a year ends with its leap day.
        let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
        let leap_days = year / 4 - year / 100 + year / 400;
        let days = 365 * year + leap_days + (153 * month + 2) / 5 + day - DAYS_TO_1970;
        ((days * 24 + hour) * 60 + minute) * 60 + second
    }
}
