//! Each operation of each path against its definition on one lane.

use std::array::from_fn;

use super::*;
use crate::cards::Card;
use crate::rng::Rng;

struct CheckOperations(u64);

fn check<L: Lanes>(name: &str, got: L, expected: impl Fn(usize) -> u16) {
    let mut lanes = [0; MAX_LANES];
    got.store(&mut lanes);
    let expected: Vec<_> = (0..L::WIDTH).map(expected).collect();
    assert_eq!(lanes[..L::WIDTH], expected, "{name} on {} lanes", L::WIDTH);
}

impl Kernel for CheckOperations {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let mut rng = Rng::new(self.0);
        let words: [u64; MAX_LANES] = from_fn(|_| rng.bits());
        let a = words.map(|word| word as u16);
        let b = words.map(|word| (word >> if word >> 62 == 0 { 0 } else { 16 }) as u16);
        let (x, y, small) = (L::load(&a), L::load(&b), L::load(&a) & L::splat(15));
        let mask = |set: bool| if set { u16::MAX } else { 0 };
        let table = from_fn(|entry| entry as u8 * 17);

        check("add", x + y, |i| a[i].wrapping_add(b[i]));
        check("sub", x - y, |i| a[i].wrapping_sub(b[i]));
        check("mul", x * y, |i| a[i].wrapping_mul(b[i]));
        check("logic", (x & y) ^ (x | (y << 3)), |i| (a[i] & b[i]) ^ (a[i] | (b[i] << 3)));
        check("shr", x >> 5, |i| a[i] >> 5);
        check("equals", x.equals(y), |i| mask(a[i] == b[i]));
        check("exceeds", x.exceeds(y), |i| mask(a[i] as i16 > b[i] as i16));
        check("max", x.max(y), |i| (a[i] as i16).max(b[i] as i16) as u16);
        check("min", x.min(y), |i| (a[i] as i16).min(b[i] as i16) as u16);
        check("mul_high", x.mul_high(y), |i| (u32::from(a[i]) * u32::from(b[i]) / 65536) as u16);
        check("mul_high_by_even", (x >> 1).mul_high_by_even(b[0] & !1), |i| {
            (u32::from(a[i] >> 1) * u32::from(b[0] & !1) / 65536) as u16
        });
        check("gather", x.gather(&b), |i| b[usize::from(a[i]) % MAX_LANES]);
        check("look_up", small.look_up(&table), |i| a[i] % 16 * 17);
        let (mut wide, mut narrow) = (Lookup::EMPTY, Lookup::EMPTY);
        for entry in 0..16 {
            wide.set(entry.into(), entry * 4001);
            narrow.set(entry.into(), entry * 17);
        }
        check("pick", x.pick(&wide), |i| a[i] % 16 * 4001);
        check("pick_byte", x.pick_byte(&narrow), |i| a[i] % 16 * 17);
        check("select", x.exceeds(y).select(x, y), |i| (a[i] as i16).max(b[i] as i16) as u16);
        check("bit", small.bit(), |i| 1 << (a[i] % 16));
        check("count_ones", x.count_ones(), |i| a[i].count_ones() as u16);
        check("reverse_bits", x.reverse_bits(), |i| a[i].reverse_bits());
        check("lowest", x.lowest(), |i| 1u16.unbounded_shl(a[i].trailing_zeros()));
        check("load_words", L::load_words(&words), |i| (words[i / 4] >> (i % 4 * 16)) as u16);

        let sets = words.map(CardSet::from_bits);
        for (suit, masks) in L::load_sets(&sets).into_iter().enumerate() {
            check("load_sets", masks, |i| sets[i].suits()[suit]);
        }

        let bound = [52, 64, 256][rng.below(3)];
        let rows: Vec<_> = (0..ROWS_READ).map(|_| rng.below(bound) as u8).collect();
        for width in 0..=7 {
            let mut suits = [[0; MAX_LANES]; 4];
            for (masks, lanes) in L::load_rows(&rows, width).into_iter().zip(&mut suits) {
                masks.store(lanes);
            }
            for lane in 0..L::WIDTH {
                let row = rows[lane * width..][..width].iter();
                let cards: CardSet = row.filter_map(|&it| Card::from_index(it).ok()).collect();
                let loaded = suits.each_ref().map(|masks| masks[lane]);
                let size = loaded.iter().map(|mask| mask.count_ones() as usize).sum::<usize>();
                assert!(if cards.len() == width { loaded == cards.suits() } else { size < width });
            }
        }
    }
}

struct CheckBytes(u64);

type OnBytes = fn(u8, u8) -> u8;

impl ByteKernel for CheckBytes {
    type Output = ();

    #[inline(always)]
    fn run<B: Bytes>(self) {
        let mut rng = Rng::new(self.0);
        let bound = [4, 64, 256][rng.below(3)];
        let rows: Vec<_> = (0..ROWS_READ).map(|_| rng.below(bound) as u8).collect();
        for width in 0..=7 {
            let columns = B::columns_of_rows(&rows, width);
            let entry = |row: usize, column: usize| {
                rows[row * width..][..width].get(column).map_or(0, |&index| entry_of(index))
            };
            for column in 0..6 {
                let (x, y) = (columns[column], columns[column + 1]);
                let cases: [(_, _, OnBytes); 5] = [
                    ("columns_of_rows", x, |a, _| a),
                    ("min_bytes", x.min_bytes(y), u8::min),
                    ("max_bytes", x.max_bytes(y), u8::max),
                    ("equal_bytes", x.equal_bytes(y), |a, b| if a == b { u8::MAX } else { 0 }),
                    ("upper_bits", x.upper_bits(), |a, _| a / 4),
                ];
                for (name, got, expected) in cases {
                    for (first, lanes) in [0, B::WIDTH].into_iter().zip(got.zip_bytes(y)) {
                        check(name, lanes, |i| {
                            let (a, b) = (entry(first + i, column), entry(first + i, column + 1));
                            u16::from_le_bytes([expected(a, b), b])
                        });
                    }
                }
            }
        }
    }
}

struct CheckFloats(u64);

#[inline(always)]
fn stored(floats: impl Floats) -> [f32; FLOATS] {
    let mut block = Block::ZERO;
    floats.store(&mut block);
    block.0
}

impl Kernel for CheckFloats {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let mut rng = Rng::new(self.0);
        let rows: [Block; FLOATS] = from_fn(|_| Block(from_fn(|_| rng.bits() as i32 as f32 / 7.0)));
        let mut square = rows.each_ref().map(L::Floats::load);
        let (a, b, x, y) = (rows[0].0, rows[1].0, square[0], square[1]);
        assert_eq!(stored(x + y), from_fn(|i| a[i] + b[i]));
        assert_eq!(stored(x - y), from_fn(|i| a[i] - b[i]));
        assert_eq!(stored(x * y), from_fn(|i| a[i] * b[i]));
        assert_eq!(stored(x / y), from_fn(|i| a[i] / b[i]));
        assert_eq!(stored(x.max(y)), from_fn(|i| a[i].max(b[i])));
        assert_eq!(stored(x.min(y)), from_fn(|i| a[i].min(b[i])));
        let (zero, negative) = (L::Floats::splat(0.0), L::Floats::splat(-0.0));
        for second in [zero.max(negative), zero.min(negative)] {
            assert!(stored(second).iter().all(|lane| lane.is_sign_negative()));
        }
        assert!(stored(negative.min(zero)).iter().all(|lane| lane.is_sign_positive()));
        assert_eq!(stored(L::Floats::splat(a[0])), [a[0]; FLOATS]);
        L::Floats::transpose(&mut square);
        assert_eq!(square.map(stored), from_fn(|column| rows.map(|row| row.0[column])));
    }
}

#[test]
fn floats_round_as_single_ones_do_on_every_path() {
    for path in Path::available() {
        (0..50).for_each(|seed| path.run(CheckFloats(seed)));
    }
}

#[test]
fn every_operation_does_what_it_says_on_every_path() {
    for path in Path::available() {
        (0..200).for_each(|seed| path.run(CheckOperations(seed)));
        let on_bytes = (0..20).filter_map(|seed| path.run_on_bytes(CheckBytes(seed))).count();
        assert_eq!(on_bytes, if path.name() == "portable" { 0 } else { 20 });
    }
}
