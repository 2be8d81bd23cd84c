//! The boards on which Kaseh is learnt. Their words are in `lesson.ftl`.

use crate::games::{AcceptedTurns, Drill};

#[rustfmt::skip]
pub(super) const LESSON: &[Drill] = &[
    Drill::opening("stepping", "c3-d4").or(AcceptedTurns::PlayingOn),
    Drill::at("prisoners", "r7r/9/9/9/9/9/2r6/1g7/4g4 g 0", "b2xd4"),
    Drill::at("jumps", "8r/9/2r6/9/2r6/9/2r6/1g7/4g4 g 0", "b2xd4xb6xd8"),
    Drill::at("freeing", "r7r/9/9/9/9/5[rgg]3/4g4/9/9 g 0", "e3xg5"),
    Drill::at("round", "8r/9/9/9/9/1r1r5/9/1[rr]1r5/2g6 g 0", "c1xa3xc5xe3xc1xa3"),
    Drill::at("centre", "r8/9/6r2/9/4g4/9/9/9/g8 g 0", "e5xh8"),
    Drill::at("kings", "R8/9/6r2/9/9/9/9/1G7/4g4 g 0", "b2xh8").under("kinged-scattered"),
    Drill::at("separation", "1r1r5/9/9/9/9/3r5/2g6/9/g3g4 g 0", "c3xe5").under("soldiers"),
    Drill::at("winning", "r8/1g7/9/3g5/9/9/9/9/9 g 0", "d6-c7"),
];
