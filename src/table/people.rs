//! People and their names, and the numbers of games.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::PersonId;

/// Somebody, with the name that they went by. Two are equal if their ids are.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
pub struct Person {
    /// Who they are.
    pub id: PersonId,
    /// What to call them.
    pub name: String,
}

impl Person {
    const MAX_NAME_LENGTH: usize = 32;

    /// A person who goes by their id if they have no name.
    pub fn new(id: PersonId, name: &str) -> Self {
        let name = Self::tidy_name(if name.trim().is_empty() {
            &id.local
        } else {
            name
        });
        Self { id, name }
    }

    /// A name cut down to one short line that cannot reorder the text around it.
    pub(super) fn tidy_name(name: &str) -> String {
        let steers = |c: char| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let tame = name
            .trim()
            .chars()
            .filter(|&c| !c.is_control() && !steers(c));
        tame.take(Self::MAX_NAME_LENGTH).collect()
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

/// A one-way digest of a person's id, by which a limit outlasts their being forgotten.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pseudonym(pub String);

impl Pseudonym {
    /// A person's pseudonym. It is short, so that many ids share each.
    pub fn of(person: &PersonId) -> Self {
        let digest = Sha256::digest(person.to_string());
        Self(
            digest
                .iter()
                .take(4)
                .map(|byte| format!("{byte:02x}"))
                .collect(),
        )
    }
}
