//! Scenes put together by hand, so that they can show what no game would.

use image::RgbImage;
use werera::games::{Board, BySide, Motion, Phrase, Piece, Side, Square, Stack};
use werera::picture::{KASEH, Painter, SEEGA, SENTEREJ, Scene, Suggestion, Trace};
use werera::view::Language;

use crate::pixels::decode;

/// Each painter, with each size of board that it draws and its sides' plainest pieces.
pub static BOARDS: [(&Painter, u8, [&str; 2]); 5] = [
    (&SEEGA, 5, ["g", "r"]),
    (&SEEGA, 7, ["g", "r"]),
    (&SEEGA, 9, ["g", "r"]),
    (&SENTEREJ, 8, ["P", "p"]),
    (&KASEH, 9, ["g", "r"]),
];

pub fn at(name: &str) -> Square {
    let [file, rank] = [0, 1].map(|n| char::from(name.as_bytes()[n]));
    Square::named(file, rank).unwrap()
}

pub fn piece(letter: char) -> Piece {
    let is_first = "gGKQBNP".contains(letter);
    let side = if is_first { Side::First } else { Side::Second };
    Piece::new(side, letter)
}

/// A board with these stacks, each a square and its letters from the top down.
pub fn scene(size: u8, stacks: &[(&str, &str)]) -> Scene {
    let stack = |&(name, letters): &(&str, &str)| {
        let mut pieces = letters.chars().map(piece);
        Stack {
            square: at(name),
            origin: at(name),
            top: pieces.next().unwrap(),
            beneath: pieces.collect(),
        }
    };
    let stacks = stacks.iter().map(stack).collect();
    Scene {
        board: Board { size, stacks },
        bottom: Side::First,
        players: BySide::default(),
        is_placing: false,
        to_act: Vec::new(),
        caption: Phrase::verbatim(""),
        last: None,
        earlier: Vec::new(),
        mistake: None,
        check: None,
        suggestions: Vec::new(),
        threats: Vec::new(),
        chosen: None,
        targets: Vec::new(),
    }
}

pub fn trace(motion: Motion, path: &str) -> Trace {
    Trace {
        side: Side::First,
        motion,
        path: path.split(' ').map(at).collect(),
        taken: Vec::new(),
    }
}

pub fn suggestion(number: u32, votes: u32, trace: Trace) -> Suggestion {
    Suggestion {
        number,
        votes,
        trace,
    }
}

pub fn draw(painter: &Painter, scene: &Scene) -> RgbImage {
    decode(&painter.png(scene, &Language::default()))
}
