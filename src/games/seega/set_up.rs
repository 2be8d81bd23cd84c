//! Variants, and positions that people supply.

use super::{FOLK, Grid, KIND, Position};
use crate::games::notation::fields;
use crate::games::{BySide, Game, Phrase, Play, Playable, Side};

pub(super) fn set_up(variant: &str, position: Option<&str>) -> Result<Box<dyn Game>, Phrase> {
    match KIND.variant(variant)? {
        FOLK => begin::<u32>(true, position),
        "folk-7" => begin::<u64>(true, position),
        "folk-9" => begin::<u128>(true, position),
        _ => begin::<u32>(false, position),
    }
}

fn begin<G: Grid>(folk: bool, position: Option<&str>) -> Result<Box<dyn Game>, Phrase> {
    let (position, quiet) = match position {
        Some(text) => read::<G>(text, folk)?,
        None => (Position::start(folk), 0),
    };
    let steps = position.placing.then_some(0);
    Ok(Box::new(Play::new(position, quiet, steps)))
}

fn read<G: Grid>(text: &str, folk: bool) -> Result<(Position<G>, u8), Phrase> {
    let fields = fields::split(&text.to_ascii_lowercase());
    let [ranks, side, phase, quiet] = fields.as_slice() else {
        let example = Position::<G>::start(folk).write(0, &None);
        return Err(KIND.phrase("position-fields").with("example", example));
    };
    let mut stones = BySide([G::NONE; 2]);
    for (square, letters) in fields::read_ranks(ranks, G::SIZE)? {
        let side = fields::lettered_side(&letters).ok_or_else(|| fields::unknown_piece(letters))?;
        stones[side] = stones[side] | G::only(G::station(square));
    }
    let to_move = fields::read_side(side)?;
    let placing = match phase.as_str() {
        "place" => true,
        "move" => false,
        _ => return Err(KIND.phrase("position-phase")),
    };
    let position = Position {
        ours: stones[to_move],
        theirs: stones[!to_move],
        to_move,
        placing,
        folk,
    };
    let quiet = fields::read_quiet(quiet)?;
    flaw(&position, quiet).map_or(Ok((position, quiet)), Err)
}

/// The first reason why play could not have led here.
fn flaw<G: Grid>(position: &Position<G>, quiet: u8) -> Option<Phrase> {
    let most = G::ALL.count() / 2;
    let stones = BySide::from_fn(|side| position.stones(side).count());
    if let Some((side, _)) = stones.iter().find(|&(_, &count)| count > most) {
        return Some(Position::<G>::about(side, "position-too-many").with("most", most));
    }
    let [grey, red] = stones.0;
    let lead = if position.to_move == Side::Second {
        2
    } else {
        0
    };
    let message = match position.placing {
        false if grey < 2 && red < 2 => "position-too-few",
        false => return None,
        true if !position.empty().has(G::CENTRE) => "position-centre",
        true if !position.free().any() => "position-full",
        true if !red.is_multiple_of(2) || grey != red + lead => "position-half-turn",
        true if quiet > 0 => "position-quiet",
        true => return None,
    };
    Some(KIND.phrase(message))
}
