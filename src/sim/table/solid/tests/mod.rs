//! `solid` wins, and plays by the rules. `docs/solid.md` says how to run the large measurement.

mod duplicate;
mod rivals;

use std::sync::Arc;

use super::keeping::keep;
use super::{choose, decide};
use crate::cards::parse_cards;
use crate::eval::Rules;
use crate::language::Language;
use crate::rng::Rng;
use crate::sim::table::TableStrategy;
use crate::table::{Amounts, Limit, Setup, Table, Terms, Variant};
use duplicate::{Player, Winnings, play};

const BUILT_IN: [(&str, Player); 3] = [
    ("random", |view| TableStrategy::Random.choose(view)),
    ("call", |view| TableStrategy::Call.choose(view)),
    ("maniac", |view| TableStrategy::Maniac.choose(view)),
];

fn terms(variant: Variant, seats: usize) -> Terms {
    Terms { variant, players: crate::poker::Players::Numbered(seats), ..Terms::default() }
}

#[test]
fn it_beats_the_built_in_players_in_every_variant() {
    for &variant in Variant::ALL {
        for (name, rival) in BUILT_IN {
            // Whole stacks change hands against these, which takes more deals to even out.
            let swings = name != "call" && variant.usual_limit() != Limit::Fixed;
            let deals = if swings { 1500 } else { 500 };
            let Winnings { mean, error } = play(terms(variant, 2), rival, deals, 1);
            assert!(mean > 3.0 * error, "{variant:?} against {name}: {mean:.0} ± {error:.0}");
        }
    }
}

#[test]
fn it_loses_to_no_simple_plan_in_holdem() {
    for (seats, deals) in [(2, 1500), (6, 400)] {
        for &(name, rival) in rivals::TUNED_ON.iter().chain(rivals::HELD_OUT) {
            let Winnings { mean, error } = play(terms(Variant::Holdem, seats), rival, deals, 1);
            assert!(mean > -2.0 * error, "{seats} seats, {name}: {mean:.0} ± {error:.0}");
        }
    }
}

/// Any variant and limit, up to a full table, with short and huge stacks, antes and straddles.
fn odd_terms(rng: &mut Rng) -> Terms {
    let variant = Variant::ALL[rng.below(Variant::ALL.len())];
    let asked = Rules::ALL[rng.below(Rules::ALL.len())];
    let rules = variant.rules(Some(asked)).or(variant.rules(None)).unwrap();
    let most = variant.max_players(rules);
    let seats = [2, 3, most, 2 + rng.below(most - 1)][rng.below(4)];
    let deepest = [3, 20, 300, crate::table::MAX_STACK as usize][rng.below(4)];
    let blinds: [&[i64]; 4] = [&[1, 2], &[1, 2, 4], &[0, 2], &[]];
    let blinds: Vec<_> = blinds[rng.below(4)].iter().copied().take(seats).collect();
    Terms {
        stacks: Amounts::Listed((0..seats).map(|_| 1 + rng.below(deepest) as i64).collect()),
        antes: Amounts::Each(rng.below(2) as i64 + i64::from(blinds.is_empty())),
        limit: Some(Limit::ALL[rng.below(3)]),
        rules: Some(rules),
        blinds,
        ..terms(variant, seats)
    }
}

#[test]
fn every_choice_is_legal_has_a_reason_and_ignores_the_hidden_cards() {
    let (mut rng, mut reasons) = (Rng::new(1), std::collections::HashSet::new());
    for seed in 0..700 {
        let mut table =
            Table::new(Arc::new(Setup::new(odd_terms(&mut rng)).unwrap()), seed).unwrap();
        let crowd = [choose, BUILT_IN[0].1, BUILT_IN[1].1, BUILT_IN[2].1][rng.below(4)];
        while let Some(seat) = table.turn() {
            let view = table.view(seat);
            if seat % 3 != 0 {
                table.act(crowd(&view)).unwrap();
                continue;
            }
            let (action, reason) = decide(&view);
            assert_eq!(decide(&view.sample(seed).unwrap().view(seat)), (action, reason));
            assert!(Language::all().all(|it| it.try_say(&reason.message()).is_some()));
            reasons.insert(reason.message().key);
            table.act(action).unwrap();
        }
    }
    assert_eq!(reasons.len(), 18, "not every reason came up: {reasons:?}");
}

#[test]
fn it_keeps_what_a_book_would() {
    for (rules, draws, hand, kept) in [
        (Rules::Standard, 1, "9s 9d Kh 4c 2s", "9s 9d"),
        (Rules::Standard, 1, "9s 9d 4h 4c As", "9s 9d 4h 4c"),
        (Rules::Standard, 1, "Ks 9s 5s 2s Ah", "Ks 9s 5s 2s"),
        (Rules::Standard, 1, "9s 8d 7h 6c Ks", "9s 8d 7h 6c"),
        (Rules::Standard, 1, "As 2d 3h 4c 5s", "As 2d 3h 4c 5s"),
        (Rules::DeuceToSeven, 3, "2s 3d 7h Kc As", "2s 3d 7h"),
        (Rules::DeuceToSeven, 3, "2s 3d 4h 5c 6s", "2s 3d 4h 5c"),
        (Rules::DeuceToSeven, 3, "2s 3s 4s 5s 7s", "2s 3s 4s 5s"),
        (Rules::DeuceToSeven, 3, "2s 3d 4h 7c Ts", "2s 3d 4h 7c"),
        (Rules::DeuceToSeven, 1, "2s 3d 4h 7c 9s", "2s 3d 4h 7c 9s"),
        (Rules::AceToFive, 1, "As 2s 3s 4s 5s", "As 2s 3s 4s 5s"),
        (Rules::Badugi, 3, "As 2s Ad 5h", "2s Ad 5h"),
        (Rules::Badugi, 3, "As 2c 3d Kh", "As 2c 3d"),
        (Rules::Badugi, 1, "As 2c 3d Kh", "As 2c 3d Kh"),
    ] {
        let set = |text| parse_cards(text).unwrap().set();
        assert_eq!(keep(rules, set(hand), draws), set(kept), "{hand} under {rules:?}");
    }
}

fn cell(Winnings { mean, error }: Winnings) -> String {
    format!(" {mean:+.0} ± {error:.0} |")
}

#[test]
#[ignore = "a measurement, which prints a table of docs/solid.md"]
fn measure_against_the_built_in_players() {
    for &variant in Variant::ALL {
        let cells = BUILT_IN.map(|(_, rival)| cell(play(terms(variant, 2), rival, 800, 2)));
        println!("| `{}` |{}", variant.name(), cells.concat());
    }
}

#[test]
#[ignore = "a measurement, which prints a table of docs/solid.md"]
fn measure_against_simple_plans() {
    for &(name, rival) in rivals::TUNED_ON.iter().chain(rivals::HELD_OUT) {
        let tables = [(2, 5000), (6, 2000)]
            .map(|(seats, deals)| cell(play(terms(Variant::Holdem, seats), rival, deals, 2)));
        println!("| {name} |{}", tables.concat());
    }
}
