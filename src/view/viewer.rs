use super::Manners;
use crate::games::Side;
use crate::table::{Actor, Preferences, Table};

/// The person whom a reply is for.
#[derive(Clone, Debug)]
pub struct Viewer {
    /// Who and where they are.
    pub actor: Actor,
    /// How they like things.
    pub preferences: Preferences,
    /// What their platform can do.
    pub manners: Manners,
    /// Whether a reply is seen by them alone.
    pub is_alone: bool,
}

impl Viewer {
    /// The side that they play, or vote in.
    pub fn side(&self, table: &Table) -> Option<Side> {
        let person = &self.actor.person.id;
        table.side_of(person).or_else(|| table.team_of(person))
    }

    /// The side at the bottom of their boards.
    pub(super) fn bottom(&self, table: &Table) -> Side {
        let own = self.side(table).filter(|_| self.preferences.own_side_down);
        own.unwrap_or(Side::First)
    }
}
