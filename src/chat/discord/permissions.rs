//! The permissions that the bot needs.

use serenity::model::Permissions;
use serenity::model::id::ApplicationId;

/// Those needed wherever a card is shown, as Discord's settings name them.
const EVERYWHERE: [(Permissions, &str); 4] = [
    (Permissions::VIEW_CHANNEL, "View Channel"),
    (Permissions::EMBED_LINKS, "Embed Links"),
    (Permissions::ATTACH_FILES, "Attach Files"),
    (Permissions::READ_MESSAGE_HISTORY, "Read Message History"),
];
const IN_A_CHANNEL: (Permissions, &str) = (Permissions::SEND_MESSAGES, "Send Messages");
const IN_A_THREAD: (Permissions, &str) = (
    Permissions::SEND_MESSAGES_IN_THREADS,
    "Send Messages in Threads",
);

/// The names of those that are needed in a channel or thread and have not been granted.
pub(super) fn lacking(granted: Permissions, in_thread: bool) -> Vec<String> {
    let sending = if in_thread { IN_A_THREAD } else { IN_A_CHANNEL };
    let needed = [sending].into_iter().chain(EVERYWHERE);
    needed
        .filter(|&(permission, _)| !granted.administrator() && !granted.contains(permission))
        .map(|(_, name)| name.to_owned())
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
