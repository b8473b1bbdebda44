//! The reader on any text, and the silent engine against the one that reports.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::crush::{AnyGrid, Before, Setup, Turn};
use crate::rng::Rng;

const PIECES: &[&str] = &[
    "? ? ? ?\n",
    "? ~? X ?\n",
    "# 2| * 3+\n",
    "?",
    "~",
    "1",
    "3-",
    "0",
    "x",
    "#",
    " ",
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    "/",
    "\"",
    "“",
    "”",
    "name: ",
    "Moves=",
    "score,",
    "collect: ",
    "3 x 2",
    "99999999999999999999",
    "é",
    "\u{a0}",
    "\u{feff}",
    ":",
    "sep=",
    "note",
];

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(PIECES), 0..8).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_read_reads_back_and_can_be_played(above in text(), below in text()) {
        if let Ok(level) = format!("{above}\n? ? ? ?\n{below}").parse::<Level>() {
            prop_assert_eq!(&level.to_string().parse::<Level>()?, &level);
            prop_assert!(!Setup::on_level(level, None)?.start(1).legal_moves().is_empty());
        }
    }

    #[test]
    fn any_name_reads_back(name in text()) {
        let given = Settings { name: Some(name), ..Settings::default() };
        if let Ok(level) = Level::from_text("????", given) {
            prop_assert_eq!(level.to_string().parse::<Level>()?, level);
        }
    }
}

#[test]
fn a_turn_reports_what_the_game_played() {
    let rng = &mut Rng::new(1);
    for level in levels() {
        let mut game = Setup::on_level(level.clone(), None).unwrap().start(rng.bits());
        while let legal @ [_, ..] = &game.legal_moves()[..] {
            let (swap, before) = (legal[rng.below(legal.len())], game.before_move());
            assert!(matches!(before, Before::Level(..)));
            let turn = Turn::of(&before, swap).unwrap();
            assert_eq!(game.play(swap), Ok(turn.points));
            let Standing { grid, goals } = game.in_level().unwrap().standing();
            assert_eq!(turn.after(), &AnyGrid::Level(grid));
            assert_eq!(turn.waves.last().unwrap().goals, Some(goals));
        }
    }
}
