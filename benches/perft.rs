//! Perft on the deep rows of the test data, beside cozy-chess on chess and Fairy-Stockfish on
//! Senterej. All use one thread and no hashing, and count the last ply in bulk.
//!
//! Run it with `cargo bench --bench perft`. Fairy-Stockfish is left out unless it is installed.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{self, Command, Stdio};
use std::time::{Duration, Instant};

use werera::games::{Kind, kaseh, seega, senterej};

const ROWS: &str = include_str!("../tests/data/perft.tsv");
const DEEP_ROWS: usize = 4;
const MODERN_ROWS: &str = include_str!("../tests/data/modern-perft.tsv");
/// The counts of those that are timed: the start, and a middle game.
const MODERN_COUNTS: [&str; 2] = ["9826886", "161180503"];
const VARIANTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/data/fairy-stockfish.ini"
);

/// Each figure is the best of this many rounds, taken in turn so that all meet the same load.
const ROUNDS: usize = 5;
/// A round repeats its count until it has taken this long.
const ROUND_TIME: Duration = Duration::from_secs(1);

/// Something that counts, and what it must count to.
struct Runner {
    name: String,
    process: u32,
    expected: u64,
    count: Box<dyn FnMut() -> u64>,
}

impl Runner {
    /// Millions of sequences for each second of processor time, or of real time outside Linux.
    fn round(&mut self) -> f64 {
        let (began, used) = (Instant::now(), processor_time(self.process));
        let mut sequences = 0;
        loop {
            assert_eq!((self.count)(), self.expected, "{}", self.name);
            sequences += self.expected;
            let spent = used.zip(processor_time(self.process));
            let spent = spent.map_or_else(|| began.elapsed(), |(before, now)| now - before);
            if spent >= ROUND_TIME {
                return sequences as f64 / spent.as_secs_f64() / 1e6;
            }
        }
    }
}

/// The user and system time of a process, which Linux gives in hundredths of a second.
fn processor_time(process: u32) -> Option<Duration> {
    let status = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let times = status.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    let ticks: Option<u64> = times.map(|ticks| ticks.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(10 * ticks?))
}

fn ours(row: &str) -> Option<Runner> {
    let [name, variant, position, depth, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let kinds: [&Kind; 3] = [&seega::KIND, &senterej::KIND, &kaseh::KIND];
    let kind = kinds.into_iter().find(|kind| kind.name == name)?;
    let game = (kind.set_up)(variant, Some(position)).ok()?;
    let depth = depth.parse().ok()?;
    Some(Runner {
        name: format!("{name} {variant}, depth {depth}"),
        process: process::id(),
        expected: expected.parse().ok()?,
        count: Box::new(move || game.perft(black_box(depth)).unwrap_or_default()),
    })
}

fn chess_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut sequences = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            sequences += moves.len() as u64;
            false
        });
        return sequences;
    }
    board.generate_moves(|moves| {
        for turn in moves {
            let mut after = board.clone();
            after.play_unchecked(turn);
            sequences += chess_perft(&after, depth - 1);
        }
        false
    });
    sequences
}

fn cozy_chess() -> Runner {
    Runner {
        name: "cozy-chess on chess, depth 6".to_owned(),
        process: process::id(),
        expected: 119_060_324,
        count: Box::new(|| chess_perft(&cozy_chess::Board::default(), black_box(6))),
    }
}

/// The engine leaves when its input closes, which is when the runner is dropped.
fn fairy_stockfish() -> Option<Runner> {
    let start = |path| {
        Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
    };
    let mut engine = start("fairy-stockfish")
        .or_else(|_| start("/usr/games/fairy-stockfish"))
        .ok()?;
    let mut input = engine.stdin.take()?;
    let mut output = BufReader::new(engine.stdout.take()?)
        .lines()
        .map_while(Result::ok);
    writeln!(input, "setoption name VariantPath value {VARIANTS}").ok()?;
    writeln!(input, "setoption name UCI_Variant value senterej\nisready").ok()?;
    output.find(|line| line == "readyok")?;
    let mut count = move || {
        writeln!(input, "position startpos\ngo perft 6").ok()?;
        output.find_map(|line| line.strip_prefix("Nodes searched: ")?.parse().ok())
    };
    Some(Runner {
        name: "Fairy-Stockfish on senterej, depth 6".to_owned(),
        process: engine.id(),
        expected: 19_864_701,
        count: Box::new(move || count().unwrap_or_default()),
    })
}

fn main() {
    let is_timed = |row: &&str| MODERN_COUNTS.iter().any(|count| row.ends_with(count));
    let modern = MODERN_ROWS.lines().filter(is_timed);
    let rows = ROWS.lines().rev().take(DEEP_ROWS).chain(modern);
    let mut runners = vec![cozy_chess()];
    runners.extend(rows.map(|row| ours(row).expect("a valid row of perft.tsv")));
    let fairy = fairy_stockfish();
    let has_fairy = fairy.is_some();
    runners.extend(fairy);
    let mut best = vec![0.0_f64; runners.len()];
    for round in 1..=ROUNDS {
        eprintln!("round {round} of {ROUNDS}");
        for (runner, best) in runners.iter_mut().zip(&mut best) {
            *best = best.max(runner.round());
        }
    }
    println!("{:<38}{:>12}{:>14}", "", "millions/s", "× cozy-chess");
    for (runner, speed) in runners.iter().zip(&best) {
        println!("{:<38}{speed:>12.1}{:>14.2}", runner.name, speed / best[0]);
    }
    let senterej = runners
        .iter()
        .position(|runner| runner.name.starts_with("senterej"));
    match senterej.zip(best.last()).filter(|_| has_fairy) {
        Some((ours, fairy)) => println!("Senterej is {:.1} × Fairy-Stockfish.", best[ours] / fairy),
        None => println!("Fairy-Stockfish is not installed."),
    }
}
