use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::{option, sample};
use werera::games::{Board, Motion, Phrase, Piece, Side, Square, Stack};
use werera::picture::{KASEH, SEEGA, SENTEREJ, Scene, Trace};

use crate::pixels::{band, changed_pixels, changed_squares, lightness, part, square};
use crate::scenes::{BOARDS, at, draw, scene, suggestion};

#[test]
fn a_piece_is_drawn_on_its_own_square_and_no_other() {
    for (painter, size, [first, second]) in BOARDS {
        let empty = draw(painter, &scene(size, &[]));
        let set = draw(painter, &scene(size, &[("a2", first), ("e4", second)]));
        assert_eq!(changed_squares(&empty, &set, size), "a2 e4");
    }
}

#[test]
fn the_sides_differ_in_lightness() {
    let chessmen = [["K", "k"], ["Q", "q"], ["B", "b"], ["N", "n"]];
    let others = chessmen.map(|letters| (&SENTEREJ, 8, letters));
    for (painter, size, letters) in BOARDS.into_iter().chain(others) {
        let [first, second] = letters.map(|letter| {
            let picture = draw(painter, &scene(size, &[("b2", letter)]));
            lightness(&square(&picture, size, at("b2"), 0.4))
        });
        assert!(
            first.abs_diff(second) >= 40,
            "{letters:?}: {first}, {second}"
        );
    }
}

#[test]
fn a_flipped_board_turns_its_pieces_and_its_coordinates_round() {
    let upright = draw(&SENTEREJ, &scene(8, &[("g6", "N")]));
    let mut flipped = scene(8, &[("b3", "N")]);
    flipped.bottom = Side::Second;
    let flipped = draw(&SENTEREJ, &flipped);
    assert_eq!(changed_squares(&upright, &flipped, 8), "");
    let letter =
        |picture, column: u32| part(picture, 32 + 90 * column..122 + 90 * column, 786..820);
    assert!(letter(&upright, 0) == letter(&flipped, 7));
    assert!(letter(&upright, 0) != letter(&flipped, 0));
}

#[test]
fn a_pebble_keeps_its_shape_as_it_moves_and_differs_from_its_neighbour() {
    for size in [5, 7, 9] {
        let pebble = |from: &str, now: &str| {
            let mut scene = scene(size, &[(now, "g")]);
            scene.board.stacks[0].origin = at(from);
            square(&draw(&SEEGA, &scene), size, at(now), 0.58)
        };
        assert!(pebble("a1", "a1") == pebble("a1", "d2"));
        assert!(changed_pixels(&pebble("a1", "d2"), &pebble("b1", "d2")) > 100);
    }
}

#[test]
fn no_two_chessmen_look_alike() {
    let men = ["K", "Q", "B", "N", "R", "P"].map(|letter| {
        let mut scene = scene(8, &[("b2", letter)]);
        scene.board.stacks[0].top.side = Side::First;
        square(&draw(&SENTEREJ, &scene), 8, at("b2"), 1.0)
    });
    for (n, one) in men.iter().enumerate() {
        for other in &men[..n] {
            assert!(changed_pixels(one, other) > 1500);
        }
    }
}

#[test]
fn every_tower_looks_different_and_stays_on_its_square() {
    let empty = draw(&KASEH, &scene(9, &[]));
    let mut towers = ["g", "G", "gg", "gr", "Gr", "gG", "gR", "ggr", "grr", "gGr"]
        .map(String::from)
        .to_vec();
    for (guards, prisoners) in [(2, 2), (3, 1), (9, 9), (10, 9), (9, 10), (14, 14)] {
        towers.push("g".repeat(guards) + "r".repeat(prisoners).as_str());
    }
    towers.push("g".repeat(14) + "r".repeat(13).as_str() + "R");
    let mut seen = HashSet::new();
    for tower in towers {
        let picture = draw(&KASEH, &scene(9, &[("c3", &tower)]));
        assert_eq!(changed_squares(&empty, &picture, 9), "c3", "{tower}");
        let look = square(&picture, 9, at("c3"), 1.0).into_raw();
        assert!(seen.insert(look), "{tower}");
    }
}

#[test]
fn the_band_shows_who_may_act_and_a_long_caption_stays_inside_it() {
    let with = |to_act: &[Side], caption: &str| {
        let mut scene = scene(9, &[]);
        (scene.to_act, scene.caption) = (to_act.to_vec(), Phrase::verbatim(caption));
        band(&draw(&KASEH, &scene))
    };
    assert!(with(&[Side::First], "") != with(&[Side::Second], ""));
    let (blank, long) = (with(&[], ""), with(&Side::BOTH, &"Wide ".repeat(500)));
    assert!(part(&blank, 700..750, 0..60) != part(&long, 700..750, 0..60));
    assert!(part(&blank, 754..784, 0..60) == part(&long, 754..784, 0..60));
}

fn any_square() -> impl Strategy<Value = Square> {
    let line = || prop_oneof![9 => 0..9_u8, 1 => any::<u8>()];
    (line(), line()).prop_map(|(file, rank)| Square { file, rank })
}

fn any_side() -> impl Strategy<Value = Side> {
    sample::select(&Side::BOTH)
}

fn any_piece() -> impl Strategy<Value = Piece> {
    let letter = sample::select(&['g', 'R', 'n', '?']);
    (any_side(), letter).prop_map(|(side, letter)| Piece { side, letter })
}

prop_compose! {
    fn any_trace()(
        side in any_side(),
        motion in sample::select(&[Motion::Place, Motion::Travel, Motion::Withdraw, Motion::Pass]),
        path in vec(any_square(), 0..4),
        taken in vec((any_square(), any_piece()), 0..3),
    ) -> Trace {
        Trace { side, motion, path, taken }
    }
}

prop_compose! {
    fn any_stack()(
        square in any_square(), origin in any_square(), top in any_piece(), beneath in vec(any_piece(), 0..30),
    ) -> Stack {
        Stack { square, top, beneath, origin }
    }
}

prop_compose! {
    fn any_scene()(
        size in sample::select(&[0, 5, 8, 9, 255]),
        stacks in vec(any_stack(), 0..6),
        bottom in any_side(),
        to_act in vec(any_side(), 0..4),
        caption in any::<String>().prop_map(Phrase::verbatim),
        last in option::of(any_trace()),
        (check, chosen) in (option::of(any_square()), option::of(any_square())),
        votes in vec((any::<u32>(), prop_oneof![Just(0), any::<u32>()], any_trace()), 0..7),
        threats in vec(any_trace(), 0..2),
        targets in vec(any_square(), 0..4),
    ) -> Scene {
        let board = Board { size, stacks };
        let suggestions = votes.into_iter().map(|(n, votes, trace)| suggestion(n, votes, trace)).collect();
        Scene { board, bottom, to_act, caption, last, check, suggestions, threats, chosen, targets }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_scene_at_all_makes_a_picture(scene in any_scene(), game in 0..3_usize) {
        let painter = [&SEEGA, &SENTEREJ, &KASEH][game];
        prop_assert_eq!(draw(painter, &scene).dimensions(), (784, 820));
    }
}
