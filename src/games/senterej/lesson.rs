//! The boards on which Senterej is learnt. Their words are in `lesson.ftl`.

use crate::games::{AcceptedTurns, Drill};

#[rustfmt::skip]
pub(super) const LESSON: &[Drill] = &[
    Drill::at("pieces", "1n1k2n1/8/8/4r3/8/5N2/4P3/R3K3 w", "f3e5"),
    Drill::at("fers", "1n1k2n1/8/8/4p3/3Q4/8/8/R3K2R w", "d4e5"),
    Drill::at("elephant", "rn1k4/8/8/5n2/4p3/3B4/8/4K2R w", "d3f5"),
    Drill::at("pawns", "1n6/4P3/1nk5/8/8/8/8/R3K2R w", "e7e8n"),
    Drill::opening("werera", "g1f3").or(AcceptedTurns::PlayingOn),
    Drill::opening("withdrawing", "withdraw:green").after(&["g1f3", "f3e5", "d7d6"]),
    Drill::opening("first-capture", "g1f3")
        .after(&["b1c3", "d2d3", "b8c6", "c6e5", "e5f3"])
        .or(AcceptedTurns::Touching("f3")),
    Drill::at("capital", "7k/6pp/8/8/n6R/8/8/2R1K3 w", "c1c8"),
    Drill::at("count", "r2k3r/8/8/8/8/2N5/4P3/4K3 w - - 0 30 6/0", "e2e3").or(AcceptedTurns::PlayingOn),
    Drill::at("honour", "n5bk/5K1p/6P1/8/8/8/8/1N5R w", "g6g7"),
    Drill::at("modern", "rnbqkbnr/pppppppp/8/7Q/2B5/4P3/PPPP1PPP/RNB1K1NR w KQkq - 0 1", "h5f7").under(super::MODERN),
];
