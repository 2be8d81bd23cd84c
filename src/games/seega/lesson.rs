//! The boards on which Seega is learnt. Their words are in `lesson.ftl`.

use crate::games::{AcceptedTurns, Drill};

#[rustfmt::skip]
pub(super) const LESSON: &[Drill] = &[
    Drill::opening("placing", "a1,c2").or(AcceptedTurns::PlayingOn),
    Drill::at("centre", "rg3/2g1r/1g1g1/r3g/g3r r place 0", "c2,e5").or(AcceptedTurns::Touching("c2")),
    Drill::at("stepping", "r3r/5/1r1r1/2g2/g3g g move 0", "c2-c3"),
    Drill::at("capturing", "3g1/grr2/5/1gr1g/r4 g move 0", "e2xd2"),
    Drill::at("several", "r1g1r/2r2/gr1rg/2g2/5 g move 0", "c2xc3"),
    Drill::at("run", "r1g2/2r2/5/1g1rg/4r g move 0", "b2xc2xc3"),
    Drill::at("stalemate", "rrrg1/rrg2/rg3/5/g4 g move 0", "a1-a2"),
    Drill::at("folk", "ggr2/rr3/2r2/5/5 g move 0", "pass").under("folk"),
    Drill::at("winning", "5/1gr2/3g1/5/r3g g move 0", "d3xd4"),
];
