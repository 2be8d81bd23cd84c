//! How squares are numbered.
//!
//! No piece ever changes colour of square, so each colour has half of a `u128` to itself. Within a
//! half, a diagonal step is a shift by 5 or 6, and unused bits keep it from wrapping round.

use crate::games::Square;

pub(super) const SIZE: u8 = 9;
/// The length of a rank with its two unused squares.
const STRIDE: u8 = SIZE + 2;

/// The four diagonals, as what a step adds to a cell. Each is the reverse of its mirror in the list.
pub const DIAGONALS: [i8; 4] = [-6, 5, -5, 6];

/// The cell of e5.
pub const CENTRE: u8 = cell(Square { file: 4, rank: 4 });

/// Every cell of the board.
pub const CELLS: u128 = {
    let mut all = 0;
    let mut index = 0;
    while index < SIZE * SIZE {
        all |= 1 << nth_cell(index);
        index += 1;
    }
    all
};

/// Room for a tower on each square and a spare for cells off the board, in whole words. That keeps
/// a position within 128 bytes, which are copied without a call.
pub(super) const SLOTS: usize = 88;

/// Where the tower on a cell is kept.
#[inline]
pub(super) fn slot(cell: u8) -> usize {
    static SLOT_OF: [u8; 256] = {
        let mut slots = [SIZE * SIZE; 256];
        let mut index = 0;
        while index < SIZE * SIZE {
            slots[nth_cell(index) as usize] = index;
            index += 1;
        }
        slots
    };
    SLOT_OF[usize::from(cell)].into()
}

const fn nth_cell(index: u8) -> u8 {
    let (file, rank) = (index % SIZE, index / SIZE);
    cell(Square { file, rank })
}

/// The number of a square.
pub const fn cell(square: Square) -> u8 {
    let index = square.rank * STRIDE + square.file;
    index / 2 + index % 2 * 64
}

/// The name of a cell.
pub const fn square(cell: u8) -> Square {
    let index = cell % 64 * 2 + cell / 64;
    Square {
        file: index % STRIDE,
        rank: index / STRIDE,
    }
}

/// The next cell along the diagonal numbered `way`. It may be off the board.
#[inline]
pub(super) fn beyond(cell: u8, way: u8) -> u8 {
    cell.wrapping_add_signed(DIAGONALS[usize::from(way % 4)])
}

/// The diagonal that leads back along `way`.
#[inline]
pub(super) fn reverse(way: u8) -> u8 {
    3 - way
}
