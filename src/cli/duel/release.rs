//! Another build of Werera, asked for each move through its `best` subcommand.

use std::path::Path;
use std::process::Command;

use crate::cli::CliError;

pub struct Release {
    program: Box<Path>,
    /// The arguments that are the same for every move.
    arguments: Vec<String>,
}

impl Release {
    pub fn new(program: &Path, game: &str, variant: &str, level: u8, time: Option<u64>) -> Self {
        let mut arguments = vec!["best".to_owned(), game.to_owned()];
        arguments.extend([format!("--variant={variant}"), format!("--level={level}")]);
        arguments.extend(time.map(|time| format!("--time={time}")));
        Self {
            program: program.into(),
            arguments,
        }
    }

    /// Its move after `turns` from the position `start`, and how many nodes it says that took.
    pub fn choose(
        &self,
        start: &str,
        turns: &[String],
        seed: u64,
    ) -> Result<(String, u64), CliError> {
        let name = self.program.display();
        let output = Command::new(&*self.program)
            .args(&self.arguments)
            .args([format!("--seed={seed}"), format!("--position={start}")])
            .args(turns)
            .output();
        let output = output.map_err(|why| format!("cannot run {name}: {why}"))?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let Some(turn) = printed.lines().last().filter(|_| output.status.success()) else {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(format!("{name} named no move: {}", said.trim()).into());
        };
        let nodes = printed
            .lines()
            .find_map(|line| line.strip_prefix("nodes ")?.parse().ok());
        Ok((turn.to_owned(), nodes.unwrap_or(0)))
    }
}
