//! Lists of games.

use super::status::{seat_name, titled};
use super::{Button, Errand, Look, Message, lines};
use crate::games::{Phrase, Side};
use crate::table::{Opening, PersonId, Stage, Table};

/// The most games in each part of a list.
const SHOWN: usize = 10;

/// A game's number, name and players, on one line.
pub fn table_label(table: &Table) -> Phrase {
    (titled(table, "table-label").with("first", seat_name(table, Side::First)))
        .with("second", seat_name(table, Side::Second))
}

/// A game, as it concerns one person.
#[derive(Debug)]
pub struct Listed<'a> {
    /// The game.
    pub table: &'a Table,
    /// Whether it is waiting for them.
    pub is_urgent: bool,
}

impl<'a> Listed<'a> {
    /// Games in order of urgency for a person: those that wait for them, by the time that is left.
    pub fn sorted(tables: &'a [Table], person: &PersonId) -> Vec<Self> {
        let list = |table: &'a Table| {
            let state = table.state();
            let is_wanted = |side: Side| match state.opening {
                _ if state.stage == Stage::Challenge => table.vacancy() == Some(side),
                Opening::Gathering { absent } => absent == side,
                _ => {
                    table.movers().contains(&side)
                        || state.offer.is_some_and(|offer| offer.by != side)
                }
            };
            Self {
                table,
                is_urgent: table.side_of(person).is_some_and(is_wanted),
            }
        };
        let mut listed: Vec<_> = tables.iter().map(list).collect();
        listed.sort_by_key(|each| {
            (
                !each.is_urgent,
                each.table.ends().is_none(),
                each.table.ends(),
            )
        });
        listed
    }

    fn line(&self) -> Phrase {
        let table = self.table;
        let state = match (table.state().stage, self.is_urgent, table.ends()) {
            (Stage::Challenge, true, _) => Phrase::new("listed-challenged"),
            (Stage::Challenge, false, _) => Phrase::new("listed-challenge"),
            (_, true, Some(ends)) => Phrase::new("listed-yours-until").with("time", ends),
            (_, true, None) => Phrase::new("listed-yours"),
            _ => match table.mover() {
                Some(side) => {
                    Phrase::new("caption-to-move").with("side", table.kind().side_name(side))
                }
                None => Phrase::new("listed-werera"),
            },
        };
        Phrase::new("listed")
            .with("table", table_label(table))
            .with("state", state)
    }

    fn button(&self) -> Button {
        let button = Errand::Pad.labelled(self.table, &titled(self.table, "button-table"));
        button.looking(if self.is_urgent {
            Look::Leading
        } else {
            Look::Plain
        })
    }
}

/// A person's own games, and then the others in the channel.
pub fn games(own: &[Listed<'_>], others: &[Listed<'_>]) -> Message {
    if own.is_empty() && others.is_empty() {
        return Phrase::new("games-none").into();
    }
    let mut phrases = Vec::new();
    let mut buttons = Vec::new();
    for (heading, listed) in [("games-own", own), ("games-here", others)] {
        phrases.extend((!listed.is_empty()).then(|| Phrase::new(heading)));
        phrases.extend(listed.iter().take(SHOWN).map(Listed::line));
        buttons.extend(listed.iter().take(SHOWN).map(Listed::button));
        let rest: Vec<_> = listed
            .iter()
            .skip(SHOWN)
            .map(|each| format!("#{}", each.table.id))
            .collect();
        if !rest.is_empty() {
            let numbers: Vec<_> = rest.iter().take(4 * SHOWN).cloned().collect();
            phrases.push(
                Phrase::new("games-more")
                    .with("count", rest.len())
                    .with("numbers", numbers.join(" ")),
            );
        }
    }
    Message::from(lines(phrases)).with_buttons(buttons)
}
