//! What lessons and puzzles share: a board on which one turn is tapped out or typed.

use super::{Attempt, Button, Capabilities, Control, Keypad, Message, Picture, Tap, caption};
use crate::games::{Game, MoveError, Phrase, Side, Turn};
use crate::picture::{Scene, Suggestion, Trace};
use crate::study::Exercise;
use crate::table::Preferences;

/// One person's view of one exercise.
#[derive(Clone, Copy)]
pub struct ExerciseView<'a> {
    /// The exercise.
    pub exercise: &'a Exercise,
    /// How they like things.
    pub preferences: Preferences,
    /// What their platform can do.
    pub capabilities: Capabilities,
}

/// A turn as the one numbered arrow on a board.
pub(super) fn arrow(turn: &Turn) -> Vec<Suggestion> {
    vec![Suggestion {
        number: 1,
        votes: 1,
        trace: Trace::from(turn),
    }]
}

impl ExerciseView<'_> {
    /// The exercise as it is set, with `news` on top. It goes on from `tap` if it can.
    pub fn ask(&self, tap: Option<&Tap>, news: Vec<Phrase>) -> Message {
        match self.exercise.puzzle() {
            Some(puzzle) => self.puzzle_board(puzzle, tap, news, false),
            None => self.lesson_board(tap, news, false),
        }
    }

    /// What came of turns that do not solve it.
    pub fn missed(&self, turns: &[Turn]) -> Message {
        match self.exercise.puzzle() {
            Some(puzzle) => self.puzzle_missed(puzzle, turns),
            None => self.lesson_missed(turns),
        }
    }

    /// What came of turns that solve it.
    pub fn solved(&self, turns: &[Turn]) -> Message {
        match self.exercise.puzzle() {
            Some(puzzle) => self.puzzle_solved(puzzle, turns),
            None => self.lesson_solved(turns),
        }
    }

    /// Why typed text is no answer. A puzzle's names no moves, as one of them could be the solution.
    pub fn misread(&self, why: &MoveError) -> Phrase {
        match why {
            _ if self.exercise.puzzle().is_none() => why.into(),
            MoveError::Illegal { why, .. } => why.clone(),
            MoveError::Ambiguous(_) => Phrase::new("puzzle-ambiguous"),
        }
    }

    /// The exercise with some help.
    pub fn hint(&self) -> Message {
        match self.exercise.puzzle() {
            Some(puzzle) => self.puzzle_board(puzzle, None, Vec::new(), true),
            None => self.lesson_board(None, Vec::new(), true),
        }
    }

    /// The exercise with its answer.
    pub fn solution(&self) -> Message {
        match self.exercise.puzzle() {
            Some(puzzle) => self.puzzle_solution(puzzle),
            None => self.hint(),
        }
    }

    pub(super) fn side(&self) -> Side {
        self.exercise.answer.side
    }

    pub(super) fn button(&self, name: &str, attempt: Attempt) -> Button {
        let label = Phrase::new(format!("button-{name}"));
        Button::new(&label, &Control::Attempt(self.exercise.page, attempt))
    }

    /// A position of the exercise, from where the person sits.
    pub(super) fn scene(&self, game: &dyn Game) -> Scene {
        let own = Some(self.side()).filter(|_| self.preferences.own_side_down);
        Scene {
            bottom: own.unwrap_or(Side::First),
            ..Scene::of(game, caption(self.exercise.entry.kind, game))
        }
    }

    /// Words over a picture of a position.
    pub(super) fn shown(&self, phrases: Vec<Phrase>, game: &dyn Game, scene: Scene) -> Message {
        Message {
            picture: Some(Picture::of(self.exercise.entry, game, scene)),
            exercise: Some(self.exercise.page),
            ..Message::from_iter(phrases)
        }
    }

    /// The exercise's own position, with the keys on which to answer or else a word on typing.
    pub(super) fn with_keys(
        &self,
        mut phrases: Vec<Phrase>,
        mut scene: Scene,
        tap: Option<&Tap>,
        extras: Vec<Button>,
    ) -> Message {
        let (game, kind) = (self.exercise.game.as_ref(), self.exercise.entry.kind);
        let walk = |tap: Tap| {
            let partial = game.walk(self.side(), &tap.steps)?;
            (!partial.next.is_empty()).then_some((tap, partial))
        };
        let making = tap.cloned().and_then(walk);
        let making = making.or_else(|| walk(Tap::start(self.side())));
        let Some((tap, partial)) = making.filter(|_| self.capabilities.buttons) else {
            phrases.push(self.how_to_answer());
            return self.shown(phrases, game, scene);
        };
        let keypad = Keypad {
            kind,
            // Whole moves on buttons would give the answer away.
            shortcuts: None,
            tap: &tap,
            partial: &partial,
            bottom: scene.bottom,
            control: &|tap| Control::Attempt(self.exercise.page, Attempt::Tap(tap)),
        };
        keypad.mark(&mut scene);
        if keypad.is_board() && self.exercise.puzzle().is_some() {
            phrases.push(Phrase::new("exercise-stuck"));
        }
        phrases.push(Phrase::new("prompt-player").with("prompt", keypad.prompt()));
        let may_withdraw = game
            .free_play()
            .is_some_and(|free| free.withdrawal(self.side()).is_ok());
        let withdraw = may_withdraw.then(|| self.button("withdraw", Attempt::Withdraw));
        let extras = withdraw.into_iter().chain(extras);
        Message {
            buttons: keypad.rows(extras.filter(|_| tap.steps.is_empty()).collect()),
            ..self.shown(phrases, game, scene)
        }
    }

    /// How to type an answer, by an example that gives nothing away. A puzzle offers no move at all.
    fn how_to_answer(&self) -> Phrase {
        if self.exercise.puzzle().is_some() {
            return Phrase::new("puzzle-by-typing")
                .with("how", self.exercise.entry.kind.phrase("how-to-type"));
        }
        let turns = self.exercise.game.turns(self.side(), "", 40);
        let is_wrong = |turn: &&Turn| !self.exercise.is_solved_by(std::slice::from_ref(turn));
        let example = turns.iter().rev().find(is_wrong).or(turns.last());
        let example = example.map(|turn| turn.label.as_str());
        Phrase::new("exercise-by-typing").with("example", example.unwrap_or_default())
    }
}

/// Some turns' spellings, as something to type.
pub(super) fn spelt(turns: &[Turn]) -> Phrase {
    let labels: Vec<_> = turns.iter().map(|turn| turn.label.as_str()).collect();
    Phrase::new("code").with("text", labels.join(" "))
}
