//! Layouts, and positions that people supply.

use super::cells::{SIZE, cell};
use super::{KIND, King, Position, Tower};
use crate::games::notation::fields;
use crate::games::{Bits, BySide, Game, Phrase, Play, Playable, Side, Square};

/// Each variant's board, in the order of their names.
const LAYOUTS: [&str; 6] = [
    "r1r1r1r1r/1r1r1r1r1/r1r1r1r1r/9/9/9/g1g1g1g1g/1g1g1g1g1/g1g1g1g1g",
    "rrrrrrrrr/9/r1r1r1r1r/9/9/9/g1g1g1g1g/9/ggggggggg",
    "rrrrrrrrr/rrrrrrrrr/9/9/9/9/9/ggggggggg/ggggggggg",
    "r1r1R1r1r/1r1r1r1r1/r1r1r1r1r/9/9/9/g1g1g1g1g/1g1g1g1g1/g1g1G1g1g",
    "rrrrRrrrr/9/r1r1r1r1r/9/9/9/g1g1g1g1g/9/ggggGgggg",
    "rrrrRrrrr/rrrrrrrrr/9/9/9/9/9/ggggggggg/ggggGgggg",
];

/// The most pieces that any layout gives a side on one colour of square.
const MAX_ON_A_COLOUR: u8 = 14;

pub(super) fn set_up(variant: &str, position: Option<&str>) -> Result<Box<dyn Game>, Phrase> {
    let variant = KIND.variant(variant)?;
    let index = KIND.variants.iter().position(|&name| name == variant);
    let start = format!("{} g 0", LAYOUTS[index.unwrap_or_default()]);
    let fields = fields::split(position.unwrap_or(&start));
    let [ranks, side, quiet] = fields.as_slice() else {
        return Err(KIND.phrase("position-fields").with("example", start));
    };
    let towers = fields::read_ranks(ranks, SIZE)?;
    let mut position = Position::bare(fields::read_side(side)?);
    let mut on_colour = [BySide::default(); 2];
    for (square, letters) in towers {
        let tally = &mut on_colour[usize::from((square.file + square.rank) % 2)];
        raise(&mut position, square, &letters, tally)?;
    }
    if !position.owned[!position.to_move].any() {
        return Err(Position::about(!position.to_move, "position-no-tower"));
    }
    let quiet = fields::read_quiet(quiet)?;
    Ok(Box::new(Play::new(position, quiet, ())))
}

/// Builds a tower from the top down, adding its pieces to the `tally` for its colour of square.
fn raise(
    position: &mut Position,
    square: Square,
    letters: &str,
    tally: &mut BySide<u8>,
) -> Result<(), Phrase> {
    let cell = cell(square);
    let mut owner: Option<Side> = None;
    let (mut guards, mut prisoners) = (0, 0);
    for letter in letters.chars() {
        let side = fields::lettered_side(&letter.to_string());
        let side = side.ok_or_else(|| fields::unknown_piece(letter.to_string()))?;
        tally[side] += 1;
        if tally[side] > MAX_ON_A_COLOUR {
            return Err(Position::about(side, "position-too-many").with("most", MAX_ON_A_COLOUR));
        }
        let depth = guards + prisoners;
        if letter.is_ascii_uppercase()
            && position.kings[side].replace(King { cell, depth }).is_some()
        {
            return Err(Position::about(side, "position-kings"));
        }
        if side != *owner.get_or_insert(side) {
            prisoners += 1;
        } else if prisoners == 0 {
            guards += 1;
            position.owned[side] |= u128::only(cell);
        } else {
            return Err(KIND.phrase("position-order").with("square", square));
        }
    }
    *position.tower_mut(cell) = Tower::new(guards, prisoners);
    Ok(())
}
