//! Control ids: what a button sends back. Old messages keep theirs, so the spellings never change.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Button, Look};
use crate::games::{Phrase, Side, Square, Step};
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
    /// Runs a command, written as it would be typed. It may name no person, channel, role or file.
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

/// A turn that is being put together. The control holds all of it, so nothing has to be remembered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tap {
    /// Whose turn.
    pub side: Side,
    /// The steps so far.
    pub steps: Vec<Step>,
    /// The letter of the piece that the first step picked up.
    pub piece: Option<char>,
    /// Which page of the next steps to show.
    pub page: usize,
    /// Whether the turn was shown as capturing.
    pub captures: bool,
    /// What to do with it.
    pub intent: Intent,
}

/// What a tap means for its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
pub enum Intent {
    /// Go on, or finish if nothing can follow.
    #[strum(serialize = "g")]
    Go,
    /// Stop here.
    #[strum(serialize = "s")]
    Stop,
    /// Stop here, and ask nothing more.
    #[strum(serialize = "c")]
    Confirm,
}

impl Tap {
    /// A turn with no steps yet.
    pub fn start(side: Side) -> Self {
        Self {
            side,
            steps: Vec::new(),
            piece: None,
            page: 0,
            captures: false,
            intent: Intent::Go,
        }
    }

    /// The same turn, less its last step.
    #[must_use]
    pub fn back(&self) -> Self {
        let steps = self
            .steps
            .split_last()
            .map_or(&[][..], |(_, before)| before);
        Self {
            steps: steps.to_vec(),
            piece: self.piece.filter(|_| !steps.is_empty()),
            ..Self::start(self.side)
        }
    }
}

/// Text that is no control's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a control id")]
pub struct ParseControlError;

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (intent, captures) = (<&str>::from(self.intent), u8::from(self.captures));
        let piece = self.piece.unwrap_or('-');
        write!(
            f,
            "{}{intent}{captures}{piece}{}.",
            self.side as u8, self.page
        )?;
        self.steps.iter().try_for_each(|step| match step {
            Step::At(square) => square.fmt(f),
            Step::Choose(letter) => letter.fmt(f),
        })
    }
}

impl FromStr for Tap {
    type Err = ParseControlError;

    fn from_str(text: &str) -> Result<Self, ParseControlError> {
        let read = || {
            let (head, written) = text.split_once('.')?;
            let mut letters = written.chars();
            let mut steps = Vec::new();
            while let Some(letter) = letters.next() {
                steps.push(match letter {
                    'j'..='z' => Step::Choose(letter),
                    _ => Step::At(Square::named(letter, letters.next()?)?),
                });
            }
            Some(Self {
                side: *Side::BOTH.get(head.get(..1)?.parse::<usize>().ok()?)?,
                intent: head.get(1..2)?.parse().ok()?,
                captures: head.get(2..3)? == "1",
                piece: head.get(3..4)?.chars().find(|&letter| letter != '-'),
                page: head.get(4..)?.parse().ok()?,
                steps,
            })
        };
        read().ok_or(ParseControlError)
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

impl Button {
    /// A button that runs a command, and is labelled by the message `button-NAME`.
    pub fn running(name: &str, command: impl Into<String>) -> Self {
        Self::new(
            &Phrase::new(format!("button-{name}")),
            &Control::Command(command.into()),
        )
    }
}
