use crate::games::{Bits, Square};

/// A set of stations, in the smallest word that holds the board: `u32` for 5×5, `u64` for 7×7 and
/// `u128` for 9×9.
///
/// Each rank is followed by one unused bit, so that no step wraps round to the next.
pub trait Grid: Bits {
    /// The number of files, and of ranks.
    const SIZE: u8;
    /// Every station.
    const ALL: Self;
    /// How far a station is from the one above it.
    const STRIDE: u8 = Self::SIZE + 1;
    /// The centre.
    const CENTRE: u8 = Self::SIZE / 2 * (Self::STRIDE + 1);
    /// The four ways to step.
    const WAYS: [i8; 4] = [-1, -(Self::STRIDE as i8), Self::STRIDE as i8, 1];

    /// The number of a station.
    fn station(square: Square) -> u8 {
        square.rank * Self::STRIDE + square.file
    }

    /// The name of a station.
    fn square(station: u8) -> Square {
        Square {
            file: station % Self::STRIDE,
            rank: station / Self::STRIDE,
        }
    }

    /// Whatever is next to these stations, unused bits included.
    #[inline]
    #[must_use]
    fn neighbours(self) -> Self {
        self << 1 | self >> 1 | self << Self::STRIDE | self >> Self::STRIDE
    }
}

const fn stations(size: u8) -> u128 {
    let mut all = 0;
    let mut rank = 0;
    while rank < size {
        all |= ((1 << size) - 1) << (rank * (size + 1));
        rank += 1;
    }
    all
}

impl Grid for u32 {
    const SIZE: u8 = 5;
    const ALL: Self = stations(Self::SIZE) as Self;
}

impl Grid for u64 {
    const SIZE: u8 = 7;
    const ALL: Self = stations(Self::SIZE) as Self;
}

impl Grid for u128 {
    const SIZE: u8 = 9;
    const ALL: Self = stations(Self::SIZE);
}
