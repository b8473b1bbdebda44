//! What a hand would have paid on average, from the moment that its betting ended.

use super::History;
use super::money::unit;
use crate::cards::CardSet;
use crate::error::Result;
use crate::odds::Contest;
use crate::parallel::Job;

impl History {
    /// The cards and the pots after the last bet, if known hands then had only cards to wait for.
    fn contest(&self) -> Option<Contest> {
        let (record, end, live) = (&self.record, &self.end, self.end.betting.live());
        let round = end.all_in_round.filter(|&round| round < record.last_round())?;
        if !self.is_paid || !live.has_several() || record.variant.has_draws() {
            return None;
        }
        let (held, laid) = (record.hand_size(round), record.board_size(round));
        let hands: Vec<_> = (0..record.seats.len()).map(|it| end.hands[it].part(0..held)).collect();
        let board = end.board().part(0..laid);
        let in_play = live.iter().fold(board.set(), |all, seat| all | hands[seat].set());
        let has_one_start = end.boards.iter().all(|other| other.part(0..laid) == board);
        if in_play.len() != laid + held * live.len() || !has_one_start {
            return None;
        }
        let seen = hands.iter().fold(CardSet::EMPTY, |all, hand| all | hand.set()) | in_play;
        let (deck, dealt) =
            (record.rules.deck(), hands.iter().map(|hand| hand.len()).sum::<usize>());
        let stock = deck.len().checked_sub(dealt + laid)?;
        let (own_to_come, board_to_come) = record.variant.to_come(round, live.len(), stock)?;
        let whole = end.betting.pots().map(|pot| pot.amount as f64).sum::<f64>();
        let kept = 1.0 - self.rake as f64 / whole;
        let pots = end.betting.pots().map(|pot| (kept * pot.amount as f64, pot.seats)).collect();
        let (hands, board) = (hands.iter().map(|hand| hand.cards()).collect(), board.cards());
        let (rules, unseen) = (record.rules, deck - seen);
        Some(Contest { rules, hands, board, unseen, own_to_come, board_to_come, pots })
    }

    /// Each seat's expected gain in whole chips, or `None` where that is just its net.
    pub fn all_in_net(&self, job: &Job) -> Result<Option<Vec<f64>>> {
        let Some(contest) = self.contest() else { return Ok(None) };
        let (record, end) = (&self.record, &self.end);
        // Seeded by the cards, so that the same hand gives the same answer.
        let means = contest.winnings(job, contest.unseen.bits())?.means.into_iter().enumerate();
        let staked = |seat| (end.put_in[seat] - end.returned(record, seat)) as f64;
        let chip = unit(record.decimals) as f64;
        Ok(Some(means.map(|(seat, won)| (won - staked(seat)) / chip).collect()))
    }
}
