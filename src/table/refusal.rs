//! Why an action is refused, and what is allowed instead.

use super::betting::Closed;
use super::state::Phase;
use super::{Chips, State};
use crate::error::Error;
use crate::language::{Message, message};

impl State {
    /// What the seat to act may do, as a clause.
    pub fn allowed(&self) -> Message {
        let options = self.options();
        let call = match self.phase {
            Phase::Over => return message!("table-may-deal"),
            Phase::Draw => return message!("table-may-discard", most = self.max_discard()),
            Phase::BringIn => message!("table-may-bring-in", chips = options.call),
            Phase::Bet if options.call == 0 => message!("table-may-check"),
            Phase::Bet => message!("table-may-call", chips = options.call),
        };
        let kind = if self.betting.is_unopened() { "bet" } else { "raise" };
        let fold = if options.can_fold { "yes" } else { "no" };
        let raise = match options.raise {
            None => return message!("table-may-not-raise", fold = fold, call = call),
            Some((least, most)) if least == most => {
                message!("table-raise-of", kind = kind, total = least)
            }
            Some((least, most)) => {
                message!("table-raise-between", kind = kind, least = least, most = most)
            }
        };
        message!("table-may-raise", fold = fold, call = call, raise = raise)
    }

    /// The error for an action that is refused for this reason.
    #[cold]
    pub(super) fn refusal(&self, why: Message) -> Error {
        message!("table-refusal", why = why, allowed = self.allowed()).into()
    }

    /// The error for an action that has no place in this phase, or is a fold of the bring-in.
    #[cold]
    pub(super) fn out_of_place(&self, is_discard: bool) -> Error {
        self.refusal(match self.phase {
            Phase::Over => message!("table-is-over"),
            Phase::Draw => message!("table-is-drawing"),
            _ if is_discard => message!("table-is-betting"),
            _ => message!("table-must-bring-in"),
        })
    }

    /// The error for a raise to `total`.
    #[cold]
    pub(super) fn wrong_raise(&self, total: Chips) -> Error {
        self.refusal(match self.betting.raises(self.turn) {
            Ok((least, _)) if total < least => message!("table-too-little", total = total),
            Ok(_) => message!("table-too-much", total = total),
            Err(Closed::TooFewChips) => message!("table-too-few-chips"),
            Err(Closed::Capped) => message!("table-capped", cap = self.setup.cap()),
            Err(Closed::NotReopened) => message!("table-not-reopened"),
            Err(Closed::NobodyToAnswer) => message!("table-nobody-to-answer"),
        })
    }
}
