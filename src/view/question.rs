//! What a pad asks before something that cannot be undone.

use super::board::scene_of;
use super::status::titled;
use super::{Button, ButtonAction, Control, Look, Message, Pad, Picture, Tap, turn_label};
use crate::games::{Phrase, Turn};
use crate::picture::Scene;
use crate::table::Table;

/// Asks before `turns` are played, where there is reason to: they would draw the game, or the
/// opponent is not there and the player likes to be asked.
pub fn confirmation(pad: &Pad<'_>, turns: &[Turn], yes: &Control) -> Option<Message> {
    let (table, turn) = (pad.table, turns.last()?);
    let game = table.game().after(turns);
    let draw = game.outcome().filter(|outcome| outcome.winner.is_none());
    let is_undoable = game.free_play().is_some() && !turn.is_blow();
    let is_careful = pad.viewer.preferences.confirm && matches!(yes, Control::Tap { .. });
    let is_hurried = table.mover().is_none() || table.is_present(!turn.side);
    let question = match draw {
        Some(draw) => Phrase::new("confirm-draw").with("why", draw.words),
        None if is_careful && !is_undoable && !is_hurried => Phrase::new("confirm-move"),
        None => return None,
    };
    let scene = Scene {
        bottom: pad.viewer.bottom(table),
        to_act: vec![turn.side],
        ..scene_of(table, game.as_ref(), Phrase::new("caption-unconfirmed"))
    };
    let question = question
        .with("turn", turn_label(turn))
        .with("label", turn.label.as_str());
    let mut phrases = vec![titled(table, "title"), question.clone()];
    if !pad.viewer.capabilities.buttons {
        phrases.push(Phrase {
            id: "confirm-by-typing".to_owned(),
            ..question
        });
    }
    let message = Message {
        picture: Some(Picture::of(table.entry(), game.as_ref(), scene)),
        ..Message::from_iter(phrases)
    };
    Some(message.with_buttons([
        Button::new(&Phrase::new("button-confirm"), yes).looking(Look::Good),
        Button::new(
            &Phrase::new("button-back"),
            &pad.control(Tap::start(turn.side)),
        ),
    ]))
}

/// Asks before a player resigns.
pub fn resignation(table: &Table) -> Message {
    Message::from(titled(table, "confirm-resign")).with_buttons([
        ButtonAction::Resign.button(table),
        ButtonAction::Pad.labelled(table, &Phrase::new("button-play-on")),
    ])
}
