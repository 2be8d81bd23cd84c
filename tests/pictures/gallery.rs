//! The pictures in `docs/images`. `REDRAW=1 cargo test --test pictures gallery` draws them again.

use std::path::PathBuf;
use std::{env, fs};

use image::buffer::ConvertBuffer;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{RgbaImage, imageops};
use werera::catalog;
use werera::games::{BySide, Phrase};
use werera::picture::{Scene, Trace};
use werera::view::{Language, caption};

use crate::pixels::{changed_pixels, decode};
use crate::scenes::suggestion;

/// A game, a position, the turn played from it, and the answers suggested, most votes first.
const SHOWN: [(&str, &str, &str, &[&str]); 3] = [
    (
        "seega",
        "grrgg/rgr1g/rg1rg/gr1gr/grgrg r move 0",
        "c4xc3xc2",
        &[],
    ),
    (
        "senterej",
        "r2kq2r/pp1n1ppp/2pbbn2/3pp3/4P3/2NBBNP1/PPPPQP1P/R3K2R b - - 0 1",
        "d5e4",
        &["c3e4", "f3g5"],
    ),
    (
        "kaseh",
        "r1r1R3r/1r3[rg]3/2[rrg]5r/3g5/6[ggrr]2/1g3[gr]3/[ggr]1g6/3g3g1/g3G4 r 0",
        "c7xe5xg3",
        &[],
    ),
];

fn board((name, position, turn, answers): (&str, &str, &str, &[&str])) -> Vec<u8> {
    let entry = catalog::find(name).unwrap();
    let mut game = (entry.kind.set_up)(entry.kind.default_variant(), Some(position)).unwrap();
    game.play(turn).unwrap();
    let mut scene = Scene::of(&*game, caption(entry.kind, &*game));
    scene.players = BySide([
        Some(Phrase::new("seat-channel")),
        Some(Phrase::new("picture-computer").with("level", 3)),
    ]);
    for (number, answer) in (1..).zip(answers) {
        let trace = Trace::from(&game.read(None, answer).unwrap());
        scene
            .suggestions
            .push(suggestion(number, 6 / number, trace));
    }
    entry.png(&scene, &Language::default())
}

fn side_by_side(boards: &[Vec<u8>]) -> Vec<u8> {
    const GAP: u32 = 24;
    let boards: Vec<RgbaImage> = boards.iter().map(|png| decode(png).convert()).collect();
    let (pitch, height) = (boards[0].width() + GAP, boards[0].height());
    let mut row = RgbaImage::new(pitch * boards.len() as u32 - GAP, height);
    for (n, board) in (0..).zip(&boards) {
        imageops::replace(&mut row, board, (n * pitch).into(), 0);
    }
    let mut png = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::NoFilter);
    row.write_with_encoder(encoder).unwrap();
    png
}

#[test]
fn the_manual_shows_the_boards_as_they_are_drawn_today() {
    let boards = SHOWN.map(board);
    let all = ("boards", side_by_side(&boards));
    for (name, png) in SHOWN
        .map(|shown| shown.0)
        .into_iter()
        .zip(boards)
        .chain([all])
    {
        let path =
            PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(format!("docs/images/{name}.png"));
        if env::var_os("REDRAW").is_some() {
            fs::write(&path, &png).unwrap();
        }
        // Another machine's sines and cosines may move an edge by a pixel here and there.
        let changed = changed_pixels(&decode(&png), &decode(&fs::read(&path).unwrap()));
        assert!(
            changed < 300,
            "{name}.png is out of date: run this with REDRAW=1"
        );
    }
}
