//! The one list of games.

use crate::games::{Kind, kaseh, seega, senterej};
use crate::picture::{self, Painter, Scene};

/// A game's rules, joined to its picture.
#[derive(Debug)]
pub struct Entry {
    /// Its names and rules.
    pub kind: &'static Kind,
    /// What draws it.
    pub painter: &'static Painter,
}

impl Entry {
    /// Draws a scene of this game.
    pub fn png(&self, scene: &Scene) -> Vec<u8> {
        self.painter.png(scene)
    }
}

/// Every game.
pub static GAMES: &[Entry] = &[
    Entry {
        kind: &seega::KIND,
        painter: &picture::SEEGA,
    },
    Entry {
        kind: &senterej::KIND,
        painter: &picture::SENTEREJ,
    },
    Entry {
        kind: &kaseh::KIND,
        painter: &picture::KASEH,
    },
];

/// The game with this name, in any letter case.
pub fn find(name: &str) -> Option<&'static Entry> {
    GAMES
        .iter()
        .find(|entry| entry.kind.name.eq_ignore_ascii_case(name.trim()))
}
