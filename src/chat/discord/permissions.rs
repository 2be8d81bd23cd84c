//! The permissions that the bot needs.

use serenity::model::Permissions;
use serenity::model::id::ApplicationId;

use crate::games::Phrase;

/// Those needed wherever a card is shown, each with the message that names it.
const EVERYWHERE: [(Permissions, &str); 4] = [
    (Permissions::VIEW_CHANNEL, "discord-view-channel"),
    (Permissions::EMBED_LINKS, "discord-embed-links"),
    (Permissions::ATTACH_FILES, "discord-attach-files"),
    (Permissions::READ_MESSAGE_HISTORY, "discord-read-history"),
];
const IN_A_CHANNEL: (Permissions, &str) = (Permissions::SEND_MESSAGES, "discord-send-messages");
const IN_A_THREAD: (Permissions, &str) = (
    Permissions::SEND_MESSAGES_IN_THREADS,
    "discord-send-in-threads",
);

/// The names of those that are needed in a channel or thread and have not been granted.
pub(super) fn lacking(granted: Permissions, in_thread: bool) -> Vec<Phrase> {
    let sending = if in_thread { IN_A_THREAD } else { IN_A_CHANNEL };
    let needed = [sending].into_iter().chain(EVERYWHERE);
    needed
        .filter(|&(permission, _)| !granted.administrator() && !granted.contains(permission))
        .map(|(_, name)| Phrase::new(name))
        .collect()
}

/// The link that adds the bot to a server.
pub(super) fn invitation(application: ApplicationId) -> String {
    let needed = EVERYWHERE.into_iter().chain([IN_A_CHANNEL, IN_A_THREAD]);
    let needed = needed.fold(Permissions::CREATE_PUBLIC_THREADS, |all, (one, _)| {
        all | one
    });
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        needed.bits()
    )
}
