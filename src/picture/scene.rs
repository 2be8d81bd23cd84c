use serde::Serialize;
use std::time::Duration;

use crate::games::{Board, Game, Motion, Phrase, Piece, Side, Square, Turn};

/// Everything that one picture shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Scene {
    /// The pieces.
    pub board: Board,
    /// The side that sits at the bottom.
    pub bottom: Side,
    /// The sides that may act.
    pub to_act: Vec<Side>,
    /// A few words on the state of play, such as "Red to move" or "Green wins".
    pub caption: Phrase,
    /// The turn just played or, on a pad, the one being put together.
    pub last: Option<Trace>,
    /// The square of a piece in check.
    pub check: Option<Square>,
    /// The audience's suggestions, most votes first.
    pub suggestions: Vec<Suggestion>,
    /// Captures and checks that are about to become possible.
    pub threats: Vec<Trace>,
    /// On a pad, the piece in hand.
    pub chosen: Option<Square>,
    /// On a pad, where that piece may go.
    pub targets: Vec<Square>,
}

impl Scene {
    /// A game as it stands, seen from the first side.
    pub fn of(game: &dyn Game, caption: Phrase) -> Self {
        Self {
            board: game.board(),
            bottom: Side::First,
            to_act: game.to_act(),
            caption,
            last: game.last_turn().map(Trace::from),
            check: game.check(),
            suggestions: Vec::new(),
            threats: Vec::new(),
            chosen: None,
            targets: Vec::new(),
        }
    }
}

/// One moment of an animation.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Frame {
    /// What it shows.
    pub scene: Scene,
    /// For how long, to the hundredth of a second.
    pub delay: Duration,
}

/// What a turn does on the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Trace {
    /// Whose turn it is.
    pub side: Side,
    /// What kind of thing happens.
    pub motion: Motion,
    /// The squares visited, or placed on.
    pub path: Vec<Square>,
    /// What is captured, and where.
    pub taken: Vec<(Square, Piece)>,
}

impl From<&Turn> for Trace {
    fn from(turn: &Turn) -> Self {
        Self {
            side: turn.side,
            motion: turn.motion,
            path: turn.path.clone(),
            taken: turn.taken.clone(),
        }
    }
}

/// A turn that the audience proposes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Suggestion {
    /// The number by which people vote for it.
    pub number: u32,
    /// How many have.
    pub votes: u32,
    /// What it would do.
    pub trace: Trace,
}
