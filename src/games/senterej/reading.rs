//! Matching what a person typed to the legal moves.

use super::attacks::square;
use super::san::{self, San};
use super::stage::Stage;
use super::{KIND, Move};
use crate::games::{MoveError, Phrase, Side, Turn};

impl Stage {
    /// The moves of `side`, or of either, that `typed` is a spelling of.
    pub fn meant(&self, side: Option<Side>, typed: &str) -> Vec<(Side, Move)> {
        let fitting = |readings: Vec<San>| -> Vec<_> {
            let fits = |&(_, turn): &(Side, Move)| readings.iter().any(|san| san.fits(turn));
            self.moves_of(side).filter(fits).collect()
        };
        let mut groups = San::readings(typed).into_iter().map(fitting);
        groups.find(|moves| !moves.is_empty()).unwrap_or_default()
    }

    /// The one move that a person means.
    pub fn read(&self, side: Option<Side>, typed: &str) -> Result<Turn, MoveError> {
        let meant = self
            .meant(side, typed)
            .into_iter()
            .map(|turn| self.show(turn));
        MoveError::unless_one(meant.collect(), || self.refuse(side, typed))
    }

    fn refuse(&self, side: Option<Side>, typed: &str) -> MoveError {
        let san = San::readings(typed).into_iter().flatten().next();
        let why = match san {
            Some(san) => self.position.obstacle(side, san),
            None => unreadable(typed),
        };
        let mut like: Vec<_> = self.moves_of(side).collect();
        like.sort_by_key(|&(_, turn)| match san {
            Some(san) => {
                let (from, to) = (square(turn.from), square(turn.to));
                (!san.names(turn.role, from), to.distance(san.to))
            }
            None => (!self.captures(turn), 0),
        });
        let like = like.into_iter().take(MoveError::NEAREST);
        let nearest = like.map(|turn| self.show(turn)).collect();
        MoveError::Illegal { why, nearest }
    }
}

fn unreadable(typed: &str) -> Phrase {
    let letters = san::letters(typed).to_ascii_lowercase();
    let message = match letters.as_bytes() {
        b"oo" | b"ooo" | b"00" | b"000" => "no-castling",
        b"withdraw" | b"withdrawgreen" | b"withdrawgold" | b"endwerera" => "werera-is-over",
        [.., b'a'..=b'z', b'0' | b'9'] | [.., b'i'..=b'z', b'1'..=b'8'] => "off-board",
        _ => "unreadable",
    };
    KIND.phrase(message)
}
