//! A game's lesson, board by board.

use super::exercise::{arrow, spelt};
use super::rules::first_games;
use super::{Button, ExerciseView, Look, Message, Tap, turn_label};
use crate::games::{Phrase, Turn};
use crate::study::Exercise;

/// One of a lesson board's messages: its title, `-rule`, `-task` or `-done`.
pub(super) fn words(exercise: &Exercise, part: &str) -> Phrase {
    let name = exercise.drill().map_or("", |drill| drill.name);
    exercise.entry.kind.phrase(&format!("drill-{name}{part}"))
}

/// A message that may use `$game`, `$name`, `$title`, `$board`, `$boards` and `$next`.
pub(super) fn numbered(exercise: &Exercise, id: &str) -> Phrase {
    let kind = exercise.entry.kind;
    let board = exercise.page.number();
    (Phrase::new(id).with("game", kind.phrase("title")))
        .with("name", kind.name)
        .with("title", words(exercise, ""))
        .with("board", board)
        .with("next", board + 1)
        .with("boards", kind.lesson.len())
}

impl ExerciseView<'_> {
    pub(super) fn lesson_board(
        &self,
        tap: Option<&Tap>,
        mut phrases: Vec<Phrase>,
        is_helped: bool,
    ) -> Message {
        let exercise = self.exercise;
        let task = Phrase::new("lesson-task").with("task", words(exercise, "-task"));
        phrases.extend([
            numbered(exercise, "lesson-heading"),
            words(exercise, "-rule"),
            task.with("side", exercise.entry.kind.side_name(self.side())),
        ]);
        let mut scene = self.scene(exercise.game.as_ref());
        if is_helped {
            scene.suggestions = arrow(&exercise.answer);
            phrases.push(Phrase::new("lesson-help").with("turn", turn_label(&exercise.answer)));
        }
        let skip = exercise.next().map(|next| open("skip", &next));
        self.with_keys(phrases, scene, tap, Vec::from_iter(skip))
    }

    pub(super) fn lesson_missed(&self, turns: &[Turn]) -> Message {
        let news = match self.exercise.game.after(turns).outcome() {
            Some(outcome) if outcome.winner.is_none() => {
                Phrase::new("lesson-missed-drawn").with("why", outcome.words)
            }
            Some(outcome) => Phrase::new("lesson-missed-ended").with(
                "why",
                outcome.honour.map_or(outcome.words, |honour| honour.words),
            ),
            None => Phrase::new("lesson-missed"),
        };
        self.lesson_board(None, vec![news.with("turn", spelt(turns))], true)
    }

    pub(super) fn lesson_solved(&self, turns: &[Turn]) -> Message {
        let exercise = self.exercise;
        let praise = Phrase::new("lesson-solved").with("done", words(exercise, "-done"));
        let after = exercise.game.after(turns);
        let result = |phrases| self.shown(phrases, after.as_ref(), self.scene(after.as_ref()));
        let heading = numbered(exercise, "lesson-heading");
        match exercise.next() {
            Some(next) if self.capabilities.buttons => result(vec![heading, praise])
                .with_buttons([open("next-board", &next).looking(Look::Leading)]),
            // Where every message has to be asked for in writing, the next board comes at once.
            Some(next) => ExerciseView {
                exercise: &next,
                ..*self
            }
            .ask(None, vec![praise, Phrase::new("blank")]),
            None => {
                let mut phrases = vec![heading, praise, Phrase::new("blank")];
                phrases.push(numbered(exercise, "lesson-finished"));
                if !self.capabilities.buttons {
                    phrases.push(numbered(exercise, "first-games-by-typing"));
                }
                result(phrases).with_buttons(first_games(exercise.entry.kind, Look::Leading))
            }
        }
    }
}

fn open(label: &str, exercise: &Exercise) -> Button {
    let board = exercise.page.number();
    Button::running(label, format!("learn {} board:{board}", exercise.page.game))
}
