//! Games between people who met by seeking. They belong to no server.

use super::{Abort, Ending, Person, Refusal, Seat, Setup, Span, Stage, Table, Time, Venue};
use crate::catalog::Entry;
use crate::games::{BySide, Side};

/// How long a stranger may be silent before they are taken to have left.
const SILENCE_TIMEOUT: Span = Span::seconds(90);

impl Person {
    /// The same person under a name that does not give their address away.
    pub fn to_strangers(&self) -> Self {
        let is_address = self.id.local.starts_with(&self.name);
        let name = self.name.split(':').next().filter(|_| is_address);
        Self::new(
            self.id.clone(),
            name.map_or(&self.name, |name| name.trim_start_matches('@')),
        )
    }
}

impl Table {
    /// A game that begins at once, with each player in a place of their own. Each is called to it,
    /// but for one who is `present`.
    pub fn between_strangers(
        entry: &'static Entry,
        setup: Setup,
        players: BySide<(Person, Venue)>,
        present: Option<Side>,
        now: Time,
    ) -> Result<Self, Refusal> {
        let seats =
            |seat: fn(Person) -> Seat| BySide::from_fn(|side| seat(players[side].0.clone()));
        let mut table = Self::open(
            entry,
            setup,
            None,
            seats(Seat::Invited),
            players[Side::First].1.clone(),
            now,
        )?;
        table.seat_at(Side::Second, &players[Side::Second].1);
        table.state.seats = seats(Seat::Player);
        present
            .into_iter()
            .for_each(|side| table.note_presence(side));
        table.begin();
        for side in Side::BOTH.into_iter().filter(|&side| Some(side) != present) {
            table.call_challenger(side);
        }
        Ok(table)
    }

    /// The player who has ended a game between strangers by not playing it.
    pub fn deserter(&self) -> Option<&Person> {
        let is_silent = |side: Side| {
            !self.at_live_board[side]
                && self.now() - self.state.seen[side].unwrap_or(self.state.created)
                    >= SILENCE_TIMEOUT
        };
        let side = match self.state.stage {
            // Giving up on somebody who never came is no desertion. In a live game, their not coming is.
            Stage::Over(Ending::Aborted(Abort::CalledOff(side)))
                if !self.state.setup.clock.is_slow()
                    && self.state.seen[!side].is_none()
                    && is_silent(!side) =>
            {
                !side
            }
            Stage::Over(Ending::Aborted(Abort::NoShow(side) | Abort::CalledOff(side))) => side,
            Stage::Over(Ending::OutOfTime(side)) if is_silent(side) => side,
            _ => return None,
        };
        self.state.seats[side]
            .person()
            .filter(|_| self.state.setup.between_strangers)
    }
}
