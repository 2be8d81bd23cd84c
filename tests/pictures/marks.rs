use werera::games::{Motion, Side};
use werera::picture::{KASEH, SEEGA, SENTEREJ, Scene, Threat, Trace};

use crate::pixels::{band, changed_pixels, changed_squares, lightness, square};
use crate::scenes::{BOARDS, at, draw, piece, scene, suggestion, trace};

/// On every board, with pieces on b2 and d4, the mark changes these squares and no others.
#[track_caller]
fn assert_marks(squares: &str, mark: impl Fn(&mut Scene)) {
    for (painter, size, [first, second]) in BOARDS {
        let mut scene = scene(size, &[("b2", first), ("d4", second)]);
        let plain = draw(painter, &scene);
        mark(&mut scene);
        let marked = draw(painter, &scene);
        assert_eq!(
            changed_squares(&plain, &marked, size),
            squares,
            "size {size}"
        );
    }
}

#[test]
fn the_last_turn_marks_its_whole_path() {
    for motion in [Motion::Travel, Motion::Withdraw] {
        assert_marks("b2 b3 b4 c4", |scene| {
            scene.last = Some(trace(motion, "c4 b4 b2"))
        });
    }
}

#[test]
fn a_placement_marks_its_stations_and_nothing_between() {
    assert_marks("b2 e2", |scene| {
        scene.last = Some(trace(Motion::Place, "b2 e2"))
    });
}

#[test]
fn what_was_taken_is_shown_where_it_stood() {
    assert_marks("a5 b2 b3 d4", |scene| {
        let mut last = trace(Motion::Travel, "b3 b2");
        last.taken = vec![(at("a5"), piece('r')), (at("d4"), piece('r'))];
        scene.last = Some(last);
    });
}

#[test]
fn check_marks_its_square() {
    assert_marks("d4", |scene| scene.check = Some(at("d4")));
}

#[test]
fn a_pad_marks_the_piece_in_hand_and_where_it_may_go() {
    assert_marks("b2", |scene| scene.chosen = Some(at("b2")));
    assert_marks("a1 d4", |scene| scene.targets = vec![at("a1"), at("d4")]);
}

fn threat(side: Side, mates: Option<&str>) -> Threat {
    let trace = Trace {
        side,
        ..trace(Motion::Travel, "b4 d4")
    };
    Threat {
        trace,
        mates: mates.map(at),
    }
}

#[test]
fn a_threat_marks_its_way() {
    let trace = trace(Motion::Travel, "a3 c3");
    assert_marks("a3 b3 c3", |scene| {
        scene.threats = vec![Threat {
            trace: trace.clone(),
            mates: None,
        }]
    });
}

#[test]
fn a_threat_is_in_its_sides_colour_and_frames_its_victim_without_hiding_it() {
    let plain = scene(8, &[("d4", "k")]);
    let [green, gold] = Side::BOTH.map(|side| {
        let threats = vec![threat(side, None)];
        let picture = draw(
            &SENTEREJ,
            &Scene {
                threats,
                ..plain.clone()
            },
        );
        let victim = |picture| square(picture, 8, at("d4"), 0.5);
        assert!(victim(&picture) == victim(&draw(&SENTEREJ, &plain)));
        let corner = |picture| *square(picture, 8, at("d4"), 0.8).get_pixel(0, 0);
        let shaft = *square(&picture, 8, at("c4"), 0.04).get_pixel(1, 1);
        assert_eq!(corner(&picture), shaft);
        shaft.0
    });
    assert!(
        green[1] > 3 * green[0] && gold[0] / 3 > gold[2] && gold[1] > 140,
        "{green:?} {gold:?}"
    );
}

#[test]
fn a_threat_of_mate_rings_the_king_and_whitens_the_band_with_its_sides_name() {
    let with = |threats| {
        draw(
            &SENTEREJ,
            &Scene {
                threats,
                ..scene(8, &[("g7", "k")])
            },
        )
    };
    let quiet = with(vec![threat(Side::First, None)]);
    let [green, gold] = Side::BOTH.map(|side| threat(side, Some("g7")));
    let mates = [vec![green.clone()], vec![gold.clone()], vec![green, gold]].map(with);
    assert!(changed_squares(&quiet, &mates[0], 8).ends_with("g7"));
    let bands = mates.each_ref().map(band);
    assert!(
        bands
            .iter()
            .all(|loud| lightness(loud) > lightness(&band(&quiet)) + 120)
    );
    assert!(bands[0] != bands[1] && bands[1] != bands[2] && bands[2] != bands[0]);
}

#[test]
fn earlier_actions_and_a_mistake_mark_their_squares() {
    let traces = ["e2 e3", "a4 c4"].map(|path| trace(Motion::Travel, path));
    assert_marks("a4 b4 c4 e2 e3", |scene| scene.earlier = traces.to_vec());
    assert_marks("a4 b4 c4", |scene| scene.mistake = Some(traces[1].clone()));
    assert_marks("a1 c5", |scene| {
        scene.mistake = Some(trace(Motion::Place, "a1 c5"))
    });
}

#[test]
fn no_arrow_hides_the_piece_that_it_jumps() {
    for (painter, size, letter) in [(&KASEH, 9, "r"), (&SENTEREJ, 8, "k")] {
        let plain = scene(size, &[("c3", letter)]);
        let jump = trace(Motion::Travel, "b2 d4");
        let marked = Scene {
            suggestions: vec![suggestion(1, 1, jump.clone())],
            threats: vec![Threat {
                trace: jump.clone(),
                mates: None,
            }],
            mistake: Some(jump.clone()),
            last: Some(jump),
            ..plain.clone()
        };
        let [plain, marked] =
            [plain, marked].map(|scene| square(&draw(painter, &scene), size, at("c3"), 0.3));
        assert!(plain == marked);
    }
}

#[test]
fn a_captured_stone_is_darker_than_its_hollow_and_a_grey_stone_lighter() {
    for size in [5, 7, 9] {
        let shade = |scene: &Scene| lightness(&square(&draw(&SEEGA, scene), size, at("a5"), 0.3));
        let mut last = trace(Motion::Travel, "b3 b2");
        last.taken = vec![(at("a5"), piece('g'))];
        let taken = Scene {
            last: Some(last),
            ..scene(size, &[])
        };
        let shades =
            [taken, scene(size, &[]), scene(size, &[("a5", "g")])].map(|scene| shade(&scene));
        assert!(shades.is_sorted(), "{shades:?}");
    }
}

#[test]
fn suggestions_mark_their_squares() {
    assert_marks("a5 c2 d2 e2 e5", |scene| {
        let (step, place) = (
            trace(Motion::Travel, "c2 e2"),
            trace(Motion::Place, "a5 e5"),
        );
        scene.suggestions = vec![suggestion(1, 3, step), suggestion(2, 1, place)];
    });
}

#[test]
fn a_suggestion_shows_its_number_and_grows_with_its_votes() {
    let with = |number, votes| {
        let mut scene = scene(8, &[]);
        let [leader, other] = ["a1 a5", "e1 e5"].map(|path| trace(Motion::Travel, path));
        scene.suggestions = vec![suggestion(1, 10, leader), suggestion(number, votes, other)];
        draw(&SENTEREJ, &scene)
    };
    assert_eq!(changed_squares(&with(2, 5), &with(3, 5), 8), "e5");
    let empty = draw(&SENTEREJ, &scene(8, &[]));
    let [few, some, many] = [1, 5, 9].map(|votes| changed_pixels(&empty, &with(2, votes)));
    assert!(
        few + 500 < some && some + 500 < many,
        "{few}, {some}, {many}"
    );
}
