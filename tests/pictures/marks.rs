use werera::games::Motion;
use werera::picture::{SENTEREJ, Scene};

use crate::pixels::{changed_pixels, changed_squares};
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

#[test]
fn a_threat_runs_to_the_piece_threatened() {
    assert_marks("b4 c4 d4", |scene| {
        scene.threats = vec![trace(Motion::Travel, "b4 d4")]
    });
}

#[test]
fn suggestions_mark_their_squares() {
    assert_marks("a5 b2 c2 d2 e5", |scene| {
        let (step, place) = (
            trace(Motion::Travel, "b2 d2"),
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
