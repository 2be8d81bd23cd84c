//! Another engine, in a process of its own, spoken to in the Universal Chess Interface.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use crate::cli::CliError;

pub struct Uci {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    /// What follows `go`.
    limit: String,
}

impl Uci {
    pub fn start(
        program: &Path,
        options: &[(String, String)],
        limit: String,
    ) -> Result<Self, CliError> {
        let mut command = Command::new(program);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|why| format!("cannot run {}: {why}", program.display()))?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, output) = pipes.ok_or("the other engine has no pipes")?;
        let mut engine = Self {
            child,
            input,
            output: BufReader::new(output),
            limit,
        };
        let offered = engine.ask("uci", "uciok")?.to_lowercase();
        for (name, value) in options {
            // An engine ignores an option that it lacks, and would then play the wrong game.
            if !offered.contains(&format!("option name {} type", name.to_lowercase())) {
                return Err(format!("the other engine has no option {name:?}").into());
            }
            engine.ask(
                &format!("setoption name {name} value {value}\nisready"),
                "readyok",
            )?;
        }
        Ok(engine)
    }

    /// Its move after `turns` from the position `start`, and how many nodes it says that took.
    pub fn choose(&mut self, start: &str, turns: &[String]) -> Result<(String, u64), CliError> {
        if turns.len() < 2 {
            self.ask("ucinewgame\nisready", "readyok")?;
        }
        let (turns, limit) = (turns.join(" "), &self.limit);
        let order = format!("position fen {start} moves {turns}\ngo {limit}");
        let answer = self.ask(&order, "bestmove")?;
        let after = |word| answer.rsplit_once(word)?.1.split_whitespace().next();
        let turn = after("bestmove").ok_or("the other engine named no move")?;
        let nodes = after(" nodes ").and_then(|nodes| nodes.parse().ok());
        Ok((turn.to_owned(), nodes.unwrap_or(0)))
    }

    /// Sends an order, and gives all that is said up to the line that begins with `last`.
    fn ask(&mut self, order: &str, last: &str) -> Result<String, CliError> {
        let gone = || format!("the other engine stopped before it said {last}");
        let sent = self.input.write_all(format!("{order}\n").as_bytes());
        sent.map_err(|_| gone())?;
        let mut answer = String::new();
        loop {
            let start = answer.len();
            if self.output.read_line(&mut answer)? == 0 {
                return Err(gone().into());
            } else if answer[start..].starts_with(last) {
                return Ok(answer);
            }
        }
    }
}

impl Drop for Uci {
    fn drop(&mut self) {
        // If either fails, the engine has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
