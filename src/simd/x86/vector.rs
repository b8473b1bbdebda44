//! What AVX2 and AVX-512 do alike, in one definition over the two sets of intrinsics.

use bytemuck::{Pod, must_cast_slice, must_cast_slice_mut, pod_read_unaligned};

/// Calls intrinsics that touch no memory.
macro_rules! intrinsics {
    ($calls:expr) => {
        // SAFETY: a lane type is only used once its features are known to be there.
        unsafe { $calls }
    };
}

/// The vector at the start of `values`.
#[inline(always)]
pub fn read<V: Pod, T: Pod>(values: &[T]) -> V {
    pod_read_unaligned(&must_cast_slice(values)[..size_of::<V>()])
}

/// Writes a vector at the start of `values`.
#[inline(always)]
pub fn write<V: Pod, T: Pod>(vector: V, values: &mut [T]) {
    must_cast_slice_mut::<T, u8>(values)[..size_of::<V>()]
        .copy_from_slice(must_cast_slice(&[vector]));
}

pub const BITS_IN_NIBBLE: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
pub const NIBBLE_REVERSED: [u8; 16] = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];
pub const BYTES_SWAPPED: [u8; 16] = [1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14];
pub const BIT_IN_BYTE: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

/// `PICK[width][card]` widens that card of two neighbouring rows to 64 bits each.
pub static PICK: [[[u8; 16]; 7]; 8] = {
    const GIVES_ZERO: u8 = 0x80;
    let mut picks = [[[GIVES_ZERO; 16]; 7]; 8];
    let mut entry = 0;
    while entry < 8 * 7 {
        let (width, card) = (entry / 7, entry % 7);
        picks[width][card][0] = card as u8;
        picks[width][card][8] = (width + card) as u8;
        entry += 1;
    }
    picks
};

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
/// also has `sets_of_quarter`, which reads as many rows as a vector has 64-bit words.
macro_rules! lanes {
    (
        [$($generics:tt)*] $name:ty, $width:literal,
        $add:ident, $sub:ident, $mul:ident, $mul_high:ident, $max:ident, $min:ident,
        $and:ident, $or:ident, $xor:ident, $shl:ident, $shr:ident,
        $splat:ident, $splat_128:ident, $shuffle:ident, $add_bytes:ident;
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

            /// For each byte with a card's index, its place in a set: suit * 16 + rank.
            #[inline(always)]
            fn places(self) -> Self {
                ((self << 4) & Self::splat(0x3030)) | ((self >> 2) & Self::splat(0x0f0f))
            }

            #[inline(always)]
            fn count_ones_by_nibble(self) -> Self {
                let (nibbles, ones) = (Self::splat(0x0f0f), Self::splat(0x0101));
                let by_byte = (self & nibbles).look_up(&vector::BITS_IN_NIBBLE)
                    + ((self >> 4) & nibbles).look_up(&vector::BITS_IN_NIBBLE);
                Self(intrinsics!($add_bytes(by_byte.0, ones.0)))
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
                vector::write(self.0, values);
            }

            #[inline(always)]
            fn sets_of_rows(rows: &[u8], width: usize, sets: &mut [CardSet]) {
                let rows = &rows[..$width * width + crate::simd::ROW_SLACK];
                let sets = &mut sets[..$width];
                for first in [0, $width / 4, $width / 2, 3 * $width / 4] {
                    let quarter = Self::sets_of_quarter(&rows[first * width..], width);
                    vector::write(quarter.0, &mut sets[first..]);
                }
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
