use serde::Serialize;

use super::sheet::{
    Align, BRIGHT, FAINT, GOLD, GROUND, LEFT, PANEL, RIGHT, RULE, Sheet, TEXT, TOP, right_edge,
};
use crate::games::{Phrase, Translate};
use crate::picture::paint::{Colour, Point, TextMask, point};

/// Everyone's results: against everyone else, or round by round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Crosstable {
    /// The line above the table.
    pub title: Phrase,
    /// How many rounds there are, if the columns are those and not the players.
    pub rounds: Option<usize>,
    /// The players, the leader first. They are numbered from 1, and the first 64 are shown.
    pub rows: Vec<Standing>,
}

/// One player's row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    /// The player's name, in any script.
    pub name: Phrase,
    /// The total as it is to be written, such as `3½`.
    pub points: String,
    /// This player's finished games in each column: none, one or two.
    pub games: Vec<Vec<Score>>,
}

/// How one game went for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Score {
    /// Written 1.
    Win,
    /// Written ½.
    Draw,
    /// Written 0.
    Loss,
}

const MOST_ROWS: usize = 64;
const ROW: f32 = 46.0;
/// The room for all the columns of results on the narrowest page, and the most that one of them takes.
const RESULTS: f32 = 432.0;
const WIDEST_COLUMN: f32 = 72.0;
const TOTALS: f32 = 76.0;
/// A game with less room than this is a bar and not a numeral.
const NUMERAL: f32 = 24.0;

const WON: Colour = Colour::hex(0x8FE388);
const LOST: Colour = Colour::hex(0xE8695E);

impl Crosstable {
    /// The table as an indexed PNG, as tall as its rows need and at least as wide.
    pub fn png(&self, language: &dyn Translate) -> Vec<u8> {
        let count = self.rows.len().min(MOST_ROWS);
        let columns = self.rounds.unwrap_or(count);
        let rows = || self.rows.iter().take(count);
        let is_double = rows().flat_map(|row| &row.games).any(|met| met.len() > 1);
        let meetings = if is_double { 2 } else { 1 };
        let level = |n: usize| TOP + 32.0 + ROW * (n as f32 + 0.5);
        let bottom = level(count) - ROW / 2.0;
        let right = right_edge(bottom);
        let column = ((RESULTS + right - RIGHT) / columns as f32)
            .min(WIDEST_COLUMN)
            .floor();
        let results = right - TOTALS - column * columns as f32;
        let middle = |n: usize| results + column * (n as f32 + 0.5);
        let mut sheet = Sheet::new(&language.plain(&self.title), bottom, &[WON, LOST]);

        let has_room = |&step: &usize| column * step as f32 >= 32.0 + step as f32;
        let every = [1, 2, 5].into_iter().find(has_room).unwrap_or(10);
        for number in (every..=columns).step_by(every) {
            let digits = TextMask::fitted(&number.to_string(), 17.0, column * every as f32 - 4.0);
            let at = point(middle(number - 1), TOP + 12.0);
            sheet.write(&digits, at, Align::Middle, FAINT);
        }

        for (n, row) in rows().enumerate() {
            let (y, half) = (level(n), ROW / 2.0 - 2.0);
            sheet.panel(point(LEFT, y - half), point(right, y + half), 6.0, PANEL);
            let (at, room) = (point(LEFT + 6.0, y), results - LEFT - 12.0);
            sheet.player(n + 1, &language.plain(&row.name), at, room, [FAINT, BRIGHT]);
            let total = TextMask::fitted(&row.points, TEXT + 2.0, TOTALS - 16.0);
            sheet.write(&total, point(right - 10.0, y), Align::Right, GOLD);

            for edge in (0..columns).step_by(every).chain([columns]) {
                let at = point(results + column * edge as f32, y);
                sheet.panel(at - point(1.0, half), at + point(1.0, half), 0.0, GROUND);
            }
            if self.rounds.is_none() {
                let (own, reach) = (point(middle(n), y), point(column / 2.0 - 1.0, half));
                sheet.panel(own - reach, own + reach, 0.0, RULE);
            }
            for (other, games) in row.games.iter().enumerate().take(columns) {
                let (room, shown) = (column / meetings as f32, games.len().min(meetings));
                for (game, score) in games.iter().take(shown).enumerate() {
                    let shift = (game as f32 - (shown - 1) as f32 / 2.0) * room * 0.9;
                    score.draw(&mut sheet, point(middle(other) + shift, y), room);
                }
            }
        }
        sheet.0.png()
    }
}

impl Score {
    /// A bar's height says what its colour does, for those who cannot tell the colours apart.
    fn draw(self, sheet: &mut Sheet, at: Point, room: f32) {
        let (numeral, height, ink) = match self {
            Self::Win => ("1", 30.0, WON),
            Self::Draw => ("½", 16.0, FAINT),
            Self::Loss => ("0", 5.0, LOST),
        };
        if room >= NUMERAL {
            let numeral = TextMask::fitted(numeral, TEXT, room);
            sheet.write(&numeral, at, Align::Middle, ink);
        } else {
            let width = (room * 0.62).round().max(2.0);
            let foot = point((at.x - width / 2.0).round(), at.y + 15.0);
            sheet.panel(
                foot - point(0.0, height),
                foot + point(width, 0.0),
                0.0,
                ink,
            );
        }
    }
}
