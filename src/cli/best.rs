//! `werera best`: the computer's move.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::builder::RangedI64ValueParser;
use clap::{Args, value_parser};

use super::CliError;
use super::position::{Position, worded};
use crate::engine::{Effort, LEVELS};

#[derive(Args)]
pub struct Best {
    #[command(flatten)]
    position: Position,
    /// How well to play, from 1 to 8
    #[arg(long, default_value_t = *LEVELS.end(), value_parser = levels())]
    level: u8,
    /// Think for this many milliseconds, in place of the level's budget
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Which side to move for, while both may; the first, if not given
    #[arg(long)]
    side: Option<String>,
    /// Varies the choice between moves that seem about as good
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn levels() -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(i64::from(*LEVELS.start())..=i64::from(*LEVELS.end()))
}

/// An effort that lasts for some milliseconds from now, however many nodes that takes.
pub fn timed(mut effort: Effort, milliseconds: u64) -> Effort {
    let (start, time) = (Instant::now(), Duration::from_millis(milliseconds));
    effort.nodes = u64::MAX;
    effort.until(move || start.elapsed() >= time)
}

impl Best {
    pub fn run(&self) -> Result<(), CliError> {
        let (entry, game) = self.position.game()?;
        if let Some(outcome) = game.outcome() {
            return Err(format!("the game is over. {}", worded(&outcome.words)).into());
        }
        let (sides, names) = (game.to_act(), entry.kind.sides);
        let mut effort = Effort::level(self.level, self.seed);
        if let Some(milliseconds) = self.time {
            effort = timed(effort, milliseconds);
        }
        let is_meant = |name: &str| {
            let asked = self.side.as_deref();
            asked.is_none_or(|asked| asked.trim().eq_ignore_ascii_case(name))
        };
        let mut meant = sides.iter().filter(|&&side| is_meant(names[side]));
        let thought = meant.find_map(|&side| entry.engine.think(&*game, side, &effort));
        let thought = thought.ok_or_else(|| {
            let sides: Vec<_> = sides.iter().map(|&side| names[side]).collect();
            format!("that side has no move: {} may act", sides.join(" or "))
        })?;
        let mut out = io::stdout().lock();
        writeln!(out, "score {}", thought.score)?;
        writeln!(out, "nodes {}", thought.nodes)?;
        writeln!(out, "line {}", thought.line.join(" "))?;
        Ok(writeln!(out, "{}", thought.turn)?)
    }
}
