//! How to reach the bot's account.

use std::path::PathBuf;

/// How to reach the bot's account.
#[derive(Clone)]
pub struct Settings {
    /// The homeserver's address, such as `https://matrix.example.org`.
    pub homeserver: String,
    /// The account: `werera`, or `@werera:example.org`.
    pub user: String,
    /// Its password.
    pub password: String,
    /// The folder for its session and keys.
    pub store: PathBuf,
    /// The servers, besides its own, whose people may invite it; `*` stands for all.
    pub invites_from: Vec<String>,
}
