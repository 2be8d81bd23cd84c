//! The shapes of the set, each on a square of 100 units and listed from back to front.

use crate::games::Piece;
use crate::picture::paint::Curve;
use Part::{Body, Ivory, Line, Spot};

/// One part of a piece.
pub enum Part {
    /// A solid in the side's colour.
    Body(Curve),
    /// A solid that is ivory on both sides.
    Ivory(Curve),
    /// An engraved line.
    Line(Curve),
    /// An engraved spot.
    Spot(Curve),
}

/// The parts of a piece.
pub fn parts(piece: Piece) -> Vec<Part> {
    let (mut parts, half_width) = match piece.letter.to_ascii_uppercase() {
        'Q' if piece.modern => (queen(), 29.0),
        'B' if piece.modern => (bishop(), 26.0),
        'K' => (negus(), 29.0),
        'Q' => (fers(), 27.0),
        'B' => (elephant(), 31.0),
        'N' => (horse(), 28.0),
        'R' => (castle(), 28.0),
        _ => (pawn(), 24.0),
    };
    parts.push(plinth(half_width));
    parts
}

fn plinth(half_width: f32) -> Part {
    let (edge, shoulder) = (50.0 - half_width, 56.0 - half_width);
    let half = format!("M50,80 L{shoulder},80 Q{edge},80 {edge},86 L{edge},90 L50,90");
    Body(Curve::symmetric(&half))
}

/// A tiered and domed crown, under a flared cross.
fn negus() -> Vec<Part> {
    vec![
        Body(Curve::symmetric(
            "M50,6 L45,6 L47,14 L39,12 L39,22 L47,20 L45.5,32 L50,32",
        )),
        Body(Curve::symmetric("M50,29 C36,29 26,36 25,50 L50,50")),
        Line(Curve::path("M45,35 Q39,39 38,46")),
        Line(Curve::path("M55,35 Q61,39 62,46")),
        Body(Curve::symmetric(
            "M50,43 L42,52 L34,44 L27,52 L16,42 C19,56 26,66 28,81 L50,81",
        )),
        Line(Curve::path("M32,73.5 L68,73.5")),
        Spot(Curve::symmetric("M50,55 L45,62 L50,69")),
        Spot(Curve::circle(35.5, 62.0, 2.8)),
        Spot(Curve::circle(64.5, 62.0, 2.8)),
    ]
}

/// A tall coronet of five rays, each tipped with a pearl.
fn queen() -> Vec<Part> {
    let pearls = [
        (50.0, 12.5),
        (31.5, 17.0),
        (68.5, 17.0),
        (14.0, 28.0),
        (86.0, 28.0),
    ];
    let mut parts = vec![
        Body(Curve::symmetric(
            "M50,14 L42,46 L31.5,19 L30,49 L14,30 C19,46 27,58 31,67 Q29,73 28,81 L50,81",
        )),
        Line(Curve::path("M34,66.5 Q50,62 66,66.5")),
        Spot(Curve::circle(50.0, 73.0, 2.6)),
        Spot(Curve::circle(39.0, 74.0, 2.2)),
        Spot(Curve::circle(61.0, 74.0, 2.2)),
    ];
    parts.extend(pearls.map(|(x, y)| Body(Curve::circle(x, y, 5.2))));
    parts
}

/// A mitre that bears a cross, on a collar.
fn bishop() -> Vec<Part> {
    vec![
        Body(Curve::symmetric("M50,63 L41,63 Q40,74 32,81 L50,81")),
        Body(Curve::symmetric(
            "M50,17 C41,25 30,34 30,46 C30,53 34,58 38,62 L50,62",
        )),
        Body(Curve::circle(50.0, 13.0, 5.2)),
        Line(Curve::path("M50,33 L50,53")),
        Line(Curve::path("M42,41 L58,41")),
        Body(Curve::symmetric("M50,60 L37,60 C30,60 30,68 37,68 L50,68")),
    ]
}

/// A bearded counsellor in a turban.
fn fers() -> Vec<Part> {
    vec![
        Body(Curve::symmetric("M50,56 C34,56 28,66 27,81 L50,81")),
        Body(Curve::symmetric("M50,36 L36,36 L36,56 L50,56")),
        Body(Curve::symmetric("M50,52 Q43,58 35,51 C34,62 42,71 50,78")),
        Line(Curve::path("M50,60 L50,70")),
        Line(Curve::path("M43,61 L44.5,65")),
        Line(Curve::path("M57,61 L55.5,65")),
        Spot(Curve::circle(44.0, 47.0, 2.1)),
        Spot(Curve::circle(56.0, 47.0, 2.1)),
        Body(Curve::symmetric("M50,10 Q44,13 43,20 L50,20")),
        Body(Curve::symmetric(
            "M50,17 C36,17 26,23 26,32 C26,39 31,43 36,44 Q43,41 50,37",
        )),
        Line(Curve::path("M50,36 Q56,26 65,24")),
        Line(Curve::path("M51,30 Q44,24 36,24")),
        Line(Curve::path("M43,36 Q38,32 32,31")),
    ]
}

/// A whole elephant from the side, under a saddle cloth.
fn elephant() -> Vec<Part> {
    vec![
        Body(Curve::path(
            "M44,28 C52,24 66,24 74,29 C84,35 86,48 83,60 Q81,70 81,81 L67,81 L66,67 \
             Q58,69 51,67 L50,81 L36,81 L35,56 Z",
        )),
        Line(Curve::path("M58,31 L58,53 Q66,56 74,53 L74,35")),
        Spot(Curve::path("M66,38 L62.5,43.5 L66,49 L69.5,43.5 Z")),
        Body(Curve::path(
            "M44,24 C38,16 24,17 18,26 C12,35 12,46 13,56 C13,62 12,66 8,68 L11,75 \
             C20,73 23,64 23,54 Q27,56 34,56 L46,50 Z",
        )),
        Ivory(Curve::path("M27,47 Q19,54 6,50 Q14,62 30,54 Z")),
        Body(Curve::path(
            "M35,27 C41,19 54,21 55,33 C56,44 50,54 43,57 C37,53 33,40 35,27 Z",
        )),
        Spot(Curve::circle(25.5, 36.0, 2.4)),
    ]
}

/// A bridled horse's head.
fn horse() -> Vec<Part> {
    vec![
        Body(Curve::path(
            "M48,17 C70,15 84,36 81,60 Q80,72 76,81 L60,81 Z",
        )),
        Line(Curve::path("M63,27 L66,24.5")),
        Line(Curve::path("M70,38 L74.5,36")),
        Line(Curve::path("M73,50 L77.5,49.5")),
        Line(Curve::path("M73,62 L77,62.5")),
        Body(Curve::path(
            "M29,81 C29,68 42,62 46,50 C41,54 36,54 32,56 C29,59 27,63 22,62 \
             C16,61 12,56 14,51 C19,43 24,32 34,23 L34,10 Q41,13 44,19 \
             C62,21 71,40 70,58 Q70,70 68,81 Z",
        )),
        Line(Curve::path("M46,48 Q51,43 50,36")),
        Line(Curve::path("M23,44 Q28,47 30,53")),
        Spot(Curve::path("M31,37 Q33,31 39,31.5 Q38,37.5 31,37 Z")),
        Spot(Curve::circle(19.5, 53.0, 1.7)),
    ]
}

/// A battlemented tower with an arched door.
fn castle() -> Vec<Part> {
    vec![
        Body(Curve::symmetric("M50,36 L33,36 Q33,62 28,81 L50,81")),
        Spot(Curve::symmetric("M50,57 Q43,59 43,67 L43,80 L50,80")),
        Spot(Curve::symmetric("M50,44 L48,45.5 L48,52 L50,52")),
        Body(Curve::symmetric(
            "M50,16 L44,16 L44,24 L37,24 L37,16 L26,16 L26,32 L32,39 L50,39",
        )),
        Line(Curve::path("M32,31.5 L68,31.5")),
    ]
}

fn pawn() -> Vec<Part> {
    vec![
        Body(Curve::symmetric("M50,49 L42,49 C42,64 37,72 31,81 L50,81")),
        Body(Curve::circle(50.0, 33.0, 13.5)),
        Body(Curve::symmetric("M50,45 L40,45 C33,45 33,54 40,54 L50,54")),
    ]
}
