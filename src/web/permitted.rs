//! Which controls a page may use. A pass reaches one game, so it is not good for every command.

use super::access::{Visitor, partner};
use crate::bot::commands::{FileError, Invocation, Named, Verb, typed};
use crate::table::{ChannelId, Person, RoleId};
use crate::view::Control;

/// Knows only the second player at the host's screen, if it has been given their name.
pub(super) struct Names<'a>(pub Option<&'a str>);

impl typed::Directory for Names<'_> {
    fn person(&self, word: &str) -> Option<Named> {
        let name = self.0.filter(|_| word == "@partner")?;
        Some(Named {
            person: Person::new(partner(), name),
            is_bot: false,
            is_me: false,
        })
    }

    fn channel(&self, _: &str) -> Option<ChannelId> {
        None
    }

    fn role(&self, _: &str) -> Option<RoleId> {
        None
    }

    fn file(&self, _: Option<&str>) -> Option<Result<Vec<u8>, FileError>> {
        None
    }
}

impl Visitor {
    /// Whether the page may put a control to the bot, which then checks it as it does any other.
    pub(super) fn may_use(&self, control: &Control) -> bool {
        match control {
            Control::Command(text) => {
                typed::parse(text, &Names(None)).is_ok_and(|given| self.may_give(&given))
            }
            _ if self.only_watches => false,
            Control::Attempt(..) => true,
            _ => control.table().is_some_and(|id| Some(id) == self.table),
        }
    }

    fn may_give(&self, given: &Invocation) -> bool {
        let is_own_game = given.table().is_some() && given.table() == self.table;
        match given.command.verb {
            Verb::Rules => true,
            _ if self.only_watches => false,
            Verb::Learn | Verb::Puzzle => true,
            Verb::Play | Verb::Branch => self.is_host(),
            Verb::Analyse | Verb::Hint | Verb::Export | Verb::Join | Verb::BlockOpponent => {
                is_own_game
            }
            Verb::Board => is_own_game && given.number("ply").is_some(),
            // A page that could ask for links of its own would never have to be let in again.
            Verb::Live => is_own_game && (self.is_host() || given.text("watch").is_some()),
            _ => false,
        }
    }
}
