//! `werera tune`: weights for an evaluation, from self-play.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, value_parser};

use super::position::{Variants, worded};
use super::{CliError, progress};
use crate::catalog::Entry;
use crate::engine::{Tuner, Weights, opening};

#[derive(Args)]
pub struct Tune {
    #[command(flatten)]
    variants: Variants,
    /// A file of weights to begin from, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// How many times to play and then fit
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// How many games to play in each round
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// How many games to play from each opening, since a werera costs as much as a game
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    reuse: u8,
    /// How many nodes to search for each move
    #[arg(long, default_value_t = 500)]
    nodes: u64,
    /// Chooses the games
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

/// The weights that a variant uses, with the changes that a file makes.
pub fn read_weights(entry: &Entry, variant: &str, file: &Path) -> Result<Arc<Weights>, CliError> {
    let name = file.display();
    let text = fs::read_to_string(file).map_err(|why| format!("cannot read {name}: {why}"))?;
    let own = own_weights(entry, variant)?.read(&text);
    let misfit = |line| format!("{name} has a line that is not weights for {variant}: {line:?}");
    Ok(Arc::new(own.map_err(misfit)?))
}

fn own_weights(entry: &Entry, variant: &str) -> Result<&'static Weights, CliError> {
    let game = opening(entry.kind, entry.engine, variant, 0).map_err(|why| worded(&why))?;
    let sample = entry.engine.sample(&*game);
    Ok(sample.ok_or("this game has no weights")?.weights)
}

impl Tune {
    pub fn run(&self) -> Result<(), CliError> {
        let (entry, variants) = self.variants.chosen()?;
        let first = variants[0];
        for variant in &variants {
            if !std::ptr::eq(own_weights(entry, first)?, own_weights(entry, variant)?) {
                return Err(format!("{first} and {variant} have weights of their own").into());
            }
        }
        let given = self.weights.as_deref();
        let given = given.map(|file| read_weights(entry, first, file));
        let mut tuner = Tuner::new(given.transpose()?);
        let bar = progress::bar(u64::from(self.rounds) * u64::from(self.games));
        let mut plan = (u64::from(self.seed) << 32..).zip(variants.iter().cycle());
        let mut text = String::new();
        for round in 1..=self.rounds {
            let games = u64::from(self.games);
            for (first, (seed, variant)) in (0..games).step_by(self.reuse.into()).zip(&mut plan) {
                let game = opening(entry.kind, entry.engine, variant, seed);
                let game = game.map_err(|why| worded(&why))?;
                for again in 0..(games - first).min(self.reuse.into()) {
                    tuner.play(
                        entry.engine,
                        &mut *game.fork(),
                        self.nodes,
                        seed ^ again << 24,
                    );
                    bar.inc(1);
                }
            }
            let positions = tuner.positions();
            let (weights, [before, after]) = tuner.fit().ok_or("no quiet position arose")?;
            bar.suspend(|| {
                eprintln!("round {round}: {positions} positions, error {before:.5} to {after:.5}");
            });
            text = weights.to_string();
        }
        bar.finish_and_clear();
        Ok(write!(io::stdout(), "{text}")?)
    }
}
