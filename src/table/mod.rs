//! One game as people play it: seats, clocks, werera's pace, offers and ballots.

mod people;
mod time;

pub use people::{ChannelId, Id, Network, Person, PersonId, ServerId, TableId};
pub use time::{Span, Time};
