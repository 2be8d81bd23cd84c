//! `werera duel`: a match between two programs, judged by our rules.

mod player;
mod release;
mod uci;

use std::io::{self, Write};

use clap::{Args, value_parser};

use self::player::{Description, Player};
use super::position::{Variants, worded};
use super::{CliError, progress};
use crate::engine::{Results, Sprt, opening};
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
    /// Stop as soon as the player is shown to be this many Elo points stronger, or no stronger at all
    #[arg(long, value_name = "ELO", value_parser = value_parser!(u16).range(1..=400))]
    sprt: Option<u16>,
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
            let mut test = self.sprt.map(|gain| Sprt::new(gain.into()));
            for first in (0..u64::from(self.games)).step_by(2) {
                let seed = u64::from(self.seed) << 32 | first;
                let opened = opening(entry.kind, entry.engine, variant, seed / 2);
                let opened = opened.map_err(|why| worded(&why))?;
                let mut half_points = Vec::new();
                for (number, side) in (first..self.games.into()).zip(Side::BOTH) {
                    let (Outcome { winner, reason, .. }, turns) =
                        play(&mut *opened.fork(), &mut players, side, seed | number)?;
                    results.add(side, winner, reason);
                    half_points.push(winner.map_or(1, |winner| 2 * usize::from(winner == side)));
                    if self.log {
                        let (names, start) = (entry.kind.sides, opened.position());
                        let result = winner.map_or("draw", |winner| names[winner]);
                        let line =
                            [names[side], result, reason, &start, &turns.join(" ")].join("\t");
                        bar.suspend(|| writeln!(io::stdout(), "{line}"))?;
                    }
                    let [wins, draws, losses] = results.totals();
                    bar.set_message(format!("+{wins} ={draws} -{losses}"));
                    bar.inc(1);
                }
                if let (Some(test), &[one, other]) = (&mut test, half_points.as_slice()) {
                    test.add(one + other);
                    if test.verdict().is_some() {
                        break;
                    }
                }
            }
            bar.finish_and_clear();
            report(variant, &results, &players)?;
            if let Some(test) = test {
                let verdict = match test.verdict() {
                    Some(true) => "passed",
                    Some(false) => "failed",
                    None => "is undecided: play more games",
                };
                writeln!(
                    io::stdout(),
                    "  with evidence of {:+.2}, the test {verdict}",
                    test.evidence()
                )?;
            }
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
