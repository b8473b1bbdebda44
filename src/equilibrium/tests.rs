//! Merging suits against the same game with every run-out dealt.

use super::game::Game;
use super::*;
use crate::cards::parse_cards;
use crate::eval::Rules;
use crate::odds::Range;
use crate::odds::equity::symmetry::Symmetry;
use crate::parallel::Job;

fn spot(board: &str) -> Spot {
    let terms = Terms {
        board: parse_cards(board).unwrap(),
        ranges: ["AA,QJs,T8s:0.5", "TT,KQs"].map(|text| Range::parse(text).unwrap()),
        pot: 60,
        stack: 100,
        bets: Sizes::everywhere(vec![Size::Share(0.5)]),
        raises: Sizes::default(),
        rules: Rules::ShortDeck,
    };
    Spot::new(terms).unwrap()
}

#[test]
fn merging_suits_changes_no_value() {
    let job = Job::new(Some(1));
    for board in ["Ks9s6s", "Ks9s6d", "9s9h9d", "9s9h6d6c", "Ks9s7s6s"] {
        let spot = spot(board);
        // Longer runs part by rounding, as any two orders of summing do.
        let goal = Goal { target: 0.0, max_iterations: 3 };
        let none = Symmetry::keeping(Rules::ShortDeck, |_| false);
        let apart = Game::merging(&job, &spot, &[], none).unwrap().solve(&job, goal, &[]).unwrap();
        let merged = spot.solve(&job, goal, &[]).unwrap();
        assert!(merged.game.root.followers.len() < apart.game.root.followers.len(), "{board}");
        let (merged, apart) = (merged.figures, apart.figures);
        assert!((merged.first_ev - apart.first_ev).abs() < 1e-3, "{board}: {merged:?} {apart:?}");
        assert!((merged.exploitability - apart.exploitability).abs() < 1e-4, "{board}");
    }
}
