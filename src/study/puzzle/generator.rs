//! Generates puzzles by searching self-play games that include random moves.

use super::{Difficulty, Goal, Puzzle};
use crate::catalog::Entry;
use crate::engine::{Effort, Score, SearchResult, opening, random_turn};
use crate::games::{Game, Motion, Phrase, Side, Turn};

/// The level that plays, when the turn is not a random one.
const PLAYER_LEVEL: u8 = 2;
/// How long a game may last, and by which turn it is being searched.
const MAX_TURNS: u64 = 200;
const LATEST_START: u64 = 37;
/// The nodes of a search that may miss a hard turn, and of the one that finds puzzles.
const SHALLOW_NODES: u64 = 300;
const FINDING_NODES: u64 = 800;
/// The least advantage that wins.
const WINNING_ADVANTAGE: f32 = 0.55;
/// How much less advantage any other turn must leave.
const MIN_GAP: f32 = 0.35;
/// The most turns that a solver makes.
const MAX_STEPS: usize = 4;

/// A puzzle generator for one variant.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleGenerator {
    /// The game.
    pub entry: &'static Entry,
    /// Its variant.
    pub variant: &'static str,

    /// Whether to try every turn of the games for one that loses at once, and look for nothing else.
    pub only_sudden_wins: bool,
    /// The nodes of each search that confirms a step.
    pub nodes: u64,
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
            if self.only_sudden_wins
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
            if number >= seed % LATEST_START
                && !self.only_sudden_wins
                && let Some(found) = self.set(&*game, wanted)
            {
                return Ok(Some(found));
            }
            game = before;
            play(&mut *game, &safe)?;
            sound = think(&*game, &watcher);
        }
        Ok(None)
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

    /// The puzzle where a game stands. Each search is made only if the cheaper one before it agrees.
    fn set(&self, game: &dyn Game, wanted: &dyn Fn(&Puzzle) -> bool) -> Option<Puzzle> {
        let found = self.solve(&game.position(), FINDING_NODES).filter(wanted)?;
        let shallow = Self {
            nodes: self.nodes / 10,
            ..*self
        };
        (shallow.confirms(&found) && self.confirms(&found)).then_some(found)
    }

    /// Whether the deeper search agrees that each of the solver's turns wins, and no other does.
    pub fn confirms(&self, puzzle: &Puzzle) -> bool {
        let Ok(mut game) = (self.entry.kind.set_up)(puzzle.variant, Some(&puzzle.position)) else {
            return false;
        };
        puzzle.line.chunks(2).all(|turns| {
            let only = self.only_turn(&*game, self.nodes);
            only.is_some_and(|(thought, _)| Some(&thought.turn) == turns.first())
                && turns.iter().all(|turn| game.play(turn).is_ok())
        })
    }

    /// The turn that wins, if there is just one.
    fn only_turn(&self, game: &dyn Game, nodes: u64) -> Option<(SearchResult, Side)> {
        let (engine, side) = (self.entry.engine, *game.to_act().first()?);
        let mut effort = Effort::nodes(nodes);
        let best = engine.think(game, side, &effort);
        let best = best.filter(|best| best.score.advantage() >= WINNING_ADVANTAGE)?;
        effort.barred.push(best.turn.clone());
        let most = WINNING_ADVANTAGE.min(best.score.advantage() - MIN_GAP);
        let second = engine.think(game, side, &effort)?;
        (second.score.advantage() <= most).then_some((best, side))
    }

    /// The puzzle in a position: its only winning turns, up to the last that wins something.
    fn solve(&self, position: &str, nodes: u64) -> Option<Puzzle> {
        let start = (self.entry.kind.set_up)(self.variant, Some(position)).ok()?;
        let (mut game, solver) = (start.fork(), *start.to_act().first()?);
        let mut line: Vec<Turn> = Vec::new();
        let mut is_forced = false;
        while line.len() < 2 * MAX_STEPS
            && let Some((thought, side)) = self.only_turn(&*game, nodes)
            && side == solver
        {
            is_forced |= thought.score.wins_in().is_some();
            // The reply is part of the line, unless the game is over.
            game.play(&thought.turn).ok()?;
            line.extend(game.last_turn().cloned());
            let Some(reply) = self
                .entry
                .engine
                .think(&*game, !side, &Effort::nodes(nodes))
            else {
                break;
            };
            game.play(&reply.turn).ok()?;
            line.extend(game.last_turn().cloned());
        }
        let is_won = game.outcome().is_some() && line.last()?.side == solver;
        if !is_won {
            let last_gain = line
                .iter()
                .rposition(|turn| turn.side == solver && turn.captures());
            line.truncate(last_gain? + 1);
        }
        let first = line.first()?;
        // Taking one piece that was left hanging is no puzzle, nor is half of a forced win.
        let is_dull = !is_won && (is_forced || (line.len() == 1 && first.taken.len() == 1));
        if is_dull || first.motion == Motion::Place {
            return None;
        }
        let hasty = self
            .entry
            .engine
            .think(&*start, solver, &Effort::nodes(SHALLOW_NODES / 2))?;
        Some(Puzzle {
            variant: self.variant,
            position: position.to_owned(),
            difficulty: difficulty(&line, hasty.turn != first.canonical),
            goal: if is_won { Goal::Win } else { Goal::Gain },
            line: line.into_iter().map(|turn| turn.canonical).collect(),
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
