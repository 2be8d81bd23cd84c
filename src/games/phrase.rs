use serde::Serialize;

/// Something to tell a person, not yet put into words: a message of the catalogue and its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Phrase {
    /// The message's name in the catalogue.
    pub id: String,
    /// The message's variables.
    pub args: Vec<(&'static str, Arg)>,
}

impl Phrase {
    /// The message `id`, with no arguments yet.
    pub fn new(id: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            args: Vec::new(),
        }
    }

    /// Text that is the same in every language, such as a name or a move.
    pub fn verbatim(text: impl Into<Arg>) -> Self {
        Self::new("verbatim").with("text", text)
    }

    /// Sets the variable `name`.
    #[must_use]
    pub fn with(self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.with_arg(name, value.into())
    }

    fn with_arg(mut self, name: &'static str, value: Arg) -> Self {
        self.args.push((name, value));
        self
    }
}

/// A language, as code that cannot see the catalogue needs it.
pub trait Translate {
    /// A phrase in words, without any styling.
    fn plain(&self, phrase: &Phrase) -> String;
}

/// The value of one variable of a [`Phrase`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Arg {
    /// A number, which may choose a plural form.
    Number(i64),
    /// Text, which may choose a variant. It is shown as it stands, and never as markup.
    Text(String),
    /// Another phrase.
    Phrase(Phrase),
    /// Several values, worded as "a, b and c".
    List(Vec<Arg>),
}

macro_rules! numbers_are_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
numbers_are_args!(u8, u16, u32, u64, usize, i32, i64);

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<super::Square> for Arg {
    fn from(square: super::Square) -> Self {
        Self::Text(square.to_string())
    }
}

impl From<Phrase> for Arg {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(values: Vec<T>) -> Self {
        Self::List(values.into_iter().map(Into::into).collect())
    }
}

/// As much of somebody's text as is worth quoting back.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", text.split_at(end).0),
        None => text.to_owned(),
    }
}
