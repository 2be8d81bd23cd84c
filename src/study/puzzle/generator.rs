//! Generates puzzles by searching self-play games that include random moves.

use std::sync::Arc;

use super::{Difficulty, Goal, Puzzle, Theme};
use crate::catalog::Entry;
use crate::engine::{Effort, Score, SearchResult, Weights, opening, random_turn};
use crate::games::{Game, Motion, NO_PROGRESS, Phrase, Turn};

/// The level that plays, when the turn is not a random one.
const PLAYER_LEVEL: u8 = 2;
/// How long a game may last, and by which turn it is being searched.
const MAX_TURNS: u64 = 200;
const LATEST_START: u64 = 37;
/// The nodes of a search that may miss a hard turn, and of the one that finds puzzles.
const SHALLOW_NODES: u64 = 300;
const FINDING_NODES: u64 = 1_500;
/// The least advantage that wins.
const WINNING_ADVANTAGE: f32 = 0.55;
/// How much less advantage any other turn must leave.
const MIN_GAP: f32 = 0.35;
/// The most turns that a solver makes.
const MAX_STEPS: usize = 4;
/// The least advantage that a defence must leave, and the fewest turns that it must be one of.
const HOLDING_ADVANTAGE: f32 = -0.3;
const MIN_CHOICES: usize = 5;

/// Where in a game puzzles are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// After a turn that loses.
    Blunders,
    /// Before one, where only one turn does not.
    Dangers,
    /// In the last turns of a game that is played out.
    Endings,
    /// After any legal turn that lets the other side win at once.
    SuddenWins,
}

/// A puzzle generator for one variant.
#[derive(Clone, Debug)]
pub struct PuzzleGenerator {
    /// The game.
    pub entry: &'static Entry,
    /// Its variant.
    pub variant: &'static str,
    /// Where to look.
    pub source: Source,
    /// The nodes of each search that confirms a step.
    pub nodes: u64,
    /// Weights to judge by in place of the game's own.
    pub weights: Option<Arc<Weights>>,
}

impl PuzzleGenerator {
    /// Plays the game for this seed, and gives its first puzzle that is `wanted` and confirmed.
    ///
    /// A turn that loses is taken back once it has been looked at, so that one game has many.
    pub fn find(
        &self,
        seed: u64,
        wanted: &dyn Fn(&Puzzle) -> bool,
    ) -> Result<Option<Puzzle>, Phrase> {
        let Entry { kind, engine, .. } = self.entry;
        let mut game = opening(kind, *engine, self.variant, seed)?;
        if self.source == Source::Endings {
            return Ok(self.ending(game, seed, wanted));
        }
        let (player, watcher) = (
            Effort::level(PLAYER_LEVEL, seed),
            Effort::nodes(SHALLOW_NODES),
        );
        let think = |game: &dyn Game, effort| engine.think(game, *game.to_act().first()?, effort);
        let mut sound = think(&*game, &watcher);
        for (number, luck) in (0..MAX_TURNS).zip(seed.wrapping_mul(MAX_TURNS)..) {
            let Some(SearchResult { turn: safe, .. }) = sound.filter(|it| is_open(it.score)) else {
                break;
            };
            if self.source == Source::SuddenWins
                && let Some(found) = self.sudden_win(&*game, wanted)
            {
                return Ok(Some(found));
            }
            let before = game.fork();
            let tried = match *game.to_act() {
                [side] if number % 3 == 0 => random_turn(&*game, side, luck).map(|it| it.canonical),
                _ => think(&*game, &player).map(|thought| thought.turn),
            };
            play(&mut *game, tried.as_ref().unwrap_or(&safe))?;
            sound = think(&*game, &watcher);
            if sound.as_ref().is_some_and(|it| is_open(it.score)) {
                continue;
            }
            // Games are searched from different points, or most puzzles would be from the opening.
            let found = match self.source {
                _ if number < seed % LATEST_START => None,
                Source::Blunders => self.set(&*game, wanted),
                Source::Dangers => self.confirmed(self.defence(&before.position()), wanted),
                Source::Endings | Source::SuddenWins => None,
            };
            if found.is_some() {
                return Ok(found);
            }
            game = before;
            play(&mut *game, &safe)?;
            sound = think(&*game, &watcher);
        }
        Ok(None)
    }

    /// The longest puzzle in the last turns of a game between unequal players.
    fn ending(
        &self,
        mut game: Box<dyn Game>,
        seed: u64,
        wanted: &dyn Fn(&Puzzle) -> bool,
    ) -> Option<Puzzle> {
        let mut earlier = Vec::new();
        while let [side] = *game.to_act() {
            let level = PLAYER_LEVEL + (side as u8 ^ (seed % 2) as u8);
            let thought = self
                .entry
                .engine
                .think(&*game, side, &Effort::level(level, seed))?;
            earlier.push(game.fork());
            game.play(&thought.turn).ok()?;
        }
        // A game that is won by waiting makes no puzzle.
        let outcome = game
            .outcome()
            .filter(|outcome| outcome.reason != NO_PROGRESS)?;
        let last = earlier
            .iter()
            .skip(earlier.len().saturating_sub(2 * MAX_STEPS + 2));
        let mut winners = last.filter(|game| game.to_act().first().copied() == outcome.winner);
        winners.find_map(|game| self.set(&**game, wanted))
    }

    /// The puzzle that follows some turn which lets the other side win at once.
    fn sudden_win(&self, game: &dyn Game, wanted: &dyn Fn(&Puzzle) -> bool) -> Option<Puzzle> {
        let side = *game.to_act().first()?;
        game.turns(side, "", usize::MAX).iter().find_map(|turn| {
            let mut after = game.fork();
            after.play(&turn.canonical).ok()?;
            let reply = self.entry.engine.think(&*after, !side, &Effort::nodes(1))?;
            reply.score.wins_in()?;
            self.set(&*after, wanted)
        })
    }

    /// The puzzle where a game stands.
    fn set(&self, game: &dyn Game, wanted: &dyn Fn(&Puzzle) -> bool) -> Option<Puzzle> {
        self.confirmed(self.solve(&game.position()), wanted)
    }

    /// Each search is made only if the cheaper one before it agrees.
    fn confirmed(&self, found: Option<Puzzle>, wanted: &dyn Fn(&Puzzle) -> bool) -> Option<Puzzle> {
        let shallow = Self {
            nodes: self.nodes / 10,
            ..self.clone()
        };
        found.filter(|found| wanted(found) && shallow.confirms(found) && self.confirms(found))
    }

    /// Whether the deeper search agrees that each of the solver's turns reaches the goal, and no
    /// other does.
    pub fn confirms(&self, puzzle: &Puzzle) -> bool {
        let Ok(mut game) = (self.entry.kind.set_up)(puzzle.variant, Some(&puzzle.position)) else {
            return false;
        };
        puzzle.line.chunks(2).enumerate().all(|(step, turns)| {
            let left = (puzzle.line.len() - 2 * step) as u32;
            let is_in_time = |turns| puzzle.goal == Goal::Win && turns == left;
            let only = match puzzle.goal {
                Goal::Defend => self.only_defence(&*game, self.nodes),
                _ => self.only_turn(&*game, self.nodes, &is_in_time),
            };
            only.is_some_and(|thought| Some(&thought.turn) == turns.first())
                && turns.iter().all(|turn| game.play(turn).is_ok())
        })
    }

    /// The best turn and the score of the next best, if the best one's score is `enough`.
    fn best_two(
        &self,
        game: &dyn Game,
        nodes: u64,
        enough: impl Fn(f32) -> bool,
    ) -> Option<(SearchResult, Score)> {
        let (engine, side) = (self.entry.engine, *game.to_act().first()?);
        let mut effort = Effort::nodes(nodes);
        effort.weights.clone_from(&self.weights);
        let best = engine
            .think(game, side, &effort)
            .filter(|best| enough(best.score.advantage()))?;
        effort.barred.push(best.turn.clone());
        Some((best, engine.think(game, side, &effort)?.score))
    }

    /// The turn that wins, if there is just one; or the only one that ends the game in a number of
    /// turns that `is_in_time`.
    fn only_turn(
        &self,
        game: &dyn Game,
        nodes: u64,
        is_in_time: &dyn Fn(u32) -> bool,
    ) -> Option<SearchResult> {
        let (best, second) = self.best_two(game, nodes, |best| best >= WINNING_ADVANTAGE)?;
        let is_quickest = best.score.wins_in().is_some_and(is_in_time) && second < best.score;
        let most = WINNING_ADVANTAGE.min(best.score.advantage() - MIN_GAP);
        (is_quickest || second.advantage() <= most).then_some(best)
    }

    /// The turn that keeps the game open, if every other loses.
    fn only_defence(&self, game: &dyn Game, nodes: u64) -> Option<SearchResult> {
        let holds = |best| (HOLDING_ADVANTAGE..WINNING_ADVANTAGE).contains(&best);
        let (best, second) = self.best_two(game, nodes, holds)?;
        let most = (-WINNING_ADVANTAGE).min(best.score.advantage() - MIN_GAP);
        (second.advantage() <= most).then_some(best)
    }

    /// The puzzle in a position where there is one defence among many turns.
    fn defence(&self, position: &str) -> Option<Puzzle> {
        let start = (self.entry.kind.set_up)(self.variant, Some(position)).ok()?;
        let side = *start.to_act().first()?;
        let turn = self.only_defence(&*start, FINDING_NODES)?.turn;
        let line = [start.read(Some(side), &turn).ok()?];
        let has_choices = start.turns(side, "", MIN_CHOICES).len() == MIN_CHOICES;
        (has_choices && start.after(&line).outcome().is_none())
            .then(|| self.graded(&*start, &line, Goal::Defend))?
    }

    /// The puzzle in a position: its only winning turns, up to the last that wins something.
    fn solve(&self, position: &str) -> Option<Puzzle> {
        let start = (self.entry.kind.set_up)(self.variant, Some(position)).ok()?;
        let (mut game, solver) = (start.fork(), *start.to_act().first()?);
        let mut line: Vec<Turn> = Vec::new();
        let mut is_forced = false;
        let is_in_time = |turns| self.source == Source::Endings && (turns as usize) < 2 * MAX_STEPS;
        while line.len() < 2 * MAX_STEPS
            && game.to_act() == [solver]
            && let Some(thought) = self.only_turn(&*game, FINDING_NODES, &is_in_time)
        {
            is_forced |= thought.score.wins_in().is_some();
            // The reply is part of the line, unless the game is over.
            game.play(&thought.turn).ok()?;
            line.extend(game.last_turn().cloned());
            let Some(reply) =
                self.entry
                    .engine
                    .think(&*game, !solver, &Effort::nodes(FINDING_NODES))
            else {
                break;
            };
            game.play(&reply.turn).ok()?;
            line.extend(game.last_turn().cloned());
        }
        let is_won = game.outcome().is_some_and(|end| end.winner == Some(solver))
            && line.last()?.side == solver;
        if !is_won {
            let last_gain = line
                .iter()
                .rposition(|turn| turn.side == solver && turn.captures());
            line.truncate(last_gain? + 1);
        }
        let puzzle = self.graded(&*start, &line, if is_won { Goal::Win } else { Goal::Gain })?;
        // Taking one piece that was left hanging is no puzzle, nor is half of a forced win.
        let is_hanging =
            matches!(&line[..], [only] if only.taken.len() == 1) && puzzle.theme == Theme::Capture;
        (is_won || !(is_forced || is_hanging)).then_some(puzzle)
    }

    fn graded(&self, start: &dyn Game, turns: &[Turn], goal: Goal) -> Option<Puzzle> {
        let first = turns
            .first()
            .filter(|first| first.motion != Motion::Place)?;
        let hasty =
            self.entry
                .engine
                .think(start, first.side, &Effort::nodes(SHALLOW_NODES / 2))?;
        let line: Vec<_> = turns.iter().map(|turn| turn.canonical.clone()).collect();
        Some(Puzzle {
            variant: self.variant,
            position: start.position(),
            difficulty: difficulty(turns, hasty.turn != first.canonical),
            goal,
            theme: Theme::of(start, &line)?,
            line,
        })
    }
}

/// Grades a line by how much there is to see: each of the solver's steps, each reply, a quiet
/// beginning, and one that a hasty search misses.
fn difficulty(line: &[Turn], is_missed: bool) -> Difficulty {
    let steps = |turn: &Turn| turn.path.len().saturating_sub(1);
    let is_quiet = line.first().is_some_and(|first| !first.is_blow());
    let surprises = usize::from(is_quiet) + usize::from(is_missed);
    match line.iter().step_by(2).map(steps).sum::<usize>() + line.len() / 2 + surprises {
        ..=2 => Difficulty::Easy,
        3..=4 => Difficulty::Medium,
        5.. => Difficulty::Hard,
    }
}

/// Whether neither side is winning.
fn is_open(score: Score) -> bool {
    score.advantage().abs() < WINNING_ADVANTAGE
}

fn play(game: &mut dyn Game, turn: &str) -> Result<(), Phrase> {
    game.play(turn).map_err(|move_error| move_error.phrase())
}
