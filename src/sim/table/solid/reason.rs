//! Why it acts as it does.

use crate::language::{Message, message};
use crate::table::Few;

/// All figures are shares, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Open { place: f32, width: f32 },
    FreeStart { width: f32 },
    WeakStart { width: f32 },
    Ahead { equity: f32, even: f32 },
    Behind { equity: f32, even: f32 },
    BringIn { equity: f32 },
    Value { equity: f32, called: f32 },
    Trap { equity: f32 },
    Bluff { equity: f32 },
    SemiBluff { equity: f32 },
    Check { equity: f32 },
    Call { equity: f32, price: f32 },
    Defend { equity: f32, price: f32 },
    Fold { equity: f32, price: f32 },
    Draw { kept: Few, thrown: Few, equity: f32 },
}

fn percent(share: f32) -> Message {
    message!("percent", number = (100.0 * share).round() as i64)
}

/// A message whose arguments are the variables of the same names, as percentages.
macro_rules! with_shares {
    ($key:literal, $($share:ident),*) => { message!($key, $($share = percent($share)),*) };
}

impl Reason {
    pub fn message(self) -> Message {
        match self {
            Self::Open { place, width } => {
                let place = place.max(0.01);
                with_shares!("solid-open", place, width)
            }
            Self::FreeStart { width } => with_shares!("solid-free-start", width),
            Self::WeakStart { width } => with_shares!("solid-weak-start", width),
            Self::Ahead { equity, even } => with_shares!("solid-ahead", equity, even),
            Self::Behind { equity, even } => with_shares!("solid-behind", equity, even),
            Self::BringIn { equity } => with_shares!("solid-bring-in", equity),
            Self::Value { equity, called } => with_shares!("solid-value", equity, called),
            Self::Trap { equity } => with_shares!("solid-trap", equity),
            Self::Bluff { equity } => with_shares!("solid-bluff", equity),
            Self::SemiBluff { equity } => with_shares!("solid-semi-bluff", equity),
            Self::Check { equity } => with_shares!("solid-check", equity),
            Self::Call { equity, price } => with_shares!("solid-call", equity, price),
            Self::Defend { equity, price } => with_shares!("solid-defend", equity, price),
            Self::Fold { equity, price } if percent(equity) != percent(price) && equity < price => {
                with_shares!("solid-fold", equity, price)
            }
            Self::Fold { equity, price } => with_shares!("solid-fold-close", equity, price),
            Self::Draw { kept, thrown, equity } => match (kept.len(), thrown.len()) {
                (_, 0) => with_shares!("solid-stand-pat", equity),
                (0, _) => with_shares!("solid-draw-all", equity),
                (_, count) => {
                    let (kept, equity) = (kept.to_string(), percent(equity));
                    message!("solid-draw", kept = kept, count = count, equity = equity)
                }
            },
        }
    }
}
