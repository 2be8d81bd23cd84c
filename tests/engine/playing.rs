//! Setting a game up, and asking the computer about it.

use werera::catalog::{self, Entry};
use werera::engine::{Effort, Score, SearchResult};
use werera::games::{Game, Outcome, Side};

pub struct Playing {
    pub entry: &'static Entry,
    pub game: Box<dyn Game>,
}

impl Playing {
    pub fn new(name: &str, variant: &str, position: Option<&str>) -> Self {
        let entry = catalog::find(name).unwrap();
        let game = (entry.kind.set_up)(variant, position).unwrap();
        Self { entry, game }
    }

    pub fn at(name: &str, position: &str) -> Self {
        let variant = catalog::find(name).unwrap().kind.default_variant();
        Self::new(name, variant, Some(position))
    }

    /// Plays some turns, spelt as a person might.
    pub fn after(mut self, turns: &str) -> Self {
        for typed in turns.split_whitespace() {
            let turn = self.game.read(None, typed).unwrap();
            self.game.play(&turn.canonical).unwrap();
        }
        self
    }

    pub fn mover(&self) -> Side {
        self.game.to_act()[0]
    }

    pub fn think(&self, effort: &Effort) -> SearchResult {
        let thought = self.entry.engine.think(&*self.game, self.mover(), effort);
        thought.unwrap()
    }

    pub fn best(&self) -> SearchResult {
        self.think(&Effort::nodes(5_000))
    }

    /// What the computer makes of one turn, when it may play no other.
    pub fn score_of(&self, turn: &str) -> Score {
        let mut effort = Effort::nodes(5_000);
        let turns = self.game.turns(self.mover(), "", usize::MAX).into_iter();
        effort.barred = turns.map(|turn| turn.canonical).collect();
        effort.barred.retain(|other| other != turn);
        self.think(&effort).score
    }

    /// Plays to the end, with an effort for each side, and gives the turns.
    pub fn finish(&mut self, efforts: [&Effort; 2]) -> (Outcome, Vec<String>) {
        let mut turns = Vec::new();
        while self.game.outcome().is_none() {
            let turn = self.think(efforts[self.mover() as usize]).turn;
            self.game.play(&turn).unwrap();
            turns.push(turn);
        }
        (self.game.outcome().unwrap(), turns)
    }
}
