//! Whether the seats can all be dealt at once.
//!
//! A search can take for ever to prove that they cannot (nine players who each need an ace or a
//! king), so algebra decides. Give each card a random vector, and each seat the sum of the wedge
//! products of its holdings, with random factors. A repeated card makes a wedge product vanish, so
//! the product over all seats is zero when no deal exists, and otherwise only by an accident of
//! chance below 10⁻¹⁶. That product is a signed sum of Pfaffians, one for each subset of the seats.

use super::spot::Seat;
use crate::cards::CardSet;
use crate::rng::Rng;

const PRIME: u64 = (1 << 61) - 1;

fn add(a: u64, b: u64) -> u64 {
    let sum = a + b;
    if sum >= PRIME { sum - PRIME } else { sum }
}

fn sub(a: u64, b: u64) -> u64 {
    add(a, PRIME - b)
}

fn mul(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    add(product as u64 & PRIME, (product >> 61) as u64)
}

fn inverse(a: u64) -> u64 {
    let bits = (0..61).rev().map(|bit| (PRIME - 2) >> bit & 1 == 1);
    bits.fold(1, |power, bit| mul(mul(power, power), if bit { a } else { 1 }))
}

type Matrix = Vec<Vec<u64>>;

/// The Pfaffian of a skew matrix of even size, by elimination.
fn pfaffian(mut matrix: Matrix) -> u64 {
    let (size, mut result) = (matrix.len(), 1);
    for first in (0..size).step_by(2) {
        let second = first + 1;
        let Some(pivot) = (second..size).find(|&column| matrix[first][column] != 0) else {
            return 0;
        };
        if pivot != second {
            matrix.swap(second, pivot);
            matrix.iter_mut().for_each(|row| row.swap(second, pivot));
            result = sub(0, result);
        }
        result = mul(result, matrix[first][second]);
        let scale = inverse(matrix[first][second]);
        let (done, rest) = matrix.split_at_mut(second + 1);
        for row in rest {
            let (a, b) = (mul(row[first], scale), mul(row[second], scale));
            for column in second + 1..size {
                let change = sub(mul(a, done[second][column]), mul(b, done[first][column]));
                row[column] = add(row[column], change);
            }
        }
    }
    result
}

fn wedge_is_nonzero(seats: &[&Seat]) -> bool {
    let (size, mut rng) = (2 * seats.len(), Rng::new(0));
    let mut random = || rng.bits() % PRIME;
    let vectors: Matrix = (0..52).map(|_| (0..size).map(|_| random()).collect()).collect();
    let mut forms = vec![vec![vec![0; size]; size]; seats.len()];
    for (form, seat) in forms.iter_mut().zip(seats) {
        for holding in &seat.holdings {
            let cards: Vec<_> =
                holding.cards.iter().map(|card| &vectors[usize::from(card.index())]).collect();
            let factor = random();
            for (row, column) in
                (0..size).flat_map(|row| (0..size).map(move |column| (row, column)))
            {
                let term = mul(factor, mul(cards[0][row], cards[1][column]));
                form[row][column] = add(form[row][column], term);
                form[column][row] = sub(form[column][row], term);
            }
        }
    }
    let mut product = 0;
    for subset in 1..1u32 << seats.len() {
        let chosen = || forms.iter().enumerate().filter(|form| subset >> form.0 & 1 == 1);
        let entry =
            |row: usize, column: usize| chosen().fold(0, |sum, form| add(sum, form.1[row][column]));
        let term = pfaffian(
            (0..size).map(|row| (0..size).map(|column| entry(row, column)).collect()).collect(),
        );
        product =
            if subset.count_ones() % 2 == 0 { add(product, term) } else { sub(product, term) };
    }
    product != 0
}

/// Whether the listed seats can each get a holding with no card twice. Random seats take whatever
/// is left.
pub fn can_all_be_dealt(seats: &[Seat]) -> bool {
    let mut listed: Vec<_> =
        seats.iter().filter(|seat| !seat.is_random && seat.patterns.is_none()).collect();
    listed.sort_by_key(|seat| seat.holdings.len());
    let first_fit = listed.iter().try_fold(CardSet::EMPTY, |used, seat| {
        seat.holdings.iter().find(|holding| !holding.cards.overlaps(used)).map(|h| used | h.cards)
    });
    first_fit.is_some() || wedge_is_nonzero(&listed)
}

#[cfg(test)]
mod tests {
    use super::super::spot::Candidate;
    use super::*;
    use crate::cards::Rank;

    fn by_search(seats: &[Seat], used: CardSet) -> bool {
        let Some((seat, rest)) = seats.split_first() else { return true };
        seat.holdings.iter().any(|h| !h.cards.overlaps(used) && by_search(rest, used | h.cards))
    }

    #[test]
    fn the_algebra_agrees_with_a_search() {
        let pairs = CardSet::from_rank_up(Rank::new(10).unwrap()).subsets(2);
        let (mut rng, mut answers) = (Rng::new(3), [0; 2]);
        for _ in 0..1500 {
            let mut seats = vec![Seat::default(); 2 + rng.below(5)];
            for seat in &mut seats {
                let cards = (0..=rng.below(6)).map(|_| pairs[rng.below(pairs.len())]);
                seat.holdings = cards.map(|cards| Candidate { cards, weight: 1.0 }).collect();
            }
            let expected = by_search(&seats, CardSet::EMPTY);
            assert_eq!(wedge_is_nonzero(&seats.iter().collect::<Vec<_>>()), expected);
            answers[usize::from(expected)] += 1;
        }
        assert!(answers.iter().all(|&count| count > 300), "{answers:?}");
    }
}
