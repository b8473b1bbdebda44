//! What AVX2 and AVX-512 do alike, in one definition over the two sets of intrinsics.

/// Calls intrinsics that touch no memory.
macro_rules! intrinsics {
    ($calls:expr) => {
        // SAFETY: a lane type is only used once its features are known to be there.
        unsafe { $calls }
    };
}

pub const BITS_IN_NIBBLE: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
pub const NIBBLE_REVERSED: [u8; 16] = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];
pub const BYTES_SWAPPED: [u8; 16] = [1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14];
pub const BIT_IN_BYTE: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

/// For each width, sets two neighbouring rows side by side, so many cards at a time.
const fn side_by_side(together: usize) -> [[u8; 16]; 8] {
    const GIVES_ZERO: u8 = 0x80;
    let (mut places, mut entry) = ([[GIVES_ZERO; 16]; 8], 0);
    while entry < 8 * 16 {
        let (width, row, card) = (entry / 16, entry / 8 % 2, entry % 8);
        if card < width {
            let place = (card / together * 2 + row) * together + card % together;
            places[width][place] = (row * width + card) as u8;
        }
        entry += 1;
    }
    places
}
pub static CARD_BY_CARD: [[u8; 16]; 8] = side_by_side(1);
pub static PAIR_BY_PAIR: [[u8; 16]; 8] = side_by_side(2);

macro_rules! operator {
    ([$($generics:tt)*] $name:ty, $operator:ident, $method:ident, $intrinsic:ident) => {
        impl<$($generics)*> std::ops::$operator for $name {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(intrinsics!($intrinsic(self.0, other.0)))
            }
        }
    };
    ([$($generics:tt)*] $name:ty, $operator:ident<u32>, $method:ident, $intrinsic:ident) => {
        impl<$($generics)*> std::ops::$operator<u32> for $name {
            type Output = Self;
            #[inline(always)]
            fn $method(self, count: u32) -> Self {
                Self(intrinsics!($intrinsic(self.0, _mm_cvtsi32_si128(count as i32))))
            }
        }
    };
}

/// Implements `Lanes` from a type's intrinsics, and from the methods that are its own. The type
/// also has `spaced`, which reads each 128 bits so many bytes after the last.
macro_rules! lanes {
    (
        [$($generics:tt)*] $name:ty, $width:literal,
        $add:ident, $sub:ident, $mul:ident, $mul_high:ident, $max:ident, $min:ident,
        $and:ident, $or:ident, $xor:ident, $shl:ident, $shr:ident,
        $splat:ident, $splat_128:ident, $shuffle:ident, $add_products:ident,
        $sub_bytes:ident, $min_bytes:ident, $max_bytes:ident, $equal_bytes:ident,
        $low_8:ident, $high_8:ident, $low_16:ident, $high_16:ident,
        $low_32:ident, $high_32:ident, $low_64:ident, $high_64:ident;
        $($own:tt)*
    ) => {
        operator!([$($generics)*] $name, Add, add, $add);
        operator!([$($generics)*] $name, Sub, sub, $sub);
        operator!([$($generics)*] $name, Mul, mul, $mul);
        operator!([$($generics)*] $name, BitAnd, bitand, $and);
        operator!([$($generics)*] $name, BitOr, bitor, $or);
        operator!([$($generics)*] $name, BitXor, bitxor, $xor);
        operator!([$($generics)*] $name, Shl<u32>, shl, $shl);
        operator!([$($generics)*] $name, Shr<u32>, shr, $shr);

        impl<$($generics)*> $name {
            /// `bytes` in every 128 bits.
            #[inline(always)]
            fn repeated(bytes: &[u8; 16]) -> Self {
                let bytes = read(bytes);
                Self(intrinsics!($splat_128(bytes)))
            }

            /// For each byte of `indexes`, that byte of the same 128 bits.
            #[inline(always)]
            fn shuffled(self, indexes: Self) -> Self {
                Self(intrinsics!($shuffle(self.0, indexes.0)))
            }

            /// Exchanges the rows and columns of the square of 32-bit words in each 128 bits.
            #[inline(always)]
            fn transposed([a, b, c, d]: [Self; 4]) -> [Self; 4] {
                intrinsics!({
                    let (ab, cd) = ($low_32(a.0, b.0), $low_32(c.0, d.0));
                    let (upper_ab, upper_cd) = ($high_32(a.0, b.0), $high_32(c.0, d.0));
                    [
                        Self($low_64(ab, cd)),
                        Self($high_64(ab, cd)),
                        Self($low_64(upper_ab, upper_cd)),
                        Self($high_64(upper_ab, upper_cd)),
                    ]
                })
            }

            /// In each 128 bits, the entries of two of eight rows, from the row `first`.
            #[inline(always)]
            fn entries_of_two(rows: &[u8], width: usize, first: usize, order: &[u8; 16]) -> Self {
                let indexes = Self::spaced(&rows[first * width..], 8 * width);
                Self(intrinsics!($sub_bytes(Self::splat_bytes(entry_of(0)).0, indexes.0)))
                    .shuffled(Self::repeated(order))
            }

            /// The same for four rows: their first four cards, and then the rest, 32 bits to a card.
            #[inline(always)]
            fn entries_of_four(rows: &[u8], width: usize, first: usize) -> (Self, Self) {
                let a = Self::entries_of_two(rows, width, first, &vector::CARD_BY_CARD[width]);
                let b = Self::entries_of_two(rows, width, first + 2, &vector::CARD_BY_CARD[width]);
                intrinsics!((Self($low_16(a.0, b.0)), Self($high_16(a.0, b.0))))
            }

            #[inline(always)]
            fn count_ones_by_nibble(self) -> Self {
                let (nibbles, ones) = (Self::splat(0x0f0f), Self::splat(0x0101));
                let by_byte = (self & nibbles).look_up(&vector::BITS_IN_NIBBLE)
                    + ((self >> 4) & nibbles).look_up(&vector::BITS_IN_NIBBLE);
                Self(intrinsics!($add_products(by_byte.0, ones.0)))
            }

            #[inline(always)]
            fn swap_bytes(self) -> Self {
                self.shuffled(Self::repeated(&vector::BYTES_SWAPPED))
            }

            #[inline(always)]
            fn reverse_bits_by_nibble(self) -> Self {
                let (nibbles, reversed) = (Self::splat(0x0f0f), Self::repeated(&vector::NIBBLE_REVERSED));
                let low = (reversed << 4).shuffled(self & nibbles);
                (low | reversed.shuffled((self >> 4) & nibbles)).swap_bytes()
            }
        }

        impl<$($generics)*> Bytes for $name {
            #[inline(always)]
            fn entries_of_rows(rows: &[u8], width: usize) -> [Self; 4] {
                // With these bounds known, no read below needs a check of its own.
                let (rows, width) = (&rows[..7 * $width + 16], width % 8);
                let order = &vector::PAIR_BY_PAIR[width];
                Self::transposed([
                    Self::entries_of_two(rows, width, 0, order),
                    Self::entries_of_two(rows, width, 2, order),
                    Self::entries_of_two(rows, width, 4, order),
                    Self::entries_of_two(rows, width, 6, order),
                ])
            }

            #[inline(always)]
            fn columns_of_rows(rows: &[u8], width: usize) -> [Self; 7] {
                let (rows, width) = (&rows[..7 * Self::ROWS + 16], width % 8);
                let a = Self::entries_of_four(rows, width, 0);
                let b = Self::entries_of_four(rows, width, 4);
                let c = Self::entries_of_four(rows, width, $width);
                let d = Self::entries_of_four(rows, width, $width + 4);
                let [first, second, third, fourth] = Self::transposed([a.0, b.0, c.0, d.0]);
                let [fifth, sixth, seventh, _] = Self::transposed([a.1, b.1, c.1, d.1]);
                [first, second, third, fourth, fifth, sixth, seventh]
            }

            #[inline(always)]
            fn zip_bytes(self, high: Self) -> [Self; 2] {
                intrinsics!([Self($low_8(self.0, high.0)), Self($high_8(self.0, high.0))])
            }

            #[inline(always)]
            fn min_bytes(self, other: Self) -> Self {
                Self(intrinsics!($min_bytes(self.0, other.0)))
            }

            #[inline(always)]
            fn max_bytes(self, other: Self) -> Self {
                Self(intrinsics!($max_bytes(self.0, other.0)))
            }

            #[inline(always)]
            fn equal_bytes(self, other: Self) -> Self {
                Self(intrinsics!($equal_bytes(self.0, other.0)))
            }

            #[inline(always)]
            fn plus_products(self, a: Self, b: Self) -> Self {
                self + Self(intrinsics!($add_products(a.0, b.0)))
            }
        }

        impl<$($generics)*> Lanes for $name {
            const WIDTH: usize = $width;

            $($own)*

            #[inline(always)]
            fn splat(value: u16) -> Self {
                Self(intrinsics!($splat(value as i16)))
            }

            #[inline(always)]
            fn load(values: &[u16]) -> Self {
                Self(read(values))
            }

            #[inline(always)]
            fn load_words(words: &[u64]) -> Self {
                Self(read(words))
            }

            #[inline(always)]
            fn store(self, values: &mut [u16]) {
                write(self.0, values);
            }

            #[inline(always)]
            fn max(self, other: Self) -> Self {
                Self(intrinsics!($max(self.0, other.0)))
            }

            #[inline(always)]
            fn min(self, other: Self) -> Self {
                Self(intrinsics!($min(self.0, other.0)))
            }

            #[inline(always)]
            fn mul_high(self, other: Self) -> Self {
                Self(intrinsics!($mul_high(self.0, other.0)))
            }

            #[inline(always)]
            fn look_up(self, table: &[u8; 16]) -> Self {
                Self::repeated(table).shuffled(self)
            }

            #[inline(always)]
            fn bit(self) -> Self {
                let for_each_byte = (self * Self::splat(0x0101)) ^ Self::splat(0x0800);
                Self::repeated(&vector::BIT_IN_BYTE).shuffled(for_each_byte)
            }
        }
    };
}

pub(super) use {intrinsics, lanes, operator};
