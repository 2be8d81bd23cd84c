//! How long boards and replays take to draw, and how large they are.
//!
//! `cargo bench --bench picture` also times python-chess with CairoSVG, if the Python that `PYTHON`
//! names, or else `python3`, has them: `pip install chess cairosvg`.

use std::env;
use std::process::Command;
use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use werera::catalog::{Entry, GAMES};
use werera::games::{BySide, Game, Phrase};
use werera::picture::{Scene, Suggestion, lzw};
use werera::view::{Language, caption, replay};

const TURNS: usize = 100;

/// What one picture costs.
#[derive(Clone, Copy)]
struct Cost {
    millis: f64,
    bytes: usize,
}

impl Cost {
    /// The median of `runs`, after one that draws whatever is kept for next time.
    fn of(runs: usize, draw: impl Fn() -> Vec<u8>) -> Self {
        let bytes = draw().len();
        let time = |_| {
            let start = Instant::now();
            std::hint::black_box(draw());
            start.elapsed()
        };
        let mut times: Vec<_> = (0..runs).map(time).collect();
        times.sort();
        let millis = times[runs / 2].as_secs_f64() * 1000.0;
        Self { millis, bytes }
    }

    fn of_peer() -> Option<Self> {
        let python = env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
        let script = include_str!("picture_peer.py");
        let output = Command::new(python).args(["-c", script]).output().ok()?;
        let output = String::from_utf8(output.stdout).ok()?;
        let (millis, bytes) = output.trim().split_once(' ')?;
        let (millis, bytes) = (millis.parse().ok()?, bytes.parse().ok()?);
        Some(Self { millis, bytes })
    }

    fn kilobytes(self) -> f64 {
        self.bytes as f64 / 1000.0
    }
}

/// The game after each turn, in the first of some seeded random games to last long enough.
fn random_game(entry: &Entry, variant: &str) -> Vec<Box<dyn Game>> {
    let attempt = |seed| {
        let mut chance = StdRng::seed_from_u64(seed);
        let mut game = (entry.kind.set_up)(variant, None).ok()?;
        let advance = |_| {
            let side = *game.to_act().choose(&mut chance)?;
            let turns = game.turns(side, "", 200);
            game.play(&turns.choose(&mut chance)?.canonical).ok()?;
            Some(game.fork())
        };
        (0..TURNS).map(advance).collect()
    };
    (0..1000).find_map(attempt).expect("some game lasts")
}

/// A board with two long names and up to `suggested` suggestions, spread over the legal turns.
fn scene(entry: &Entry, game: &dyn Game, suggested: usize) -> Scene {
    let side = game.to_act().pop().filter(|_| suggested > 0);
    let turns = side
        .map(|side| game.turns(side, "", 4000))
        .unwrap_or_default();
    let mut chance = StdRng::seed_from_u64(1);
    let chosen = (1..).zip(turns.choose_multiple(&mut chance, suggested));
    let names = ["Wolete Giyorgis", "the computer, level 3"];
    Scene {
        players: BySide(names.map(|name| Some(Phrase::verbatim(name)))),
        suggestions: chosen
            .map(|(number, turn)| Suggestion {
                number,
                votes: 6 - number,
                trace: turn.into(),
            })
            .collect(),
        ..Scene::of(game, caption(entry.kind, game))
    }
}

fn report(entry: &Entry, variant: &str, peer: Option<Cost>) {
    let (game, english) = (random_game(entry, variant), Language::default());
    let draw = |game: &dyn Game| entry.png(&scene(entry, game, 0), &english);
    let mut boards: Vec<Cost> = game.iter().map(|g| Cost::of(5, || draw(&**g))).collect();
    boards.sort_by(|one, other| one.millis.total_cmp(&other.millis));
    let (median, slowest) = (boards[TURNS / 2].millis, boards[TURNS - 1].millis);
    let largest = boards.iter().map(|b| b.kilobytes()).fold(0.0, f64::max);
    let advised = game
        .iter()
        .map(|game| entry.png(&scene(entry, &**game, 5), &english).len());
    let advised = advised.max().unwrap_or(0) as f64 / 1000.0;
    let ratio = peer.map_or_else(String::new, |peer| format!("{:.0}×", peer.millis / median));

    let turns = game.iter().filter_map(|game| game.last_turn());
    let turns: Vec<&str> = turns.map(|turn| &*turn.canonical).collect();
    let frames = || replay(entry, variant, None, &turns, None).expect("the turns are legal");
    let gif = Cost::of(5, || entry.painter.gif(&frames(), &english));
    let [ours, weezl] = compare_lzw(&entry.painter.gif(&frames(), &english));
    println!(
        "{:<26} {median:>9.2} {slowest:>10.2} {largest:>10.1} {advised:>10.1} {ratio:>8} {:>9.0} {:>9.0} {:>7.0} {:>9.0} {:>9.0}",
        format!("{} {variant}", entry.kind.name),
        gif.millis,
        gif.kilobytes(),
        ours.millis,
        weezl.millis,
        weezl.kilobytes()
    );
}

/// How long our LZW and weezl's take to compress a replay's frames, and to how many bytes.
fn compare_lzw(gif: &[u8]) -> [Cost; 2] {
    let mut decoder = gif::DecodeOptions::new()
        .read_info(gif)
        .expect("it is a GIF");
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().expect("it is whole") {
        frames.push(frame.buffer.to_vec());
    }
    let weezl = |pixels: &[u8]| {
        let mut encoder = weezl::encode::Encoder::new(weezl::BitOrder::Lsb, lzw::COLOUR_BITS as u8);
        encoder.encode(pixels).expect("every byte is a colour")
    };
    [lzw::compress, weezl].map(|encode| {
        Cost::of(5, || {
            frames.iter().flat_map(|frame| encode(frame)).collect()
        })
    })
}

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let peer = Cost::of_peer();
    match peer {
        Some(peer) => println!(
            "Peer, python-chess with CairoSVG: {:.1} ms, {:.1} KB",
            peer.millis,
            peer.kilobytes()
        ),
        None => println!("No peer: set PYTHON to a Python that has chess and cairosvg."),
    }
    println!("Each board of a random game of {TURNS} turns as a PNG, and its replay as a GIF:");
    println!(
        "{:<26} median ms slowest ms largest KB advised KB  vs peer replay ms replay KB  LZW ms  weezl ms  weezl KB",
        ""
    );
    for entry in GAMES {
        for variant in entry.kind.variants {
            report(entry, variant, peer);
        }
    }
}
