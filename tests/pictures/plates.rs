//! The players' names under the board, and how each stands.

use std::cell::RefCell;

use image::RgbImage;
use werera::catalog;
use werera::games::{BySide, Phrase, Side, Translate};
use werera::picture::{SENTEREJ, Scene};
use werera::view::Language;

use crate::pixels::plates;
use crate::scenes::{draw, scene};

/// Keeps the words that a picture is drawn with.
#[derive(Default)]
struct Noting(RefCell<Vec<String>>);

impl Translate for Noting {
    fn plain(&self, phrase: &Phrase) -> String {
        let words = Language::default().plain(phrase);
        self.0.borrow_mut().push(words.clone());
        words
    }
}

/// What the plates say after some turns.
fn lettering(game: &str, position: Option<&str>, turns: &str) -> String {
    let entry = catalog::find(game).unwrap();
    let mut game = (entry.kind.set_up)(entry.kind.default_variant(), position).unwrap();
    for turn in turns.split_whitespace() {
        game.play(turn).unwrap();
    }
    let noting = Noting::default();
    entry.png(&Scene::of(&*game, Phrase::verbatim("")), &noting);
    noting.0.take()[1..].join("; ")
}

#[test]
fn each_game_says_how_its_sides_stand() {
    assert_eq!(
        lettering("seega", None, "a1,b3"),
        "Grey; 10 to place; Red; 12 to place"
    );
    assert_eq!(
        lettering("seega", Some("r3r/1gg2/1rr2/g4/5 g move 0"), ""),
        "Grey; 3 stones left; Red; 4 stones left"
    );
    assert_eq!(
        lettering("kaseh", Some("r8/9/9/9/9/3r5/9/1r7/g8 g 0"), "a1xc3xe5"),
        "Green; holds 2 prisoners; Red; holds no prisoners"
    );
    assert_eq!(
        lettering("senterej", None, "b1c3 c3e4 e4c5 c5d7"),
        "Green; 16 pieces, extra; Gold; 15 pieces"
    );
}

#[test]
fn a_side_shows_the_pieces_that_the_other_cannot_match() {
    let with = |green, gold| plates(&draw(&SENTEREJ, &scene(8, &[("a1", green), ("h8", gold)])));
    assert!(with("N", "n") == with("B", "b"));
    let ([horse, pawn], [elephant, same_pawn]) = (with("N", "p"), with("B", "p"));
    assert!(horse != elephant && pawn == same_pawn);
}

fn named(name: Option<&str>, bottom: Side) -> [RgbImage; 2] {
    let players = BySide([name.map(Phrase::verbatim), None]);
    plates(&draw(
        &SENTEREJ,
        &Scene {
            players,
            bottom,
            ..scene(8, &[])
        },
    ))
}

#[test]
fn a_name_stays_on_its_plate_which_comes_first_if_its_side_is_at_the_bottom() {
    for name in ["Ada", &"W".repeat(5000)] {
        for (own, bottom) in Side::BOTH.into_iter().enumerate() {
            let (with, without) = (named(Some(name), bottom), named(None, bottom));
            assert!(with[own] != without[own] && with[1 - own] == without[1 - own]);
        }
    }
}

#[test]
fn a_name_with_nothing_to_read_gives_way_to_the_sides() {
    let green = named(Some("Green"), Side::First);
    for name in ["- -", "\u{e000}", ""] {
        assert!(named(Some(name), Side::First) == green, "{name}");
    }
}
