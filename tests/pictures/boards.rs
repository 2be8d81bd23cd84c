use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::{option, sample};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use werera::games::{Board, BySide, Motion, Phrase, Piece, Side, Square, Stack, seega};
use werera::picture::{KASEH, SEEGA, SENTEREJ, Scene, Threat, Trace};
use werera::view::{Language, caption};

use crate::pixels::{band, changed_pixels, changed_squares, lightness, part, square};
use crate::scenes::{BOARDS, at, draw, piece, scene, suggestion, trace};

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
        |picture, column: u32| part(picture, 74 + 84 * column..158 + 84 * column, 722..750);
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
    assert!(part(&blank, 690..740, 0..44) != part(&long, 690..740, 0..44));
    assert!(part(&blank, 746..820, 0..44) == part(&long, 746..820, 0..44));
}

#[test]
fn the_fullest_boards_with_five_suggestions_fit_in_60_kb() {
    for (variant, size) in [("folk", 5), ("folk-7", 7), ("folk-9", 9)] {
        let mut game = (seega::KIND.set_up)(variant, None).unwrap();
        let mut chance = StdRng::seed_from_u64(size);
        for _ in 0..size * size / 2 + 10 {
            let Some(&side) = game.to_act().first() else {
                break;
            };
            let mut turns = game.turns(side, "", usize::MAX);
            turns.shuffle(&mut chance);
            let leaders = (1..6).zip(&turns);
            let scene = Scene {
                players: BySide(
                    ["Wolete Giyorgis", "the computer, level 3"]
                        .map(|name| Some(Phrase::verbatim(name))),
                ),
                suggestions: leaders
                    .map(|(n, turn)| suggestion(n, 6 - n, turn.into()))
                    .collect(),
                ..Scene::of(&*game, caption(&seega::KIND, &*game))
            };
            let bytes = SEEGA.png(&scene, &Language::default()).len();
            assert!(bytes <= 60_000, "{bytes} for {}", game.position());
            game.play(&turns[0].canonical).unwrap();
        }
    }
}

#[test]
fn a_board_with_every_pebble_out_of_its_rank_and_every_mark_fits_in_60_kb() {
    let mut scene = scene(7, &[]);
    let squares = (0..7).flat_map(|rank| (0..7).map(move |file| Square { file, rank }));
    for (n, square) in squares.enumerate() {
        let origin = Square {
            file: square.rank,
            rank: square.file,
        };
        let top = piece(if n % 2 == 0 { 'g' } else { 'r' });
        scene.board.stacks.push(Stack {
            square,
            origin,
            top,
            beneath: Vec::new(),
        });
    }
    let paths = ["a1 g2 a3", "b1 b7 c1", "g7 a6 g5", "d1 e7 f1", "a4 g4 d7"];
    let traces = paths.map(|path| trace(Motion::Travel, path));
    scene.suggestions = (1..)
        .zip(traces)
        .map(|(n, trace)| suggestion(n, 6 - n, trace))
        .collect();
    scene.players =
        BySide(["Wolete Giyorgis", "Зерубавель Ёлкин"].map(|name| Some(Phrase::verbatim(name))));
    let bytes = SEEGA.png(&scene, &Language::default()).len();
    assert!(bytes <= 60_000, "{bytes}");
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
    (any_side(), letter).prop_map(|(side, letter)| Piece::new(side, letter))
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
        (last, mistake, earlier) in (option::of(any_trace()), option::of(any_trace()), vec(any_trace(), 0..3)),
        (names, is_placing) in any::<([Option<String>; 2], bool)>(),
        (check, chosen) in (option::of(any_square()), option::of(any_square())),
        votes in vec((any::<u32>(), prop_oneof![Just(0), any::<u32>()], any_trace()), 0..7),
        threats in vec((any_trace(), option::of(any_square())), 0..3),
        targets in vec(any_square(), 0..4),
    ) -> Scene {
        let board = Board { size, stacks };
        let suggestions = votes.into_iter().map(|(n, votes, trace)| suggestion(n, votes, trace)).collect();
        let threats = threats.into_iter().map(|(trace, mates)| Threat { trace, mates }).collect();
        let players = BySide(names.map(|name| name.map(Phrase::verbatim)));
        Scene {
            board, bottom, players, is_placing, to_act, caption, last, earlier, mistake, check,
            suggestions, threats, chosen, targets,
        }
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
    fn any_scene_at_all_makes_a_square_picture(scene in any_scene(), game in 0..3_usize) {
        let painter = [&SEEGA, &SENTEREJ, &KASEH][game];
        prop_assert_eq!(draw(painter, &scene).dimensions(), (820, 820));
    }
}
