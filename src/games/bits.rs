use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A machine word, read as a set of squares. Each game numbers its squares in its own way.
pub trait Bits:
    Copy
    + Eq
    + Debug
    + Send
    + Sync
    + 'static
    + From<u8>
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
{
    /// The empty set.
    const NONE: Self;

    /// The set of one square.
    fn only(square: u8) -> Self;

    /// How many squares it holds.
    fn count(self) -> u32;

    /// Its lowest square.
    fn lowest(self) -> u8;

    /// All of it but its lowest square.
    fn without_lowest(self) -> Self;

    /// Whether it holds any square.
    #[inline]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// Whether it holds two squares or more.
    #[inline]
    fn several(self) -> bool {
        self.without_lowest().any()
    }

    /// Whether it holds `square`.
    #[inline]
    fn has(self, square: u8) -> bool {
        (self & Self::only(square)).any()
    }

    /// Every square moved along by `offset`.
    #[inline]
    #[must_use]
    fn shifted(self, offset: i8) -> Self {
        if offset < 0 {
            self >> offset.unsigned_abs()
        } else {
            self << offset.unsigned_abs()
        }
    }

    /// Its squares, from the lowest up.
    #[inline]
    fn squares(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let square = self.any().then(|| self.lowest())?;
            self = self.without_lowest();
            Some(square)
        })
    }
}

macro_rules! words_are_bits {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            const NONE: Self = 0;

            #[inline]
            fn only(square: u8) -> Self {
                Self::wrapping_shl(1, square.into())
            }

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn lowest(self) -> u8 {
                self.trailing_zeros() as u8
            }

            #[inline]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}
words_are_bits!(u32, u64, u128);

/// The sizes of four sets, added up. A plain x86-64 build has no instruction that counts bits, so
/// the sets are first added square by square, which leaves two counts to make and a rare third.
#[inline]
pub(super) fn count_four<B: Bits>([a, b, c, d]: [B; 4]) -> u32 {
    let ones = a ^ b ^ c ^ d;
    let twos = a & b ^ c & d ^ (a ^ b) & (c ^ d);
    let fours = a & b & c & d;
    let rare = if fours.any() { fours.count() } else { 0 };
    ones.count() + 2 * twos.count() + 4 * rare
}

/// Hashes the words of a position into one well-spread key, with a multiplication for each.
#[inline]
pub(super) fn hash_words(words: impl IntoIterator<Item = u64>) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    words.into_iter().fold(GOLDEN_RATIO, |key, word| {
        let [low, high] = halves(u128::from(key ^ word) * u128::from(GOLDEN_RATIO));
        low ^ high
    })
}

/// The low and the high half of a wide word.
#[inline]
pub(super) fn halves(wide: u128) -> [u64; 2] {
    [wide as u64, (wide >> 64) as u64]
}
