//! The ways in, for somebody who has just arrived.

use super::{Button, Control, Look, Message};
use crate::catalog::GAMES;
use crate::games::Phrase;

/// Each way's name, and the command that takes it, around a game's name.
const WAYS: [(&str, &str, &str); 4] = [
    ("learn", "learn", ""),
    ("computer", "play", " level:1"),
    ("challenge", "play", ""),
    ("puzzle", "puzzle", ""),
];

/// A button for each way in, and one for the whole list of commands.
pub fn starting_buttons() -> impl Iterator<Item = Button> {
    let ways = WAYS.iter().map(|(way, ..)| {
        Button::running(&format!("start-{way}"), format!("help {way}")).looking(Look::Leading)
    });
    ways.chain([
        Button::running("start-seek", "seek").looking(Look::Leading),
        Button::running("all-commands", "help all"),
    ])
}

/// Asks which game to take a way in with, if `name` is one.
pub fn help_for_starting(name: &str) -> Option<Message> {
    let (way, command, options) = WAYS
        .iter()
        .find(|(way, ..)| way.eq_ignore_ascii_case(name))?;
    let mut message = Message::from(Phrase::new(format!("help-start-{way}")));
    let mut buttons = Vec::new();
    for kind in GAMES.iter().map(|entry| entry.kind) {
        message.lines.push(
            Phrase::new("help-game")
                .with("game", kind.phrase("title"))
                .with("tagline", kind.phrase("tagline")),
        );
        let control = Control::Command(format!("{command} {}{options}", kind.name));
        buttons.push(Button::new(&kind.phrase("title"), &control).looking(Look::Good));
    }
    buttons.push(Button::running("back", "help"));
    Some(message.with_buttons(buttons))
}
