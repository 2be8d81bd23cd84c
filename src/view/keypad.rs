//! The buttons with which a turn is put together, and the marks that go with them on the board.

use super::diagram::rows;
use super::{Button, Control, Intent, Look, Tap};
use crate::games::{Kind, Next, Partial, Phrase, Side, Square, Step};
use crate::picture::{Scene, Trace};

/// Four rows of steps; the fifth is for finding one's way.
const PAGE: usize = 4 * Button::IN_A_ROW;

/// One moment in the making of a turn.
pub struct Keypad<'a> {
    /// The game's names.
    pub kind: &'a Kind,
    /// The steps so far.
    pub tap: &'a Tap,
    /// Where they lead.
    pub partial: &'a Partial,
    /// The side at the bottom.
    pub bottom: Side,
    /// Makes the control that a tap is sent back in.
    pub control: &'a dyn Fn(Tap) -> Control,
}

impl Keypad<'_> {
    /// Shows the turn so far on a scene of the position that it starts from.
    pub fn mark(&self, scene: &mut Scene) {
        let Some(chosen) = self.chosen() else {
            return;
        };
        let squares = self
            .partial
            .next
            .iter()
            .filter_map(|next| square(next.step));
        // Where new pieces are being set, nearly every square would be a target.
        let is_moving = self
            .tap
            .steps
            .first()
            .and_then(|&step| scene.board.at(square(step)?))
            .is_some();
        scene.targets = squares.filter(|_| is_moving).collect();
        scene.chosen = Some(chosen);
        scene.board = self.partial.board.clone();
        scene.suggestions.clear();
        if let Some(turn) = self.partial.turns.last() {
            scene.last = Some(Trace::from(turn));
        }
    }

    /// Whether its buttons are the board itself, which leaves no room for others.
    pub(super) fn is_board(&self) -> bool {
        let mut steps = self.partial.next.iter().map(|next| next.step);
        usize::from(self.partial.board.size) <= Button::IN_A_ROW
            && steps.all(|step| square(step).is_some())
    }

    /// The rows of buttons. `extras` follow the steps, where there is room.
    pub fn rows(&self, extras: Vec<Button>) -> Vec<Vec<Button>> {
        let next = &self.partial.next;
        if self.is_board() {
            let row =
                |squares: Vec<Square>| squares.into_iter().map(|square| self.key(square)).collect();
            return rows(self.partial.board.size, self.bottom)
                .into_iter()
                .map(row)
                .collect();
        }
        let pages = next.len().div_ceil(PAGE).max(1);
        let page = self.tap.page % pages;
        let shown: Vec<_> = next
            .iter()
            .skip(page * PAGE)
            .take(PAGE)
            .map(|next| self.step(next, &next.words))
            .collect();
        let mut last_row = Vec::new();
        if !self.partial.turns.is_empty() {
            last_row.push(self.stop(&Phrase::new("button-end-turn")));
        }
        if !self.tap.steps.is_empty() {
            last_row.push(self.button(&Phrase::new("button-back"), self.tap.back()));
        }
        if pages > 1 {
            let page = (page + 1) % pages;
            let label = Phrase::new("button-page")
                .with("page", page + 1)
                .with("pages", pages);
            last_row.push(
                self.button(
                    &label,
                    Tap {
                        page,
                        ..self.tap.clone()
                    },
                )
                .looking(Look::Leading),
            );
        }
        last_row.extend(extras);
        last_row.truncate(Button::IN_A_ROW);
        let mut rows: Vec<_> = shown.chunks(Button::IN_A_ROW).map(<[_]>::to_vec).collect();
        rows.extend((!last_row.is_empty()).then_some(last_row));
        rows
    }

    fn chosen(&self) -> Option<Square> {
        self.tap.steps.iter().rev().find_map(|&step| square(step))
    }

    /// One square of a board that is small enough to be its own buttons.
    fn key(&self, at: Square) -> Button {
        let owner = self
            .partial
            .board
            .at(at)
            .map(|stack| self.kind.marks[stack.top.side]);
        let label = |id: &str| {
            let mark = owner.unwrap_or_default();
            Phrase::new(id).with("square", at).with("mark", mark)
        };
        let plain = label(if owner.is_some() {
            "key-occupied"
        } else {
            "key-empty"
        });
        match self
            .partial
            .next
            .iter()
            .find(|next| next.step == Step::At(at))
        {
            Some(next) if next.captures && owner.is_none() => {
                self.step(next, &label("key-capture"))
            }
            Some(next) => self.step(next, &plain),
            None if self.chosen() == Some(at) && self.partial.turns.is_empty() => self
                .button(&label("key-back"), self.tap.back())
                .looking(Look::Leading),
            None if self.chosen() == Some(at) => {
                self.stop(&label("key-end-turn")).looking(Look::Leading)
            }
            None => Button {
                enabled: false,
                ..self.button(&plain, self.then(Step::At(at), false))
            },
        }
    }

    fn step(&self, next: &Next, label: &Phrase) -> Button {
        let look = match (next.captures, self.tap.steps.is_empty()) {
            (true, _) => Look::Grave,
            (false, true) => Look::Plain,
            (false, false) => Look::Good,
        };
        self.button(label, self.then(next.step, next.captures))
            .looking(look)
    }

    fn stop(&self, label: &Phrase) -> Button {
        let tap = Tap {
            page: 0,
            captures: self.partial.turns.iter().any(|turn| turn.captures()),
            intent: Intent::Stop,
            ..self.tap.clone()
        };
        self.button(label, tap).looking(Look::Good)
    }

    fn then(&self, step: Step, captures: bool) -> Tap {
        let mut tap = Tap {
            captures,
            ..Tap::start(self.tap.side)
        };
        tap.steps = [&self.tap.steps[..], &[step]].concat();
        tap.piece = match self.tap.steps.is_empty() {
            true => square(step)
                .and_then(|at| self.partial.board.at(at))
                .map(|stack| stack.top.letter),
            false => self.tap.piece,
        };
        // What a pawn becomes is chosen after the capture that it was shown to make.
        tap.captures |= matches!(step, Step::Choose(_)) && self.tap.captures;
        tap
    }

    fn button(&self, label: &Phrase, tap: Tap) -> Button {
        Button::new(label, &(self.control)(tap))
    }
}

fn square(step: Step) -> Option<Square> {
    match step {
        Step::At(square) => Some(square),
        Step::Choose(_) => None,
    }
}
