use std::fmt;

use serde::{Deserialize, Serialize};

/// A language as ISO 639 names it, whether or not Werera speaks it: `es` for both `es-MX` and `es-419`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Locale([u8; 3]);

impl Locale {
    /// Reads a language tag, leaving out its region and the like.
    pub fn read(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_']).next()?.to_ascii_lowercase();
        match *code.as_bytes() {
            _ if !code.bytes().all(|byte| byte.is_ascii_lowercase()) => None,
            [first, second] => Some(Self([first, second, b' '])),
            [first, second, third] => Some(Self([first, second, third])),
            _ => None,
        }
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(String::from_utf8_lossy(&self.0).trim_end())
    }
}

impl From<Locale> for String {
    fn from(locale: Locale) -> Self {
        locale.to_string()
    }
}

impl TryFrom<String> for Locale {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Self, Self::Error> {
        Self::read(&tag).ok_or("not a language")
    }
}
