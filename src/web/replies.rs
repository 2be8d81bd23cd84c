//! The bot's replies, as the page shows them.

use std::sync::Arc;

use async_trait::async_trait;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use tokio::sync::mpsc;

use super::access::Visitor;
use super::outgoing::Frame;
use super::protocol::{Answer, Attachment, Told};
use crate::bot::{Delivery, Reply, ReplyHandle};
use crate::games::Phrase;
use crate::study::Exercise;
use crate::view::live::{self, ButtonView, Sketch};
use crate::view::{
    Attempt, Control, Figure, Look, Piece, RenderedFile, RenderedMessage, Text, media_type,
};

/// A text without the lines that say what to type, since nothing is typed here.
fn without_commands(text: &Text) -> Text {
    let mut kept = Text::default();
    for line in text.lines() {
        if !line
            .0
            .iter()
            .any(|piece| matches!(piece, Piece::Command(_)))
        {
            kept.push_line(line);
        }
    }
    kept
}

fn attachment(file: &RenderedFile, label: &str) -> Attachment {
    let kind = media_type(&file.name).replace(' ', "");
    Attachment {
        label: label.to_owned(),
        url: format!("data:{kind};base64,{}", BASE64_STANDARD.encode(&file.bytes)),
    }
}

fn controls(message: &RenderedMessage) -> impl Iterator<Item = (Control, &str, Look)> {
    let buttons = message
        .buttons
        .iter()
        .flatten()
        .filter(|button| button.enabled);
    buttons.filter_map(|button| {
        Some((
            button.control.parse().ok()?,
            button.label.as_str(),
            button.look,
        ))
    })
}

fn is_step(control: &Control) -> bool {
    matches!(control, Control::Attempt(_, Attempt::Tap(_)))
}

fn buttons(message: &RenderedMessage, visitor: &Visitor) -> Vec<ButtonView> {
    let usable =
        controls(message).filter(|(control, ..)| !is_step(control) && visitor.may_use(control));
    usable
        .map(|(control, label, look)| ButtonView::new(label.to_owned(), &control, look))
        .collect()
}

/// A lesson or puzzle, on a board that can be played on if the message asks for a move.
fn exercise(message: &RenderedMessage, visitor: &Visitor, sketch: &mut Sketch) -> Option<Answer> {
    let Figure::Board(entry, scene) = &message.picture.as_ref()?.figure else {
        return None;
    };
    let asked = controls(message).find_map(|(control, ..)| match control {
        Control::Attempt(page, Attempt::Tap(_)) => Some(page),
        _ => None,
    });
    let exercise = Exercise::on(asked.or(message.exercise)?)?;
    let sides = Vec::from_iter(asked.map(|_| exercise.answer.side));
    let mut buttons = buttons(message, visitor);
    // In chat a small board's keys leave no room for these.
    if buttons.is_empty() && asked.is_some() {
        let solution = exercise
            .puzzle()
            .map(|_| ("button-solution", Attempt::Solution));
        for (label, attempt) in [("button-hint", Attempt::Hint)].into_iter().chain(solution) {
            let label = sketch.language.plain(&Phrase::new(label));
            buttons.push(ButtonView::new(
                label,
                &Control::Attempt(exercise.page, attempt),
                Look::Plain,
            ));
        }
    }
    let mut scene = scene.clone();
    scene.bottom = exercise.answer.side;
    Some(Answer::Exercise {
        exercise: exercise.page.to_string(),
        text: live::text(&without_commands(&message.text)),
        board: Box::new(sketch.board(entry, &scene, exercise.game.as_ref(), &sides)),
        buttons,
    })
}

fn reading(message: &RenderedMessage, visitor: &Visitor) -> Answer {
    Answer::Message {
        text: live::text(&without_commands(&message.text)),
        picture: message
            .picture
            .as_ref()
            .map(|picture| attachment(&picture.file, &picture.alt)),
        file: message
            .file
            .as_ref()
            .map(|file| attachment(file, &file.name)),
        buttons: buttons(message, visitor),
    }
}

/// What the page makes of a reply.
pub(super) fn answer(reply: &Reply, visitor: &Visitor, sketch: &mut Sketch) -> Answer {
    let message = &reply.message;
    let is_remark = message.text.lines().len() == 1
        && message.buttons.is_empty()
        && message.picture.is_none()
        && message.file.is_none();
    match (reply.delivery, message.subject) {
        (Delivery::Refusal, _) => Answer::Refused {
            text: live::text(&message.text),
        },
        // A pad: the page has the board already, so only the news on top is wanted.
        (_, Some(subject)) => Answer::Done {
            text: live::text(&message.text.lines()[0]),
            game: Some(subject.table).filter(|&id| Some(id) != visitor.table),
        },
        _ if is_remark || reply.delivery == Delivery::Receipt => Answer::Done {
            text: live::text(&message.text),
            game: None,
        },
        _ => exercise(message, visitor, sketch).unwrap_or_else(|| reading(message, visitor)),
    }
}

/// Shows a page how slow work is getting on.
pub(super) struct Progress {
    pub id: String,
    pub visitor: Arc<Visitor>,
    pub later: mpsc::Sender<Frame>,
}

impl std::fmt::Debug for Progress {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Progress").finish_non_exhaustive()
    }
}

#[async_trait]
impl ReplyHandle for Progress {
    async fn show(&self, message: &RenderedMessage) -> bool {
        let told = Told::Answer {
            id: self.id.clone(),
            answer: reading(message, &self.visitor),
        };
        self.later.send(Frame::from(&told)).await.is_ok()
    }
}
