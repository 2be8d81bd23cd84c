//! The puzzles that are compiled in.

use std::collections::HashSet;

use werera::catalog::{self, Entry, GAMES};
use werera::study::{Difficulty, Goal, Puzzle, PuzzleGenerator, puzzles};

use crate::playing::Playing;

/// Plays a puzzle's line, seeing that the sides alternate.
fn solved(entry: &Entry, puzzle: &Puzzle) -> Playing {
    let mut playing = Playing::new(entry.kind.name, puzzle.variant, Some(&puzzle.position));
    let mut side = playing.mover();
    for turn in &puzzle.line {
        assert_eq!(playing.game.to_act(), [side], "{puzzle}");
        playing.game.play(turn).unwrap();
        side = !side;
    }
    playing
}

fn generator(entry: &'static Entry, nodes: u64) -> PuzzleGenerator {
    let variant = entry.kind.default_variant();
    PuzzleGenerator {
        entry,
        variant,
        only_sudden_wins: false,
        nodes,
    }
}

#[test]
fn every_game_has_two_hundred_different_puzzles_of_every_difficulty() {
    for entry in GAMES {
        let all = puzzles(entry);
        let positions: HashSet<_> = all.iter().map(|puzzle| &puzzle.position).collect();
        assert!(all.len() >= 200 && positions.len() == all.len());
        for difficulty in Difficulty::ALL {
            assert!(all.iter().filter(|it| it.difficulty == difficulty).count() >= 5);
        }
    }
}

#[test]
fn every_line_of_the_files_is_read() {
    for entry in GAMES {
        let folder = env!("CARGO_MANIFEST_DIR");
        let path = format!("{folder}/src/study/puzzle/{}.tsv", entry.kind.name);
        let file = std::fs::read_to_string(path).unwrap();
        assert!(
            file.lines()
                .eq(puzzles(entry).iter().map(Puzzle::to_string))
        );
    }
}

#[test]
fn every_puzzle_ends_with_the_solver_reaching_its_goal() {
    for entry in GAMES {
        for puzzle in puzzles(entry) {
            let game = solved(entry, puzzle).game;
            let last = game.last_turn().unwrap();
            assert_eq!(puzzle.line.len() % 2, 1);
            match puzzle.goal {
                Goal::Win => assert_eq!(game.outcome().unwrap().winner, Some(last.side)),
                Goal::Gain => assert!(last.captures() && game.outcome().is_none(), "{puzzle}"),
            }
        }
    }
}

#[test]
fn senterejs_include_mates_by_elephant_and_by_pawn() {
    let entry = catalog::find("senterej").unwrap();
    let grade = |puzzle| Some(solved(entry, puzzle).game.outcome()?.honour?.grade);
    let grades: Vec<_> = puzzles(entry).iter().filter_map(grade).collect();
    for wanted in ["tolerably-good", "non-plus-ultra"] {
        assert!(grades.iter().filter(|&&grade| grade == wanted).count() >= 3);
    }
}

#[test]
fn a_sample_holds_under_a_deeper_search_than_confirmed_it() {
    for entry in GAMES {
        for puzzle in puzzles(entry).iter().step_by(45) {
            assert!(generator(entry, 150_000).confirms(puzzle), "{puzzle}");
        }
    }
}

#[test]
fn a_position_with_two_ways_to_win_is_not_confirmed() {
    let generator = generator(catalog::find("senterej").unwrap(), 5_000);
    let puzzle = |position: &str| Puzzle {
        variant: "standard",
        position: position.to_owned(),
        line: vec!["b1b8".to_owned()],
        difficulty: Difficulty::Easy,
        goal: Goal::Win,
    };
    assert!(generator.confirms(&puzzle("6k1/5ppp/8/8/8/r6n/5PP1/1R5K w - - 0 1")));
    assert!(!generator.confirms(&puzzle("6k1/5ppp/8/8/8/r6n/5PP1/1RR4K w - - 0 1")));
}
