//! The squares that pieces attack. A square's number is 8 × rank + file.

use super::Role;
use crate::games::{Bits, Side, Square};

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;

/// The ranks on which pawns promote.
pub const END_RANKS: u64 = 0xff00_0000_0000_00ff;

/// The squares of a1's colour.
pub const DARK: u64 = 0xaa55_aa55_aa55_aa55;

/// The number of a square.
pub fn number(square: Square) -> u8 {
    square.rank * 8 + square.file
}

/// The name of a square.
pub fn square(number: u8) -> Square {
    Square {
        file: number % 8,
        rank: number / 8,
    }
}

/// The file that a square is on.
#[inline]
pub const fn file(square: u8) -> u64 {
    FILE_A << (square % 8)
}

/// The file and the rank that a square is on, without the square itself.
#[inline]
pub const fn cross(square: u8) -> u64 {
    file(square) ^ 0xff << (square & 56)
}

/// The two diagonals through each square, without the square itself.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut index = 0;
    while index < 64 * 64 {
        let (one, other) = (index / 64, index % 64);
        if one != other && (one % 8usize).abs_diff(other % 8) == (one / 8).abs_diff(other / 8) {
            diagonals[one][((one % 8 < other % 8) == (one < other)) as usize] |= 1 << other;
        }
        index += 1;
    }
    diagonals
};

/// The diagonals that a square is on, without the square itself.
#[inline]
pub fn saltire(square: u8) -> u64 {
    let [falling, rising] = DIAGONALS[usize::from(square % 64)];
    falling | rising
}

/// The squares between two that share a rank, a file or a diagonal.
#[inline]
pub fn between(one: u8, other: u8) -> u64 {
    let line = if cross(one).has(other) {
        cross(one) & cross(other)
    } else {
        saltire(one) & saltire(other)
    };
    line & (u64::MAX << one ^ u64::MAX << other)
}

/// The squares one file nearer to the a-file.
#[inline]
pub const fn west(pieces: u64) -> u64 {
    (pieces & !FILE_A) >> 1
}

/// The squares one file nearer to the h-file.
#[inline]
pub const fn east(pieces: u64) -> u64 {
    (pieces & !FILE_H) << 1
}

/// The squares one rank further on for `side`. No pawn stands where this would wrap round.
#[inline]
pub fn ahead(side: Side, pieces: u64) -> u64 {
    pieces.rotate_left(8 + 48 * side as u32)
}

/// What some pawns of `side` attack.
#[inline]
pub fn by_pawns(side: Side, pawns: u64) -> u64 {
    ahead(side, west(pawns) | east(pawns))
}

/// What some pieces of a kind that leaps attack: nothing, for the other kinds.
#[inline]
pub const fn by_leapers(role: Role, pieces: u64) -> u64 {
    let one = west(pieces) | east(pieces);
    let two = (pieces & !(FILE_A | FILE_A << 1)) >> 2 | (pieces & !(FILE_H | FILE_H >> 1)) << 2;
    match role {
        Role::Fers => one << 8 | one >> 8,
        Role::Elephant => two << 16 | two >> 16,
        Role::Horse => one << 16 | one >> 16 | two << 8 | two >> 8,
        Role::Negus => one | (one | pieces) << 8 | (one | pieces) >> 8,
        Role::Pawn | Role::Castle | Role::Bishop | Role::Queen => 0,
    }
}

static LEAPS: [[u64; 64]; 8] = {
    let mut leaps = [[0; 64]; 8];
    let mut index = 0;
    while index < 8 * 64 {
        leaps[index / 64][index % 64] = by_leapers(Role::ALL[index / 64], 1 << (index % 64));
        index += 1;
    }
    leaps
};

/// What one piece of a kind that leaps attacks.
#[inline]
pub fn by_leaper(role: Role, square: u8) -> u64 {
    LEAPS[role as usize][usize::from(square % 64)]
}

/// A castle's attacks along a rank, for each file and each filling of the six inner squares.
static ALONG_RANK: [[u8; 64]; 8] = {
    let mut attacks = [[0; 64]; 8];
    let mut index = 0;
    while index < 8 * 64 {
        let (castle, occupied) = (1u8 << (index / 64), (index % 64 * 2) as u8);
        let rightwards = (occupied | castle).wrapping_sub(castle.wrapping_mul(2));
        let mirrored = castle.reverse_bits().wrapping_mul(2);
        let leftwards = (occupied | castle).reverse_bits().wrapping_sub(mirrored);
        attacks[index / 64][index % 64] = rightwards ^ leftwards.reverse_bits();
        index += 1;
    }
    attacks
};

/// What a piece attacks along a file or a diagonal. Subtracting it from the line's other pieces
/// flips the squares up to the first.
#[inline(always)]
fn along(line: u64, square: u8, occupied: u64) -> u64 {
    let (piece, others) = (u64::only(square), occupied & line);
    let up = others.wrapping_sub(piece);
    let down = others.swap_bytes().wrapping_sub(u64::only(square ^ 56));
    (up ^ down.swap_bytes()) & line
}

/// What a castle attacks.
#[inline]
pub fn by_castle(square: u8, occupied: u64) -> u64 {
    let inner = (occupied >> (square & 56) >> 1) % 64;
    let along_rank = u64::from(ALONG_RANK[usize::from(square % 8)][inner as usize]);
    along(file(square) ^ u64::only(square), square, occupied) | along_rank << (square & 56)
}

/// What a bishop attacks.
#[inline]
pub fn by_bishop(square: u8, occupied: u64) -> u64 {
    let [falling, rising] = DIAGONALS[usize::from(square % 64)];
    along(falling, square, occupied) | along(rising, square, occupied)
}

/// What any piece but a pawn attacks.
#[inline(always)]
pub fn by_piece(role: Role, square: u8, occupied: u64) -> u64 {
    match role {
        Role::Castle => by_castle(square, occupied),
        Role::Bishop => by_bishop(square, occupied),
        Role::Queen => by_castle(square, occupied) | by_bishop(square, occupied),
        _ => by_leaper(role, square),
    }
}
