//! Discord's ids and ours.

use std::num::NonZeroU64;

use crate::table::{Id, Network};

/// Our id for something of Discord's.
pub(super) fn id<Kind>(local: impl ToString) -> Id<Kind> {
    Id::new(Network::Discord, local)
}

/// Discord's number for something, if it is Discord's.
pub(super) fn snowflake<Kind>(id: &Id<Kind>) -> Option<NonZeroU64> {
    let ours = id.network == Network::Discord;
    id.local.parse().ok().filter(|_| ours)
}
