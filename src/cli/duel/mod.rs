//! `werera duel`: a match between two programs, judged by our rules.

mod player;
mod uci;

use std::io::{self, Write};

use clap::{Args, value_parser};

use self::player::{Description, Player};
use super::position::{Variants, worded};
use super::{CliError, progress};
use crate::engine::{Results, opening};
use crate::games::{Game, Outcome, Side};

#[derive(Args)]
#[command(after_help = player::HELP)]
pub struct Duel {
    #[command(flatten)]
    variants: Variants,
    /// The player whose results are reported
    player: Description,
    /// Its opponent
    opponent: Description,
    /// How many games to play in each variant. Each opening is played twice, with the sides swapped
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Chooses the openings
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Print each game: the first player's side, the result, the position it began from, its turns
    #[arg(long)]
    log: bool,
}

impl Duel {
    pub fn run(&self) -> Result<(), CliError> {
        let (entry, variants) = self.variants.chosen()?;
        for variant in variants {
            let mut players = [
                Player::new(&self.player, entry, variant)?,
                Player::new(&self.opponent, entry, variant)?,
            ];
            let (mut results, bar) = (Results::default(), progress::bar(self.games.into()));
            for number in 0..u64::from(self.games) {
                let seed = u64::from(self.seed) << 32 | number;
                let game = opening(entry.kind, entry.engine, variant, seed / 2);
                let mut game = game.map_err(|why| worded(&why))?;
                let (start, side) = (game.position(), Side::BOTH[number as usize % 2]);
                let (Outcome { winner, reason, .. }, turns) =
                    play(&mut *game, &mut players, side, seed)?;
                results.add(side, winner, reason);
                if self.log {
                    let names = entry.kind.sides;
                    let result = winner.map_or("draw", |winner| names[winner]);
                    let line = [names[side], result, reason, &start, &turns.join(" ")].join("\t");
                    bar.suspend(|| writeln!(io::stdout(), "{line}"))?;
                }
                let [wins, draws, losses] = results.totals();
                bar.set_message(format!("+{wins} ={draws} -{losses}"));
                bar.inc(1);
            }
            bar.finish_and_clear();
            report(variant, &results, &players)?;
        }
        Ok(())
    }
}

/// Plays a game out, with the first of `players` on `side`.
fn play(
    game: &mut dyn Game,
    players: &mut [Player; 2],
    side: Side,
    seed: u64,
) -> Result<(Outcome, Vec<String>), CliError> {
    let (start, mut turns) = (game.position(), Vec::new());
    while let [mover] = *game.to_act() {
        let place = usize::from(mover != side);
        let seed = seed.rotate_left(16) ^ place as u64;
        let turn = players[place].choose(game, mover, (&start, &turns), seed)?;
        game.play(&turn).map_err(|move_error| {
            let (position, why) = (game.position(), worded(&move_error.phrase()));
            format!("a player chose {turn:?} in {position}: {why}")
        })?;
        turns.push(turn);
    }
    Ok((game.outcome().ok_or("a game did not end")?, turns))
}

fn report(variant: &str, results: &Results, players: &[Player; 2]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let [wins, draws, losses] = results.totals();
    let ((score, margin), [least, elo, most]) = (results.score(), results.elo());
    writeln!(out, "{variant}: +{wins} ={draws} -{losses}")?;
    for (reason, [wins, draws, losses]) in &results.by_reason {
        writeln!(out, "  {reason}: +{wins} ={draws} -{losses}")?;
    }
    writeln!(out, "  score {:.1}% ± {:.1}", 100.0 * score, 100.0 * margin)?;
    writeln!(out, "  Elo {elo:+.0} ({least:+.0} to {most:+.0}, at 95%)")?;
    let first_side = 100.0 * results.first_side_score();
    writeln!(out, "  the first side scored {first_side:.1}%")?;
    let [ours, theirs] = players.each_ref().map(Player::nodes_a_second);
    writeln!(out, "  nodes a second: {ours:.0} against {theirs:.0}")
}
