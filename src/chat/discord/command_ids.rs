//! The ids with which a message can make a slash command tappable.

use std::collections::HashMap;

use crate::bot::commands::Command;

/// Discord's id for each command or family.
pub(super) struct CommandIds(pub HashMap<String, String>);

impl CommandIds {
    /// The id by which to mention the command with this whole name.
    pub fn of(&self, name: &str) -> Option<&String> {
        let (family, own) = Command::named(name)?.path();
        self.0.get(family.unwrap_or(own))
    }
}
