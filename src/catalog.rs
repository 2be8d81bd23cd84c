//! The one list of games.

use crate::games::Kind;
use crate::picture::Scene;

/// A game's rules, joined to its picture.
#[derive(Debug)]
pub struct Entry {
    /// Its names and rules.
    pub kind: &'static Kind,
}

impl Entry {
    /// Draws a scene of this game.
    pub fn png(&self, _scene: &Scene) -> Vec<u8> {
        Vec::new()
    }
}

/// Every game.
pub static GAMES: &[Entry] = &[];

/// The game with this name, in any letter case.
pub fn find(name: &str) -> Option<&'static Entry> {
    GAMES
        .iter()
        .find(|entry| entry.kind.name.eq_ignore_ascii_case(name.trim()))
}
