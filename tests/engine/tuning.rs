//! Weights, the tuner, and the arithmetic of a match.

use std::sync::Arc;

use werera::catalog;
use werera::engine::{Results, Sprt, Tuner, Weights, opening};
use werera::games::Side;

fn weights(name: &str, variant: &str) -> &'static Weights {
    let entry = catalog::find(name).unwrap();
    let game = opening(entry.kind, entry.engine, variant, 0).unwrap();
    entry.engine.sample(&*game).unwrap().weights
}

#[test]
fn each_file_of_weights_is_whole_and_is_what_its_variant_uses() {
    for (name, variant, file) in [
        ("seega", "standard", "standard"),
        ("seega", "folk-9", "folk"),
        ("senterej", "alternating", "senterej"),
        ("senterej", "modern", "modern"),
        ("kaseh", "kinged-lines", "kaseh"),
    ] {
        let folder = env!("CARGO_MANIFEST_DIR");
        let text = std::fs::read_to_string(format!("{folder}/src/engine/{name}/{file}.weights"));
        let written = weights(name, variant).to_string();
        assert!(text.unwrap().lines().eq(written.lines()), "{file}");
    }
}

#[test]
fn weights_that_make_no_sense_are_refused_by_their_line() {
    let weights = weights("seega", "standard");
    for line in [
        "STONES 1/2 3/4",
        "PEBBLES 1/2",
        "STONES 1",
        "STONES 1/99999",
    ] {
        assert_eq!(weights.read(&format!("TEMPO 0/0\n\n{line}")), Err(line));
    }
}

#[test]
fn the_tuner_learns_that_stones_are_worth_having() {
    let entry = catalog::find("seega").unwrap();
    let naive = weights("seega", "standard").read("STONES 0/0\nLEAD 0/0 0/0 0/0 0/0 0/0");
    let mut tuner = Tuner::new(Some(Arc::new(naive.unwrap())));
    for seed in 0..60 {
        let mut game = opening(entry.kind, entry.engine, "standard", seed).unwrap();
        tuner.play(entry.engine, &mut *game, 100, seed);
    }
    let (fitted, [before, after]) = tuner.fit().unwrap();
    assert!(after < before);
    let text = fitted.to_string();
    let (_, bare) = text.lines().next().unwrap().split_once('/').unwrap();
    assert!(bare.parse::<i32>().unwrap() > 5, "{text}");
}

#[test]
fn sixty_wins_and_twenty_draws_in_a_hundred_are_147_elo() {
    let mut results = Results::default();
    for (games, winner) in [
        (60, Some(Side::Second)),
        (20, None),
        (20, Some(Side::First)),
    ] {
        for _ in 0..games {
            results.add(Side::Second, winner, "any");
        }
    }
    // The variance of one game is 0.65 − 0.7², so the margin is 1.96 × 0.4 ÷ 10.
    let (score, margin) = results.score();
    assert!((score - 0.7).abs() < 1e-9 && (margin - 0.0784).abs() < 1e-9);
    assert_eq!(results.elo().map(f64::round), [86.0, 147.0, 218.0]);
    assert!((results.first_side_score() - 0.3).abs() < 1e-9);
}

#[test]
fn a_sequential_test_waits_for_evidence_and_then_finds_a_gain_or_its_absence() {
    let decided = |pairs: &[usize]| {
        let mut test = Sprt::new(20.0);
        (1..=5_000)
            .zip(pairs.iter().cycle())
            .find_map(|(played, &pair)| {
                test.add(pair);
                Some((test.verdict()?, played))
            })
    };
    // The pairs' variance is 1/8 and 20 Elo is 2.875%, so each gives −0.0033 and −2.944 takes about 890.
    let (verdict, played) = decided(&[0, 1, 2, 3, 4]).unwrap();
    assert!(!verdict && (800..950).contains(&played), "{played}");
    assert!(decided(&[1, 2, 3, 3]).unwrap().0);
    assert!(decided(&[4]).unwrap().1 > 5);
}
