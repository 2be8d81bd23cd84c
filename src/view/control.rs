//! Control ids: what a button sends back. Old messages keep theirs, so the spellings never change.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::tap::ParseControlError;
use super::{Button, Look, Tap};
use crate::games::Phrase;
use crate::study::Page;
use crate::table::{Table, TableId};

/// What a control asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    /// Something simple, in one turn of one game.
    ButtonAction {
        /// The game.
        table: TableId,
        /// The turn that was shown.
        serial: u32,
        /// What.
        button_action: ButtonAction,
    },
    /// A tap on a pad.
    Tap {
        /// The game.
        table: TableId,
        /// The turn that was shown.
        serial: u32,
        /// The turn so far.
        tap: Tap,
    },
    /// A tap on a trial board.
    Trial {
        /// The game.
        table: TableId,
        /// The turn that the trial began from.
        serial: u32,
        /// The canonical turns that have been tried.
        line: Vec<String>,
        /// The turn so far.
        tap: Tap,
    },
    /// A suggestion: an onlooker votes for it, and the player plays it.
    Vote {
        /// The game.
        table: TableId,
        /// The turn that was shown.
        serial: u32,
        /// The suggestion.
        number: u32,
    },
    /// Takes a vote back.
    Unvote {
        /// The game.
        table: TableId,
        /// The turn that was shown.
        serial: u32,
        /// The suggestion.
        number: u32,
        /// The suggestion that gets the vote instead.
        instead: Option<u32>,
    },
    /// Plays a suggestion, although it draws the game.
    Adopt {
        /// The game.
        table: TableId,
        /// The turn that was shown.
        serial: u32,
        /// The suggestion.
        number: u32,
    },
    /// Something done in a lesson or a puzzle.
    Attempt(Page, Attempt),
    /// Runs a command, written as it would be typed. It may name no person, role or file, and no channel but `here`.
    Command(String),
}

/// What somebody does with an exercise.
#[derive(Clone, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Attempt {
    /// Takes a step of their answer.
    #[strum(disabled)]
    Tap(Tap),
    /// Answers in words: with a move, or one of the names that [`Self::named`] knows.
    #[strum(disabled)]
    Typed(String),
    /// Answers by withdrawing a move.
    Withdraw,
    /// Asks to see it afresh.
    Again,
    /// Asks for help.
    Hint,
    /// Asks for the answer.
    Solution,
}

impl Attempt {
    /// What a word in lower case asks for, if it is no move.
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "hint" | "help" => Self::Hint,
            "solution" | "solve" | "show" => Self::Solution,
            "again" | "board" => Self::Again,
            "withdraw" => Self::Withdraw,
            _ => return None,
        })
    }
}

/// The simple things that a button can do to a game.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum ButtonAction {
    /// Opens the pad.
    Pad,
    /// Opens the pad of the person's next game that awaits them.
    Next,
    /// Opens the menu.
    Menu,
    /// Accepts the challenge.
    Accept,
    /// Declines or cancels the challenge.
    Decline,
    /// Accepts a draw.
    AcceptDraw,
    /// Declines a draw.
    DeclineDraw,
    /// Grants a takeback.
    AcceptTakeback,
    /// Refuses a takeback.
    DeclineTakeback,
    /// Is at the board.
    Ready,
    /// Ends a batch.
    Done,
    /// Withdraws a werera move.
    Withdraw,
    /// Offers a draw.
    Draw,
    /// Asks for a takeback.
    Takeback,
    /// Gives time.
    GiveTime,
    /// Asks whether to resign.
    AskResign,
    /// Resigns.
    Resign,
    /// Calls the game off.
    Abort,
    /// Plays again.
    Rematch,
    /// Plays again, in the variant that has no false starts.
    RematchSafely,
    /// Follows a crowd game, or stops.
    Follow,
    /// Votes for a draw.
    VoteDraw,
    /// Votes to resign.
    VoteResign,
    /// Votes for a batch with nothing in it.
    VoteEmpty,
    /// Counts a crowd's votes now.
    CloseRound,
}

impl ButtonAction {
    /// Whether it means the same whatever has been played since it was shown.
    pub fn keeps(self) -> bool {
        use ButtonAction::*;
        matches!(
            self,
            Pad | Next | Menu | GiveTime | AskResign | Abort | Rematch | RematchSafely | Follow
        )
    }

    /// Its control for a game, if it [`keeps`](Self::keeps).
    pub(crate) fn at(self, table: TableId) -> Control {
        Control::ButtonAction {
            table,
            serial: 0,
            button_action: self,
        }
    }

    /// Its button, for a game as it stands.
    pub(super) fn button(self, table: &Table) -> Button {
        let label = Phrase::new(format!("button-{}", <&str>::from(self)));
        self.labelled(table, &label)
    }

    pub(super) fn labelled(self, table: &Table, label: &Phrase) -> Button {
        use ButtonAction::*;
        let look = match self {
            Pad | Next | Ready | Rematch => Look::Leading,
            Accept | AcceptDraw | AcceptTakeback | Done | RematchSafely => Look::Good,
            AskResign | Resign | Abort | VoteResign => Look::Grave,
            _ => Look::Plain,
        };
        let control = Control::ButtonAction {
            table: table.id,
            serial: table.state().serial,
            button_action: self,
        };
        Button::new(label, &control).looking(look)
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ButtonAction {
                table,
                serial,
                button_action,
            } => {
                write!(f, "do:{table}:{serial}:{}", <&str>::from(button_action))
            }
            Self::Tap { table, serial, tap } => write!(f, "tap:{table}:{serial}:{tap}"),
            Self::Trial {
                table,
                serial,
                line,
                tap,
            } => write!(f, "trial:{table}:{serial}:{tap};{}", line.join(";")),
            Self::Vote {
                table,
                serial,
                number,
            } => write!(f, "vote:{table}:{serial}:{number}"),
            Self::Unvote {
                table,
                serial,
                number,
                instead,
            } => {
                write!(f, "unvote:{table}:{serial}:{number}")?;
                instead
                    .iter()
                    .try_for_each(|instead| write!(f, ">{instead}"))
            }
            Self::Adopt {
                table,
                serial,
                number,
            } => write!(f, "adopt:{table}:{serial}:{number}"),
            Self::Attempt(page, Attempt::Tap(tap)) => write!(f, "try:{page}:{tap}"),
            Self::Attempt(page, Attempt::Typed(text)) => write!(f, "say:{page}:{text}"),
            Self::Attempt(page, other) => write!(f, "try:{page}:{}", <&str>::from(other)),
            Self::Command(command) => write!(f, "run:{command}"),
        }
    }
}

/// A control is serialised as its id.
impl Serialize for Control {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Control {
    type Err = ParseControlError;

    fn from_str(text: &str) -> Result<Self, ParseControlError> {
        fn field<T: FromStr>(text: &str) -> Result<T, ParseControlError> {
            text.parse().map_err(|_| ParseControlError)
        }
        if let Some(command) = text.strip_prefix("run:") {
            return Ok(Self::Command(command.to_owned()));
        }
        if let Some((page, text)) = text
            .strip_prefix("say:")
            .and_then(|rest| rest.split_once(':'))
        {
            return Ok(Self::Attempt(field(page)?, Attempt::Typed(text.to_owned())));
        }
        let fields: Vec<_> = text.split(':').collect();
        if let &["try", page, what] = fields.as_slice() {
            let attempt = field(what).or_else(|_| field(what).map(Attempt::Tap))?;
            return Ok(Self::Attempt(field(page)?, attempt));
        }
        let &[name, table, serial, what] = fields.as_slice() else {
            return Err(ParseControlError);
        };
        let (table, serial) = (TableId(field(table)?), field(serial)?);
        Ok(match name {
            "do" => Self::ButtonAction {
                table,
                serial,
                button_action: field(what)?,
            },
            "tap" => Self::Tap {
                table,
                serial,
                tap: field(what)?,
            },
            "trial" => {
                let mut parts = what.split(';').filter(|part| !part.is_empty());
                Self::Trial {
                    table,
                    serial,
                    tap: field(parts.next().unwrap_or_default())?,
                    line: parts.map(str::to_owned).collect(),
                }
            }
            "vote" => Self::Vote {
                table,
                serial,
                number: field(what)?,
            },
            "unvote" => {
                let (number, instead) = what.split_once('>').unzip();
                Self::Unvote {
                    table,
                    serial,
                    number: field(number.unwrap_or(what))?,
                    instead: instead.map(field).transpose()?,
                }
            }
            "adopt" => Self::Adopt {
                table,
                serial,
                number: field(what)?,
            },
            _ => return Err(ParseControlError),
        })
    }
}

impl Control {
    /// The most characters in an id.
    pub const MAX_LENGTH: usize = 100;

    /// The game that it is for, unless it runs a command or belongs to an exercise.
    pub fn table(&self) -> Option<TableId> {
        match *self {
            Self::ButtonAction { table, .. }
            | Self::Tap { table, .. }
            | Self::Trial { table, .. }
            | Self::Vote { table, .. }
            | Self::Unvote { table, .. }
            | Self::Adopt { table, .. } => Some(table),
            Self::Attempt(..) | Self::Command(_) => None,
        }
    }

    /// Whether its id is short enough to be a button's.
    pub fn fits(&self) -> bool {
        self.to_string().encode_utf16().count() <= Self::MAX_LENGTH
    }
}

impl Button {
    /// A button that runs a command, and is labelled by the message `button-NAME`.
    pub fn running(name: &str, command: impl Into<String>) -> Self {
        Self::new(
            &Phrase::new(format!("button-{name}")),
            &Control::Command(command.into()),
        )
    }
}
