//! Variants, and positions that people supply.

use super::attacks::{END_RANKS, file, number};
use super::castling::Rights;
use super::phase::Phase;
use super::position::FULL_COUNT;
use super::{ALTERNATING, KIND, MODERN, Memory, Position, Role, Werera};
use crate::games::notation::fields;
use crate::games::{Bits, BySide, Game, Phrase, Play, Playable, Side};

const START: &str = "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
const MODERN_START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

/// How many pieces of each of the old kinds, or of those in their places, a side starts with.
const ARMY: [u32; 6] = [8, 1, 2, 2, 2, 1];

pub(super) fn set_up(variant: &str, position: Option<&str>) -> Result<Box<dyn Game>, Phrase> {
    let variant = KIND.variant(variant)?;
    let start = match variant {
        MODERN => format!("{MODERN_START} both KQkq - 0 1"),
        ALTERNATING => format!("{START} w - - 0 1"),
        _ => format!("{START} both - - 0 1"),
    };
    let fields = fields::split(position.unwrap_or(&start));
    let fields: Vec<_> = fields.iter().map(String::as_str).collect();
    let (ranks, side, quiet, number, counts) = match fields[..] {
        [ranks, side] | [ranks, side, _, _] => (ranks, side, "0", "1", "0/0"),
        [ranks, side, _, _, quiet, number] => (ranks, side, quiet, number, "0/0"),
        [_, _, _, _, _, _, _] if variant == MODERN => return Err(KIND.phrase("position-no-counts")),
        [ranks, side, _, _, quiet, number, counts] => (ranks, side, quiet, number, counts),
        _ => return Err(KIND.phrase("position-fields").with("example", start)),
    };
    let mut position = read_board(ranks, variant == MODERN)?;
    if let Some(field) = fields.get(2).filter(|_| position.modern) {
        let rights = Rights::read(field, &position);
        position.rights = rights.ok_or_else(|| KIND.phrase("position-castling"))?;
    }
    let to_move = match side.to_ascii_lowercase().as_str() {
        "w" => Some(Side::First),
        "b" => Some(Side::Second),
        "both" => None,
        _ => return Err(KIND.phrase("position-side")),
    };
    let quiet = fields::read_quiet(quiet)?;
    let number = number.parse().ok().filter(|&number| number > 0);
    let number = number.ok_or_else(|| KIND.phrase("position-move-number"))?;
    position.counts = read_counts(counts).ok_or_else(|| KIND.phrase("position-counts"))?;
    for side in Side::BOTH {
        check_army(&position, side)?;
    }
    let Some(to_move) = to_move else {
        check_werera(&position, quiet, number)?;
        return Ok(Box::new(Phase::Werera(Werera::new(position))));
    };
    if position.checkers(!to_move).any() {
        return Err(Position::about(!to_move, "position-check"));
    }
    let memory = Memory::at_move(number);
    Ok(Box::new(Play::new(
        position.with_turn(to_move),
        quiet,
        memory,
    )))
}

fn read_board(ranks: &str, modern: bool) -> Result<Position, Phrase> {
    let mut position = Position {
        sides: BySide::default(),
        roles: [0; 8],
        rights: Rights::default(),
        modern,
        counts: BySide::default(),
        to_move: Side::First,
    };
    let pieces = Side::BOTH.map(|side| Role::ALL.map(|role| (side, position.own_kind(role))));
    for (square, letters) in fields::read_ranks(ranks, 8)? {
        let is_named = |&(side, role): &(Side, Role)| letters.chars().eq([role.of(side).letter]);
        let piece = pieces.into_iter().flatten().find(is_named);
        let (side, role) = piece.ok_or_else(|| fields::unknown_piece(letters))?;
        position.sides[side] |= u64::only(number(square));
        position.roles[role as usize] |= u64::only(number(square));
    }
    Ok(position)
}

/// Reads `3/0`. Play stops when the first count is full.
fn read_counts(field: &str) -> Option<BySide<u8>> {
    let (green, gold) = field.split_once('/')?;
    let (green, gold): (u8, u8) = (green.parse().ok()?, gold.parse().ok()?);
    let reachable = green.max(gold) <= FULL_COUNT && green.min(gold) < FULL_COUNT;
    reachable.then_some(BySide([green, gold]))
}

fn check_army(position: &Position, side: Side) -> Result<(), Phrase> {
    let pawns = position.pieces(side, Role::Pawn);
    let message = if position.pieces(side, Role::Negus).count() != 1 {
        "position-negus"
    } else if position.side(side).count() > 16 || pawns.count() > 8 {
        "position-too-many"
    } else if (pawns & END_RANKS).any() {
        "position-pawn-rank"
    } else if position.count(side) > 0 && position.capital_pieces(side).several() {
        "position-not-counting"
    } else {
        return Ok(());
    };
    Err(Position::about(side, message))
}

fn check_werera(position: &Position, quiet: u8, move_number: u32) -> Result<(), Phrase> {
    let is_whole = |side| {
        let mut army = Role::ALL.into_iter().zip(ARMY);
        army.all(|(role, number)| position.pieces(side, position.own_kind(role)).count() == number)
    };
    let pawns_face = |square| {
        let pawns = |side| position.pieces(side, Role::Pawn) & file(square);
        pawns(Side::First).any() && pawns(Side::First) < pawns(Side::Second)
    };
    let message = if !Side::BOTH.into_iter().all(is_whole) {
        "position-werera-pieces"
    } else if !(0..8).all(pawns_face) {
        "position-werera-pawns"
    } else if Side::BOTH.iter().all(|&side| position.checkers(side).any()) {
        "position-werera-checks"
    } else if (quiet, move_number) != (0, 1) {
        "position-werera-counters"
    } else {
        return Ok(());
    };
    Err(KIND.phrase(message))
}
