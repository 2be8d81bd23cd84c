//! A game's moves as a list.

use super::menu::back_button;
use super::status::titled;
use super::{Button, Message};
use crate::games::{BySide, Phrase};
use crate::table::Table;

/// The most characters of moves in one message.
const MAX_LENGTH: usize = 1500;

/// The moves so far or, of a long game, the latest.
pub fn move_list(table: &Table) -> Message {
    let entries = table.to_record(BySide::default()).entries();
    let mut length = 0;
    let fitting = entries.iter().rev().take_while(|entry| {
        length += entry.len() + 1;
        length <= MAX_LENGTH
    });
    let skipped = entries.len() - fitting.count();
    let shown: Vec<_> = entries.iter().skip(skipped).map(String::as_str).collect();
    let heading = titled(table, "move-list").with("skipped", skipped);
    let step = Button::running(
        "step-back",
        format!(
            "board id:{} ply:{}",
            table.id,
            entries.len().saturating_sub(1)
        ),
    );
    Message::from_iter([heading, Phrase::new("code").with("text", shown.join(" "))])
        .with_buttons([back_button(table), step])
}
