//! The permissions that the bot needs.

use serenity::model::Permissions;

use super::model::Channel;
use crate::games::Phrase;

/// Those needed wherever a card is shown, each with the message that names it.
const EVERYWHERE: [(Permissions, &str); 3] = [
    (Permissions::VIEW_CHANNEL, "discord-view-channel"),
    (Permissions::EMBED_LINKS, "discord-embed-links"),
    (Permissions::ATTACH_FILES, "discord-attach-files"),
];
const IN_A_CHANNEL: (Permissions, &str) = (Permissions::SEND_MESSAGES, "discord-send-messages");
const IN_A_THREAD: (Permissions, &str) = (
    Permissions::SEND_MESSAGES_IN_THREADS,
    "discord-send-in-threads",
);

const OPENING_THREADS: (Permissions, &str) =
    (Permissions::CREATE_PUBLIC_THREADS, "discord-create-threads");
const IN_A_LOCKED_THREAD: (Permissions, &str) =
    (Permissions::MANAGE_THREADS, "discord-locked-thread");

/// The names of those that are needed in a channel or thread and have not been granted.
pub(super) fn lacking(granted: Permissions, thread: Option<&Channel>) -> Vec<Phrase> {
    let sending = thread.map_or(IN_A_CHANNEL, |_| IN_A_THREAD);
    let unlocking = thread
        .filter(|thread| thread.is_locked())
        .map(|_| IN_A_LOCKED_THREAD);
    named(
        granted,
        [sending].into_iter().chain(EVERYWHERE).chain(unlocking),
    )
}

/// The same, for giving each game in a channel a thread.
pub(super) fn lacking_for_threads(granted: Permissions) -> Vec<Phrase> {
    named(granted, [OPENING_THREADS, IN_A_THREAD].into_iter())
}

fn named(
    granted: Permissions,
    needed: impl Iterator<Item = (Permissions, &'static str)>,
) -> Vec<Phrase> {
    needed
        .filter(|&(permission, _)| !granted.administrator() && !granted.contains(permission))
        .map(|(_, name)| Phrase::new(name))
        .collect()
}

/// All that the bot asks of a server that adds it.
pub(super) fn wanted() -> Permissions {
    let needed = EVERYWHERE
        .into_iter()
        .chain([IN_A_CHANNEL, IN_A_THREAD, OPENING_THREADS]);
    needed.fold(Permissions::empty(), |all, (one, _)| all | one)
}
