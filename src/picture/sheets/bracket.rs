use serde::Serialize;

use super::sheet::{
    Align, BRIGHT, FAINT, GOLD, GROUND, LEFT, PANEL, RULE, Sheet, TEXT, TOP, right_edge,
};
use crate::games::{Phrase, Translate};
use crate::picture::paint::{Point, TextMask, point};

/// Who meets whom in a knockout, and who has gone through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Bracket {
    /// The line above the bracket.
    pub title: Phrase,
    /// Each round's ties from the top down, the first round first. Ties 0 and 1 feed the next
    /// round's tie 0, and so on. The first round, of up to 32 ties, settles the bracket's size;
    /// later ones that are left out are drawn empty.
    pub rounds: Vec<Vec<Tie>>,
}

/// Two players' meeting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tie {
    /// The upper and the lower place. One is empty for a bye, or until its player is known.
    pub seats: [Option<Seat>; 2],
}

/// A player's place in a tie.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Seat {
    /// The player's number in the tournament, such as their seed.
    pub number: usize,
    /// The player's name, in any script.
    pub name: Phrase,
    /// The score in this tie as it is to be written; empty before there is one.
    pub points: String,
    /// Whether this player has won the tie. The final's winner is shown in gold.
    pub won: bool,
}

const MOST_OPENING_TIES: usize = 32;
const SEAT: f32 = 42.0;
/// From one tie of the first round down to the next.
const PITCH: f32 = 2.0 * SEAT + 14.0;
/// Between the first round and the second.
const GAP: f32 = 28.0;
/// Between the two halves of the draw, where the final and its heading lie.
const AISLE: f32 = 96.0;

impl Bracket {
    /// The bracket as an indexed PNG, as tall as its first round needs and at least as wide.
    pub fn png(&self, language: &dyn Translate) -> Vec<u8> {
        let opening = self.rounds.first().map_or(0, Vec::len);
        let opening = opening.clamp(1, MOST_OPENING_TIES).next_power_of_two();
        let layout = Layout::new(opening.ilog2());
        let mut sheet = Sheet::new(&language.plain(&self.title), layout.bottom, &[]);
        if layout.last > 0 {
            let heading = language.plain(&Phrase::new("picture-final"));
            let heading = TextMask::fitted(&heading, TEXT, layout.width / 2.0);
            let at = layout.place(layout.last, 0) + point(8.0, -SEAT - 20.0);
            sheet.write(&heading, at, Align::Left, GOLD);
        }
        let undecided = Tie::default();
        for round in 0..=layout.last {
            let ties = self.rounds.get(round as usize);
            for n in 0..opening >> round {
                let tie = ties.and_then(|ties| ties.get(n)).unwrap_or(&undecided);
                if round < layout.last {
                    let ink = if tie.is_decided() { GOLD } else { RULE };
                    sheet.line(&layout.way_on(round, n), 2.0, ink);
                }
                let is_final = round == layout.last;
                tie.draw(
                    &mut sheet,
                    layout.place(round, n),
                    layout.width,
                    is_final,
                    language,
                );
            }
        }
        sheet.0.png()
    }
}

/// Where the ties lie. From the second round on no two are level with each other, so those rounds
/// can overlap from side to side, and even six of them leave room for names.
struct Layout {
    /// The final's round, counting from 0.
    last: u32,
    width: f32,
    /// How much further right each of the overlapping rounds is.
    stagger: f32,
    /// Where the first round ends.
    bottom: f32,
}

impl Layout {
    fn new(last: u32) -> Self {
        let aisle = if last > 0 { AISLE } else { 0.0 };
        let bottom = TOP + PITCH * 2_f32.powi(last.cast_signed()) + aisle - 10.0;
        let (room, overlapping) = (right_edge(bottom) - LEFT, last.saturating_sub(1) as f32);
        let stagger = (room / (overlapping + 6.0)).floor();
        let width = match last {
            0 => room,
            _ => (room - GAP - stagger * overlapping) / 2.0,
        };
        Self {
            last,
            width,
            stagger,
            bottom,
        }
    }

    /// The middle of a tie's left edge.
    fn place(&self, round: u32, n: usize) -> Point {
        let indent = match round {
            0 => 0.0,
            _ => self.width + GAP + self.stagger * (round - 1) as f32,
        };
        let down = PITCH * 2_f32.powi(round.cast_signed()) * (n as f32 + 0.5);
        let aisle = match self.last - round {
            0 if round > 0 => AISLE / 2.0,
            0 => 0.0,
            to_go => AISLE * (n >> (to_go - 1)) as f32,
        };
        point(LEFT + indent, TOP + down + aisle - 3.0)
    }

    /// The line from a tie to the one that it feeds.
    fn way_on(&self, round: u32, n: usize) -> Vec<Point> {
        let from = self.place(round, n) + point(self.width, 0.0);
        let next = self.place(round + 1, n / 2);
        let side = (from.y - next.y).signum();
        if round == 0 {
            let (x, y) = (from.x + GAP / 2.0, next.y + side * SEAT / 2.0);
            vec![from, point(x, from.y), point(x, y), point(next.x, y)]
        } else {
            let x = from.x + self.stagger / 2.0;
            vec![from, point(x, from.y), point(x, next.y + side * SEAT)]
        }
    }
}

impl Tie {
    fn is_decided(&self) -> bool {
        self.seats.iter().flatten().any(|seat| seat.won)
    }

    fn draw(
        &self,
        sheet: &mut Sheet,
        place: Point,
        width: f32,
        is_final: bool,
        language: &dyn Translate,
    ) {
        for (seat, side) in self.seats.iter().zip([-1.0, 1.0]) {
            let left = place + point(0.0, side * SEAT / 2.0);
            let (plate, number, name, points) = match seat {
                Some(seat) if seat.won && is_final => (GOLD, GROUND, GROUND, GROUND),
                Some(seat) if seat.won => (RULE, BRIGHT, BRIGHT, GOLD),
                _ if self.is_decided() => (PANEL, FAINT, FAINT, FAINT),
                _ => (PANEL, FAINT, BRIGHT, BRIGHT),
            };
            let (half, right) = (point(0.0, SEAT / 2.0 - 1.0), left + point(width, 0.0));
            sheet.panel(left - half, right + half, 6.0, plate);
            if let Some(seat) = seat {
                let score = TextMask::fitted(&seat.points, TEXT, 60.0);
                sheet.write(&score, right - point(10.0, 0.0), Align::Right, points);
                let (at, room) = (left + point(4.0, 0.0), width - score.width() - 22.0);
                sheet.player(
                    seat.number,
                    &language.plain(&seat.name),
                    at,
                    room,
                    [number, name],
                );
            }
        }
    }
}
