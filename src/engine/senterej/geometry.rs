//! Distances and regions of the board, for the evaluations.

use crate::games::{BySide, Side};

#[inline(always)]
pub fn distance(one: u8, other: u8) -> u32 {
    let (files, ranks) = ((one % 8).abs_diff(other % 8), (one / 8).abs_diff(other / 8));
    files.max(ranks).into()
}

#[inline(always)]
pub fn from_edge(line: u8) -> u32 {
    line.min(7 - line).into()
}

#[inline(always)]
pub fn far_half(side: Side) -> u64 {
    BySide([u64::MAX << 32, u64::MAX >> 32])[side]
}

/// The squares in front of some of `side`, to the end of their files.
#[inline(always)]
pub fn in_front(side: Side, squares: u64) -> u64 {
    let on = |squares: u64, by: u8| BySide([squares << by, squares >> by])[side];
    let spread = |squares, by| squares | on(squares, by);
    spread(spread(spread(on(squares, 8), 8), 16), 32)
}
