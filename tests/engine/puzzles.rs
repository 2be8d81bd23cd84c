//! The puzzles that are compiled in.

use std::collections::HashSet;
use std::sync::Arc;
use werera::engine::{Effort, Weights};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use werera::catalog::{self, Entry, GAMES};
use werera::study::{
    Difficulty, Exercise, Goal, Progress, Puzzle, PuzzleGenerator, Solver, Source, Theme, puzzles,
};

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
        source: Source::Blunders,
        nodes,
        weights: None,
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
                Goal::Defend => assert!(game.outcome().is_none(), "{puzzle}"),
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

/// The weights that a puzzle was confirmed by, if they are not today's. Others set its margins on another scale.
fn weights_that_confirmed(entry: &Entry, number: usize) -> Option<Arc<Weights>> {
    let puzzle = &puzzles(entry)[number - 1];
    let text = match (entry.kind.name, puzzle.variant, number) {
        ("seega", "standard", ..=230) => include_str!("../data/puzzle-weights/seega.weights"),
        ("kaseh", _, ..=201) => include_str!("../data/puzzle-weights/kaseh.weights"),
        ("senterej", "modern", ..=288) => include_str!("../data/puzzle-weights/modern.weights"),
        _ => return None,
    };
    let game = (entry.kind.set_up)(puzzle.variant, Some(&puzzle.position)).unwrap();
    Some(Arc::new(
        entry
            .engine
            .sample(&*game)
            .unwrap()
            .weights
            .read(text)
            .unwrap(),
    ))
}

#[test]
fn a_sample_holds_under_a_deeper_search_than_confirmed_it() {
    for entry in GAMES {
        for (number, puzzle) in (1..).zip(puzzles(entry)).step_by(45) {
            let weights = weights_that_confirmed(entry, number);
            assert!(
                PuzzleGenerator {
                    weights,
                    ..generator(entry, 150_000)
                }
                .confirms(puzzle),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn todays_computer_gives_every_answer_of_the_sample() {
    for entry in GAMES {
        for puzzle in puzzles(entry).iter().step_by(45) {
            let mut playing = Playing::new(entry.kind.name, puzzle.variant, Some(&puzzle.position));
            for turns in puzzle.line.chunks(2) {
                let best =
                    entry
                        .engine
                        .think(&*playing.game, playing.mover(), &Effort::nodes(150_000));
                assert_eq!(best.unwrap().turn, turns[0], "{puzzle}");
                turns
                    .iter()
                    .for_each(|turn| playing.game.play(turn).unwrap());
            }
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
        theme: Theme::Forcing,
    };
    assert!(generator.confirms(&puzzle("6k1/5ppp/8/8/8/r6n/5PP1/1R5K w - - 0 1")));
    assert!(!generator.confirms(&puzzle("6k1/5ppp/8/8/8/r6n/5PP1/1RR4K w - - 0 1")));
}

#[test]
fn every_game_has_fifty_hard_puzzles_and_some_of_every_goal_and_idea() {
    for entry in GAMES {
        let count =
            |is: &dyn Fn(&Puzzle) -> bool| puzzles(entry).iter().filter(|it| is(it)).count();
        let name = entry.kind.name;
        assert!(
            count(&|it| it.difficulty == Difficulty::Hard) >= 50,
            "{name}"
        );
        for goal in Goal::ALL {
            assert!(count(&|it| it.goal == goal) >= 10, "{name} {goal:?}");
        }
        for theme in [Theme::Restraint, Theme::Quiet, Theme::Sacrifice] {
            assert!(count(&|it| it.theme == theme) >= 5, "{name} {theme:?}");
        }
    }
    let senterej = puzzles(catalog::find("senterej").unwrap()).iter();
    assert!(senterej.filter(|it| it.variant == "modern").count() >= 20);
}

#[test]
fn every_puzzle_has_the_theme_of_its_line() {
    for entry in GAMES {
        for puzzle in puzzles(entry) {
            let start = Playing::new(entry.kind.name, puzzle.variant, Some(&puzzle.position));
            assert_eq!(
                Theme::of(&*start.game, &puzzle.line),
                Some(puzzle.theme),
                "{puzzle}"
            );
        }
    }
}

/// Whether one of the biggest captures is right at every step.
fn falls_to_greed(entry: &Entry, number: usize) -> bool {
    let mut step = Exercise::numbered_puzzle(entry, number);
    while let Some(exercise) = step {
        let mut turns = exercise.game.turns(exercise.answer.side, "", usize::MAX);
        let most = turns.iter().map(|turn| turn.taken.len()).max().unwrap();
        turns.retain(|turn| turn.captures() && turn.taken.len() == most);
        let Some(right) = turns.chunks(1).find(|turn| exercise.is_solved_by(turn)) else {
            return false;
        };
        step = exercise.next_after(right);
    }
    true
}

#[test]
fn taking_the_most_solves_few_of_the_puzzles_that_a_newcomer_is_dealt() {
    for entry in GAMES {
        let (mut dice, mut solved) = (StdRng::seed_from_u64(0), 0);
        for _ in 0..50 {
            let mut solver = Solver::default();
            for _ in 0..20 {
                let number = solver
                    .deal(puzzles(entry), None, &mut |bound| {
                        dice.random_range(0..bound)
                    })
                    .unwrap();
                let is_solved = falls_to_greed(entry, number);
                let progress = if is_solved {
                    Progress::Solved
                } else {
                    Progress::Missed
                };
                solver.gained += solver.change(&puzzles(entry)[number - 1], progress);
                assert!(solver.tried.insert(number), "dealt twice");
                solved += u32::from(is_solved);
            }
        }
        println!("{}: {solved} of 1000", entry.kind.name);
        assert!((1..=300).contains(&solved), "{}: {solved}", entry.kind.name);
    }
}

#[test]
fn a_higher_rating_is_dealt_harder_puzzles_and_gains_less_from_an_easy_one() {
    let (all, mut dice) = (puzzles(&GAMES[0]), StdRng::seed_from_u64(0));
    let [weak, strong] = [0, 1_000].map(|gained| Solver {
        gained,
        ..Solver::default()
    });
    for (solver, unsuited) in [(&weak, Difficulty::Hard), (&strong, Difficulty::Easy)] {
        for _ in 0..100 {
            let number = solver.deal(all, None, &mut |bound| dice.random_range(0..bound));
            assert_ne!(all[number.unwrap() - 1].difficulty, unsuited);
        }
    }
    assert!(weak.change(&all[0], Progress::Solved) > strong.change(&all[0], Progress::Solved));
    assert!(strong.change(&all[0], Progress::Missed) < weak.change(&all[0], Progress::Missed));
}
