//! What each player did with the first round of betting.

use super::Deed;
use crate::eval::SeatSet;
use crate::table::Betting;

/// The seats of which each statement is true.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    pub decided: SeatSet,
    pub vpip: SeatSet,
    pub pfr: SeatSet,
    pub three_bet: SeatSet,
    /// It had a turn after just one raise, and could raise again.
    pub could_three_bet: SeatSet,
    raises: usize,
}

impl Habits {
    /// Counts the turn of `seat`, which `betting` has not yet seen.
    pub fn count(&mut self, betting: &Betting, seat: usize, deed: Deed) {
        let mark =
            |seats: &mut SeatSet, is_so: bool| *seats = *seats | SeatSet(u64::from(is_so) << seat);
        let (is_raise, faces_one) = (matches!(deed, Deed::Raise(_)), self.raises == 1);
        mark(&mut self.decided, betting.able().contains(seat));
        mark(&mut self.vpip, is_raise || matches!(deed, Deed::Call(1..)));
        mark(&mut self.pfr, is_raise);
        mark(&mut self.three_bet, faces_one && is_raise);
        mark(&mut self.could_three_bet, faces_one && (is_raise || betting.raises(seat).is_ok()));
        self.raises += usize::from(is_raise);
    }
}
