//! `werera inspect`: how a game stands, as JSON.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use super::CliError;
use super::position::Position;

#[derive(Args)]
pub struct Inspect {
    #[command(flatten)]
    position: Position,
}

#[derive(Serialize)]
struct Report {
    position: String,
    to_move: Vec<&'static str>,
    legal: Vec<String>,
    result: Option<&'static str>,
    reason: Option<&'static str>,
    honour: Option<Honour>,
}

#[derive(Serialize)]
struct Honour {
    grade: &'static str,
    points: u32,
}

impl Inspect {
    pub fn run(&self) -> Result<(), CliError> {
        let (entry, game) = self.position.game()?;
        let name = |side| entry.kind.sides[side];
        let sides = game.to_act();
        let turns = sides
            .iter()
            .flat_map(|&side| game.turns(side, "", usize::MAX));
        let mut legal: Vec<_> = turns.map(|turn| turn.canonical).collect();
        legal.sort_unstable();
        let outcome = game.outcome();
        let report = Report {
            position: game.position(),
            to_move: sides.into_iter().map(name).collect(),
            legal,
            result: outcome
                .as_ref()
                .map(|outcome| outcome.winner.map_or("draw", name)),
            reason: outcome.as_ref().map(|outcome| outcome.reason),
            honour: outcome
                .and_then(|outcome| outcome.honour)
                .map(|honour| Honour {
                    grade: honour.grade,
                    points: honour.points,
                }),
        };
        Ok(writeln!(
            io::stdout(),
            "{}",
            serde_json::to_string(&report)?
        )?)
    }
}
