//! Werera: choosing one action at a time, against someone who may make several in a row.

use std::collections::VecDeque;

use super::exchange;
use crate::engine::Effort;
use crate::engine::evaluate::Evaluate;
use crate::engine::score::WON;
use crate::engine::search::Search;
use crate::games::senterej::{Move, Position, Role, Werera};
use crate::games::{Bits, Game, Playable, Rules, Side, Turn};

/// What it costs to be open to mate by one piece that is this many moves away, or more.
const MATE_IN: [i32; 5] = [2_000, 700, 400, 250, 120];
/// By how much the search may find a move worse than it looks before that is believed. Less than
/// this is the search's unevenness, and would make the army fidget.
const SLACK: i32 = 50;
/// What a move must gain to be worth making.
const WORTHWHILE: i32 = 2;
/// The most that a piece likes or dislikes a square, so that no two games begin alike.
const TASTE: i32 = 7;
/// What a step towards the middle of the board is worth beyond its evaluation.
const ADVANCE: i32 = 7;
/// What a capture must gain to be worth ending werera for, while there is more to do.
const MIN_EARLY_CAPTURE_GAIN: i32 = 25;

/// The board with `side` to move, if `game` is in werera and that side may act.
pub fn position_for(game: &dyn Game, side: Side) -> Option<Position> {
    let werera = Werera::of(game).filter(|_| game.to_act().contains(&side))?;
    Some(werera.current().with_turn(side))
}

pub fn next_action(
    game: &dyn Game,
    side: Side,
    allowed: &dyn Fn(&Turn) -> bool,
    effort: &Effort,
) -> Option<String> {
    let position = position_for(game, side)?;
    let turns = game.turns(side, "", usize::MAX);
    let share = Effort {
        nodes: effort.nodes / 4 / turns.len().max(1) as u64,
        blur: 0,
        oversight: 0,
        contempt: 0,
        ..effort.clone()
    };
    let resting = if position.is_in_check() {
        i32::MIN
    } else {
        standing(&position.with_turn(!side), &share) + WORTHWHILE
    };
    let valued = turns.into_iter().filter(allowed).filter_map(|shown| {
        let turn = position.find(&shown.canonical)?;
        Some((value(&position, turn, &share), shown.canonical))
    });
    let (value, action) = valued.max()?;
    (value >= resting).then_some(action)
}

fn value(position: &Position, turn: Move, effort: &Effort) -> i32 {
    let after = position.after(turn);
    if position.captures(turn) {
        return searched(&after, effort) - MIN_EARLY_CAPTURE_GAIN;
    }
    // Each square has one worth for each piece, so no round of moves can gain for ever.
    let liking = |role: Role, square: u8| {
        let rank = i32::from(square / 8) ^ (7 * position.to_move() as i32);
        let advance = match role {
            Role::Negus | Role::Castle | Role::Queen => 0,
            _ => ADVANCE * rank.min(3),
        };
        advance + effort.noise(role as u64 * 64 + u64::from(square), TASTE)
    };
    standing(&after, effort) + liking(turn.role, turn.to) - liking(turn.role, turn.from)
}

/// The score for the side that has just moved, if the sides took turns from here.
fn searched(position: &Position, effort: &Effort) -> i32 {
    match Search::new(*position, effort).think() {
        Some(thought) => -thought.score.0,
        None if position.is_in_check() => WON,
        None => 0,
    }
}

/// How the side that has just moved stands while werera goes on.
fn standing(position: &Position, effort: &Effort) -> i32 {
    let searched = searched(position, effort);
    if searched > WON / 2 {
        return searched;
    }
    let seeming = -Search::new(*position, effort).quiescent_score();
    seeming.min(searched + SLACK) - danger(position)
}

/// The worst that the mover could do by rushing one piece across the board, less for each move that
/// it would take.
fn danger(position: &Position) -> i32 {
    let side = position.to_move();
    let raiders = position.capital_pieces(side).squares();
    raiders.map(|from| raid(position, from)).max().unwrap_or(0)
}

fn raid(position: &Position, from: u8) -> i32 {
    let (side, mut seen, mut worst) = (position.to_move(), u64::only(from), 0);
    let mut stops = VecDeque::from([(*position, from, 0)]);
    while let Some((here, at, moves)) = stops.pop_front() {
        here.for_each_move(|turn| {
            if turn.from != at {
                return;
            }
            let after = here.after(turn);
            if after.is_in_check() && after.count_moves() == 0 {
                worst = worst.max(MATE_IN[moves.min(MATE_IN.len() - 1)]);
            } else if here.captures(turn) {
                // A capture that is one move away is the search's business.
                let material_gain = exchange::outcome(&here, turn) * i32::from(moves > 0);
                worst = worst.max(material_gain / (2 * moves as i32 + 2));
            } else if !after.is_in_check() && !seen.has(turn.to) {
                seen |= u64::only(turn.to);
                stops.push_back((after.with_turn(side), turn.to, moves + 1));
            }
        });
    }
    worst
}
