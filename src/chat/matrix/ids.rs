//! Matrix's ids and ours.

use matrix_sdk::ruma::{EventId, RoomId, UserId};

use crate::delivery::PlatformError;
use crate::table::{ChannelId, Id, Network, PersonId};

/// Stands between a room and the first event of a thread. No id holds a space.
const THREAD_SEPARATOR: char = ' ';

/// Our id for something of Matrix's.
pub(super) fn id<Kind>(local: impl ToString) -> Id<Kind> {
    Id::new(Network::Matrix, local)
}

/// The channel that is a room, or a thread in one.
pub(super) fn channel(room: &RoomId, thread: Option<&EventId>) -> ChannelId {
    match thread {
        Some(root) => id(format!("{room}{THREAD_SEPARATOR}{root}")),
        None => id(room),
    }
}

/// A channel's room, and its thread's first event if it is a thread.
pub(super) fn address(channel: &ChannelId) -> Result<(&RoomId, Option<&EventId>), PlatformError> {
    let mut parts = channel.local.split(THREAD_SEPARATOR);
    let room = parts.next().and_then(|room| room.try_into().ok());
    let thread = parts.next().and_then(|root| root.try_into().ok());
    Ok((room.ok_or(PlatformError::ChannelGone)?, thread))
}

/// The Matrix account behind an id. A game may also have a player on another platform.
pub(super) fn user(person: &PersonId) -> Option<&UserId> {
    let user = person.local.as_str().try_into().ok();
    user.filter(|_| person.network == Network::Matrix)
}
