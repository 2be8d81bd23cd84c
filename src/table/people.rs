//! Who and where: the names by which people, channels and games are known.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A chat platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Network {
    /// Discord.
    Discord,
    /// Matrix.
    Matrix,
    /// The local chat on a terminal.
    Console,
}

impl Network {
    const ALL: [Self; 3] = [Self::Discord, Self::Matrix, Self::Console];

    /// Its name in storage.
    pub fn name(self) -> &'static str {
        match self {
            Self::Discord => "discord",
            Self::Matrix => "matrix",
            Self::Console => "console",
        }
    }
}

/// A platform and its own id for something, written `discord:1234`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id {
    /// The platform.
    pub network: Network,
    /// What the platform calls it.
    pub local: String,
}

/// A person's id.
pub type PersonId = Id;
/// The id of a channel, thread or room.
pub type ChannelId = Id;
/// The id of a Discord server or a Matrix room: whatever has settings and moderators.
pub type ServerId = Id;

impl Id {
    /// What `network` calls `local`.
    pub fn new(network: Network, local: impl ToString) -> Self {
        let local = local.to_string();
        Self { network, local }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.network.name(), self.local)
    }
}

/// Text that names no platform.
#[derive(Debug, thiserror::Error)]
#[error("an id does not begin with the name of a platform")]
pub struct NotAnId;

impl FromStr for Id {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        let (name, local) = text.split_once(':').ok_or(NotAnId)?;
        let network = Network::ALL.into_iter().find(|each| each.name() == name);
        Ok(Self::new(network.ok_or(NotAnId)?, local))
    }
}

impl TryFrom<String> for Id {
    type Error = NotAnId;

    fn try_from(text: String) -> Result<Self, NotAnId> {
        text.parse()
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

/// Somebody, with the name that they went by. Two are equal if their ids are.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
pub struct Person {
    /// Who they are.
    pub id: PersonId,
    /// What to call them.
    pub name: String,
}

impl Person {
    const LONGEST_NAME: usize = 32;

    /// A person whose name is cut down to one short line that cannot reorder the text around it.
    pub fn new(id: PersonId, name: &str) -> Self {
        let steers = |c: char| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let name = if name.trim().is_empty() {
            &id.local
        } else {
            name
        };
        let tame = name
            .trim()
            .chars()
            .filter(|&c| !c.is_control() && !steers(c));
        let name = tame.take(Self::LONGEST_NAME).collect();
        Self { id, name }
    }
}

impl PartialEq for Person {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// A game's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId(pub i64);

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
