//! The `holding` column of Hold'em, as the code points of numpy's fixed-width text.

use std::sync::OnceLock;

use crate::cards::{Card, Cards};
use crate::eval::Rules;

/// `AKs`.
const CLASS_WIDTH: usize = 3;

/// How many letters a holding has under `rules`.
pub fn width(rules: Rules) -> usize {
    // `As Kd Qh Jc`.
    if rules.plays_two_hole_cards() { 3 * rules.hole_size() - 1 } else { CLASS_WIDTH }
}

/// Where the class of two cards stands in [`classes`].
fn place(first: Card, second: Card) -> usize {
    let suited = usize::from(first.suit() == second.suit());
    first.rank().index() << 5 | second.rank().index() << 1 | suited
}

fn classes() -> &'static [[u32; CLASS_WIDTH]] {
    static CLASSES: OnceLock<Vec<[u32; CLASS_WIDTH]>> = OnceLock::new();
    CLASSES.get_or_init(|| {
        let mut classes = vec![[0; CLASS_WIDTH]; 13 << 5];
        for (first, second) in Card::all().flat_map(|a| Card::all().map(move |b| (a, b))) {
            let class = Cards::new([first, second]).ok().and_then(|cards| cards.holding());
            let letters = class.iter().flat_map(|class| class.chars());
            for (cell, letter) in classes[place(first, second)].iter_mut().zip(letters) {
                *cell = letter.into();
            }
        }
        classes
    })
}

/// Spells the hole cards of each seat: two by their class, and more as they were dealt.
pub fn write(rules: Rules, holes: &[Card], letters: &mut [u32]) {
    if rules.plays_two_hole_cards() {
        letters.fill(' '.into());
        let rows = letters.chunks_exact_mut(width(rules));
        for (row, hole) in rows.zip(holes.chunks_exact(rules.hole_size())) {
            for (spelling, card) in row.chunks_mut(3).zip(hole) {
                spelling[0] = card.rank().letter().into();
                spelling[1] = card.suit().letter().into();
            }
        }
    } else {
        let (rows, classes) = (letters.as_chunks_mut().0, classes());
        for (row, &[first, second]) in rows.iter_mut().zip(holes.as_chunks().0) {
            *row = classes[place(first, second)];
        }
    }
}
