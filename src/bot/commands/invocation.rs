use super::Command;
use crate::table::{ChannelId, Person, RoleId, TableId};

/// A command with the options that somebody gave it.
#[derive(Clone, Debug)]
pub struct Invocation {
    /// The command.
    pub command: &'static Command,
    /// Each option given, by its name.
    pub values: Vec<(&'static str, Value)>,
}

/// What an option was set to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Text, exactly as it was typed or chosen.
    Text(String),
    /// A whole number.
    Number(i64),
    /// A game's number.
    Table(TableId),
    /// Yes or no.
    Flag(bool),
    /// A person.
    Person(Named),
    /// A channel.
    Channel(ChannelId),
    /// A role.
    Role(RoleId),
    /// What an attached file holds, or why that is not known.
    File(Result<Vec<u8>, FileError>),
}

/// Why an attached file could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    /// It holds more than [`FileError::MAX_BYTES`] bytes.
    TooLarge,
    /// The platform did not hand it over.
    Unavailable,
}

impl FileError {
    /// The most bytes that a platform will fetch.
    pub const MAX_BYTES: usize = 1 << 20;
}

/// Somebody whom a command names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named {
    /// Who.
    pub person: Person,
    /// Whether they are a bot, this one included.
    pub is_bot: bool,
    /// Whether they are this bot itself.
    pub is_me: bool,
}

impl Invocation {
    pub(crate) fn get(&self, name: &str) -> Option<&Value> {
        debug_assert!(
            self.command.parameters.iter().any(|each| each.name == name),
            "{name}"
        );
        let given = self.values.iter().find(|(given, _)| *given == name);
        given.map(|(_, value)| value)
    }

    /// An option's text, unless it is missing or blank.
    pub fn text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Value::Text(text) => Some(text.trim()).filter(|text| !text.is_empty()),
            _ => None,
        }
    }

    /// An option's whole number.
    pub fn number(&self, name: &str) -> Option<i64> {
        match self.get(name)? {
            Value::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// What the file attached to an option holds.
    pub fn file(&self, name: &str) -> Option<Result<&[u8], FileError>> {
        match self.get(name)? {
            Value::File(file) => Some(file.as_deref().map_err(|error| *error)),
            _ => None,
        }
    }

    /// An option's yes or no.
    pub fn flag(&self, name: &str) -> Option<bool> {
        match self.get(name)? {
            Value::Flag(flag) => Some(*flag),
            _ => None,
        }
    }

    /// The person whom an option names.
    pub fn person(&self, name: &str) -> Option<&Named> {
        match self.get(name)? {
            Value::Person(named) => Some(named),
            _ => None,
        }
    }

    /// The channel that an option names.
    pub fn channel(&self, name: &str) -> Option<&ChannelId> {
        match self.get(name)? {
            Value::Channel(channel) => Some(channel),
            _ => None,
        }
    }

    /// The role that an option names.
    pub fn role(&self, name: &str) -> Option<&RoleId> {
        match self.get(name)? {
            Value::Role(role) => Some(role),
            _ => None,
        }
    }

    /// The command as it would be typed, if it needs no directory to be read back.
    pub fn typed(&self) -> Option<String> {
        let mut text = self.command.name.to_owned();
        for (name, value) in &self.values {
            let value = match value {
                Value::Text(text)
                    if !text.contains(|c: char| c.is_control() || "\"“”„«»".contains(c)) =>
                {
                    format!("\"{text}\"")
                }
                Value::Number(number) => number.to_string(),
                Value::Flag(flag) => flag.to_string(),
                _ => return None,
            };
            text.push_str(&format!(" {name}:{value}"));
        }
        Some(text)
    }

    /// The game that was named by its number.
    pub fn table(&self) -> Option<TableId> {
        self.values.iter().find_map(|(_, value)| match value {
            Value::Table(table) => Some(*table),
            _ => None,
        })
    }
}
