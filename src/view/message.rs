use super::{Control, Piece, Text, say};
use crate::catalog::Entry;
use crate::games::Phrase;
use crate::picture::{Bracket, Chart, Crosstable, Scene};
use crate::table::{PersonId, Preferences, TableId};

/// Anything that the bot says: a card, a pad, a notice or a reply.
#[derive(Clone, Debug, Default)]
pub struct Message {
    /// The words.
    pub text: Text,
    /// A picture to draw.
    pub picture: Option<Picture>,
    /// A file to attach.
    pub file: Option<File>,
    /// At most five rows of at most five buttons, no two with the same control id.
    pub buttons: Vec<Vec<Button>>,
    /// The only people who are notified. Each is named in the text.
    pub pings: Vec<PersonId>,
    /// On a card, the game and turn that it shows.
    pub subject: Option<Subject>,
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        say(&phrase).into()
    }
}

impl Message {
    /// Adds buttons, in as many rows as they need.
    #[must_use]
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.buttons
            .extend(buttons.chunks(Button::IN_A_ROW).map(<[_]>::to_vec));
        self
    }

    /// Adds its picture in words, for somebody who has asked for that.
    #[must_use]
    pub fn suited_to(mut self, preferences: Preferences) -> Self {
        if let Some(picture) = self.picture.as_ref().filter(|_| preferences.words) {
            let words = Piece::Plain(picture.alt.clone());
            self.text.push_line(Text(vec![words]));
        }
        self
    }
}

/// A picture that has yet to be drawn.
#[derive(Clone, Debug)]
pub struct Picture {
    /// What it shows.
    pub figure: Figure,
    /// The same in words, for people who cannot see it.
    pub alt: String,
}

/// What a picture shows.
#[derive(Clone, Debug)]
pub enum Figure {
    /// A scene, and the game that knows how to draw it.
    Board(&'static Entry, Box<Scene>),
    /// A line through some values.
    Chart(Chart),
    /// A round robin.
    Crosstable(Crosstable),
    /// A knockout.
    Bracket(Bracket),
}

impl Figure {
    /// The name of its file.
    pub fn file_name(&self) -> &'static str {
        match self {
            Self::Board(..) => "board.png",
            Self::Chart(_) => "chart.png",
            Self::Crosstable(_) => "crosstable.png",
            Self::Bracket(_) => "bracket.png",
        }
    }

    /// Draws it.
    pub fn png(&self) -> Vec<u8> {
        match self {
            Self::Board(game, scene) => game.png(scene),
            Self::Chart(chart) => chart.png(),
            Self::Crosstable(table) => table.png(),
            Self::Bracket(bracket) => bracket.png(),
        }
    }
}

/// An attachment.
#[derive(Clone, Debug)]
pub struct File {
    /// Its name, which is safe to use as a file's.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

/// What kind of attachment a name stands for.
pub fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        Some("json") => "application/json",
        _ => "text/plain; charset=utf-8",
    }
}

/// Something to tap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// What it says.
    pub label: String,
    /// The control id that comes back when it is tapped: at most 100 characters.
    pub control: String,
    /// How it looks.
    pub look: Look,
    /// Whether it can be tapped.
    pub enabled: bool,
}

impl Button {
    /// The most buttons in a row, and the most rows.
    pub const IN_A_ROW: usize = 5;

    /// A plain button.
    pub fn new(label: &Phrase, control: &Control) -> Self {
        Self {
            label: say(label).plain(),
            control: control.to_string(),
            look: Look::Plain,
            enabled: true,
        }
    }

    /// The same button, with another look.
    #[must_use]
    pub fn looking(self, look: Look) -> Self {
        Self { look, ..self }
    }
}

/// How a button looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Like most.
    Plain,
    /// The obvious next thing, or the piece in hand.
    Leading,
    /// Agreement, or a place to go.
    Good,
    /// A capture, or something that cannot be undone.
    Grave,
}

/// The game and turn that a card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    /// The game.
    pub table: TableId,
    /// The turn's serial number.
    pub serial: u32,
}

/// What a platform can do, as far as that changes what the bot says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Manners {
    /// It has buttons. Without them, messages say what to type.
    pub buttons: bool,
    /// A reply in a channel can be shown to one person alone.
    pub private_replies: bool,
    /// Messages are so few that they go one at a time, old cards are left where they are, and a
    /// clock starts only when its card has been sent.
    pub rationed: bool,
}
