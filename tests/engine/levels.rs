//! Levels, budgets and stopping.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use werera::catalog::GAMES;
use werera::engine::{Effort, opening, random_turn};
use werera::games::Side;

use crate::playing::Playing;

/// A game of every variant, a few turns in.
fn every_variant() -> impl Iterator<Item = Playing> {
    GAMES.iter().flat_map(|entry| {
        entry.kind.variants.iter().map(move |variant| Playing {
            entry,
            game: opening(entry.kind, entry.engine, variant, 1).unwrap(),
        })
    })
}

#[test]
fn a_level_and_a_seed_play_the_same_game_again_and_another_seed_does_not() {
    for (name, variant) in [
        ("seega", "standard"),
        ("senterej", "alternating"),
        ("kaseh", "lines"),
    ] {
        let game = |seed| Playing::new(name, variant, None).finish([&Effort::level(2, seed); 2]);
        assert_eq!(game(7), game(7));
        assert_ne!(game(7).1, game(8).1);
    }
}

#[test]
fn a_search_keeps_to_its_budget_and_expects_a_legal_line() {
    for mut playing in every_variant() {
        let thought = playing.think(&Effort::nodes(25_000));
        assert!((25_000..25_200).contains(&thought.nodes), "{thought:?}");
        assert_eq!(thought.turn, thought.line[0]);
        for turn in &thought.line {
            playing.game.play(turn).unwrap();
        }
    }
}

#[test]
fn a_search_without_a_budget_ends_when_it_is_told_to_and_still_gives_a_turn() {
    for checks in [0, 12] {
        for mut playing in every_variant() {
            let asked = Arc::new(AtomicU32::new(0));
            let counter = Arc::clone(&asked);
            let stop = move || counter.fetch_add(1, Ordering::Relaxed) >= checks;
            let thought = playing.think(&Effort::nodes(u64::MAX).until(stop));
            assert_eq!(asked.load(Ordering::Relaxed), checks + 1);
            assert!(thought.nodes <= 600 * u64::from(checks + 1));
            playing.game.play(&thought.turn).unwrap();
        }
    }
}

#[test]
fn there_is_no_thought_for_a_side_that_may_not_act() {
    let over = Playing::at("seega", "ggggg/ggggg/rrrrr/5/5 g move 0");
    for Playing { entry, game } in every_variant().chain([over]) {
        for side in Side::BOTH {
            let thought = entry.engine.think(&*game, side, &Effort::level(1, 0));
            assert_eq!(thought.is_some(), game.to_act().contains(&side));
        }
    }
}

#[test]
fn level_one_sometimes_takes_a_guarded_horse_with_a_castle_and_level_four_never() {
    let playing = Playing::at(
        "senterej",
        "rnb1kb1r/pp3ppp/2p5/3n4/8/8/PPP2PPP/RNBRKBN1 w - - 0 1",
    );
    let greedy = |level| {
        let takes = |&seed: &u64| playing.think(&Effort::level(level, seed)).turn == "d1d5";
        (0..60).filter(takes).count()
    };
    assert!((10..50).contains(&greedy(1)));
    assert_eq!(greedy(4), 0);
}

#[test]
fn level_four_beats_random_play_in_every_variant() {
    for mut playing in every_variant() {
        let (ours, mut seed) = (playing.mover(), 0);
        while playing.game.outcome().is_none() {
            seed += 1;
            let turn = match playing.mover() {
                side if side == ours => playing.think(&Effort::level(4, 0)).turn,
                side => random_turn(&*playing.game, side, seed).unwrap().canonical,
            };
            playing.game.play(&turn).unwrap();
        }
        let winner = playing.game.outcome().unwrap().winner;
        assert_eq!(winner, Some(ours), "{}", playing.game.position());
    }
}
