//! The search knows how games really end.

use std::sync::Arc;

use werera::engine::{Effort, Score, Stop, accepts_draw};
use werera::games::Side;

use crate::playing::Playing;

const DRAW: Score = Score::EVEN;
const TO_AND_FRO: &str = "a1-b2 i9-h8 b2-a1 h8-i9 a1-b2 i9-h8 b2-a1";

#[test]
fn a_side_that_is_losing_repeats_the_position_a_third_time() {
    let playing = Playing::at("kaseh", "r7r/9/9/9/9/9/9/9/g1g1g1g1g g 0").after(TO_AND_FRO);
    let best = playing.best();
    assert_eq!((best.turn.as_str(), best.score), ("h8-i9", DRAW));
}

#[test]
fn a_side_that_is_winning_does_not() {
    let playing = Playing::at("kaseh", "r1r1r1r1r/9/9/9/9/9/9/9/g7g g 0").after(TO_AND_FRO);
    assert_eq!(playing.score_of("h8-i9"), DRAW);
    assert!(playing.best().score.advantage() > 0.5);
}

#[test]
fn a_second_occurrence_is_no_draw() {
    let playing = Playing::at("kaseh", "r7r/9/9/9/9/9/9/9/g1g1g1g1g g 0");
    let playing = playing.after("a1-b2 i9-h8 b2-a1");
    assert!(playing.score_of("h8-i9").advantage() < -0.5);
}

#[test]
fn a_lost_game_of_seega_is_saved_by_walling_the_leader_in() {
    const WALL: &str = "ggggg/ggggg/rr1rr/2r2/5 r move 0";
    let best = Playing::at("seega", WALL).best();
    assert_eq!((best.turn.as_str(), best.score), ("c2-c3", DRAW));
    let folk = Playing::new("seega", "folk", Some(WALL));
    assert_ne!(folk.score_of("c2-c3"), DRAW, "a pass is no stalemate");
}

#[test]
fn the_leader_in_seega_leaves_the_other_side_a_step_and_wins() {
    let mut playing = Playing::at("seega", "r3r/5/2r1r/rrr2/gg3 r move 0");
    assert_eq!(playing.score_of("c2-c1"), DRAW);
    let (outcome, _) = playing.finish([&Effort::level(4, 0); 2]);
    assert_eq!(outcome.winner, Some(Side::Second));
}

#[test]
fn the_quiet_count_gives_the_game_to_whoever_has_more() {
    let playing = Playing::at("seega", "r3r/5/5/5/g1g1g g move 97");
    assert_eq!(playing.best().score.wins_in(), Some(3));
}

#[test]
fn the_last_capital_piece_is_left_on_the_board_until_the_mate() {
    let playing = Playing::at("senterej", "7k/8/8/8/8/8/1R6/R1b1K3 w - - 0 1");
    assert_eq!(playing.score_of("a1c1"), DRAW);
    assert_eq!(playing.best().score.wins_in(), Some(3));
}

#[test]
fn a_mate_that_is_slower_than_the_count_is_no_mate() {
    let playing = Playing::at("senterej", "7k/8/8/8/7b/8/1R6/R3K3 w - - 0 1 0/6");
    assert_eq!(playing.score_of("b2b7"), DRAW);
    let playing = playing.after("Rb7");
    assert!(playing.best().turn.starts_with("h4"));
}

#[test]
fn the_leader_in_kaseh_separates_the_sides_and_the_other_does_not() {
    const ONE_SHARED: &str = "1r7/9/9/9/9/9/9/1r7";
    let ahead = Playing::at("kaseh", &format!("{ONE_SHARED}/g5g1g g 0")).best();
    assert_eq!(ahead.turn, "a1xc3");
    assert_eq!(ahead.score.wins_in(), Some(1));
    let behind = Playing::at("kaseh", "1r1r1r3/9/9/9/9/9/9/1r7/g7g g 0");
    assert_eq!((-behind.score_of("a1xc3")).wins_in(), Some(1));
    assert_ne!(behind.best().turn, "a1xc3");
}

#[test]
fn from_level_five_a_mate_by_a_pawn_is_preferred_to_a_quicker_one_by_a_castle() {
    let grade = |level| {
        let mut playing = Playing::at("senterej", "k7/2K5/2N5/1P6/8/8/7R/4bb2 w - - 0 1");
        let (outcome, turns) = playing.finish([&Effort::level(level, 0), &Effort::level(4, 0)]);
        (outcome.honour.unwrap().grade, turns.len())
    };
    assert_eq!(grade(4), ("tyro", 1));
    for level in [5, 6] {
        assert_eq!(grade(level), ("non-plus-ultra", 3));
    }
}

#[test]
fn a_draw_is_taken_when_losing_or_after_a_long_level_game() {
    let ahead = Playing::at("seega", "r3r/5/5/g3g/g1g1g g move 0").best();
    assert!(!accepts_draw(ahead.score, 10) && !accepts_draw(ahead.score, 300));
    assert!(accepts_draw(-ahead.score, 10));
    assert!(!accepts_draw(DRAW, 10) && accepts_draw(DRAW, 300));
}

#[test]
fn only_from_level_six_does_the_side_behind_go_looking_for_the_draw() {
    for (level, draws) in [(1, false), (3, false), (5, false), (6, true)] {
        let playing = Playing::at("senterej", "1b4k1/5ppp/8/8/8/8/5PPP/1NRR1NK1 b - - 0 1 0/6");
        let turn = playing.think(&Effort::level(level, 0)).turn;
        assert_eq!(
            playing.after(&turn).game.outcome().is_some(),
            draws,
            "{level} {turn}"
        );
    }
}

#[test]
fn a_low_level_takes_the_draw_that_is_blundered_to_it() {
    let playing = Playing::at("senterej", "6k1/8/8/8/4N3/PPPPPP2/1QQQ2b1/1K6 b - - 0 1");
    assert_eq!(playing.think(&Effort::level(4, 0)).turn, "g2e4");
}

#[test]
fn a_hopeless_game_is_resigned_unless_it_is_nearly_over_or_ends_in_mate() {
    let stop: Stop = Arc::new(|| false);
    for (name, position, resigns) in [
        ("kaseh", "r1r6/9/9/9/9/9/g1g1g1g1g/1g1g1g1g1/9 r 0", true),
        (
            "kaseh",
            "r1r1r1r1r/9/9/9/9/9/g1g1g1g1g/1g1g1g1g1/9 r 0",
            false,
        ),
        ("seega", "rr2r/5/5/ggg1g/ggggg r move 0", true),
        ("seega", "rr2r/5/5/ggg1g/ggggg r move 98", false),
        (
            "senterej",
            "1b4k1/8/8/8/8/8/PPPPPPPP/1NRR1NK1 b - - 0 1",
            false,
        ),
    ] {
        let playing = Playing::at(name, position);
        let found = playing
            .entry
            .engine
            .resigns(&*playing.game, playing.mover(), &stop);
        assert_eq!(found, resigns, "{position}");
    }
}
