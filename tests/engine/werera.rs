//! The computer in Senterej's opening without turns.

use std::collections::HashSet;

use werera::engine::Effort;
use werera::games::{Side, Turn};

use crate::playing::Playing;

const GOLD: Side = Side::Second;

fn werera(turns: &str) -> Playing {
    Playing::new("senterej", "standard", None).after(turns)
}

/// Lets Gold make one action, if it wants to.
fn act(playing: &mut Playing, level: u8, seed: u64, allowed: fn(&Turn) -> bool) -> Option<String> {
    let (engine, effort) = (playing.entry.engine, Effort::level(level, seed));
    let action = engine.deploy(&*playing.game, GOLD, &allowed, &effort)?;
    playing.game.play(&action).unwrap();
    Some(action)
}

#[test]
fn left_alone_it_develops_and_then_rests_differently_each_game() {
    let mut armies = HashSet::new();
    for seed in 0..4 {
        let mut playing = werera("");
        let actions = (0..80).map_while(|_| act(&mut playing, 3, seed, |turn| !turn.is_blow()));
        let actions = actions.count();
        let position = playing.game.position();
        assert!((8..80).contains(&actions), "{actions} actions: {position}");

        let at_home = position.split('/').next().unwrap().matches('n').count();
        assert!(at_home < 2, "{position}");
        armies.insert(position);
    }
    assert_eq!(armies.len(), 4);
}

#[test]
fn one_action_is_enough_to_foil_the_horses_rush() {
    let rush = ["b1c3", "c3e4", "e4c5", "c5b7"];
    assert!(werera(&rush.join(" ")).game.outcome().is_some());
    for level in [1, 2, 4, 6] {
        for seen in 0..rush.len() {
            let mut playing = werera(&rush[..seen].join(" "));
            act(&mut playing, level, seen as u64, |_| true).unwrap();
            for turn in &rush[seen..] {
                if playing.game.free_play().is_none() || playing.game.play(turn).is_err() {
                    break;
                }
            }
            assert_eq!(playing.game.outcome(), None, "level {level}, after {seen}");
        }
    }
}

#[test]
fn it_answers_a_check_and_does_not_act_while_the_other_side_is_in_one() {
    let mut playing = werera("b1c3 c3e4 e4c5 c5e6");
    assert!(act(&mut playing, 1, 0, |_| true).unwrap().ends_with("e6"));
    let mut checking = werera("b8c6 c6d4 d4f3");
    assert_eq!(act(&mut checking, 4, 0, |_| true), None);
}

#[test]
fn it_takes_a_horse_that_is_offered_but_not_a_guarded_pawn() {
    assert_eq!(
        act(&mut werera("b1c3 c3d5 e7e6"), 4, 0, |_| true).unwrap(),
        "e6d5"
    );
    let mut playing = werera("e2e3 e3e4 d2d3 g8f6");
    assert_ne!(act(&mut playing, 4, 0, |_| true).unwrap(), "f6e4");
}

#[test]
fn it_mates_when_it_can_and_keeps_to_what_is_allowed() {
    const POISED: &str = "g8f6 f6d5 d5f4";
    let mut playing = werera(POISED);
    act(&mut playing, 4, 0, |_| true);
    assert_eq!(playing.game.outcome().unwrap().winner, Some(GOLD));
    let mut paced = werera(POISED);
    act(&mut paced, 4, 0, |turn| !turn.is_blow());
    assert!(!paced.game.last_turn().unwrap().is_blow());
    assert_eq!(act(&mut paced, 4, 0, |_| false), None);
}
