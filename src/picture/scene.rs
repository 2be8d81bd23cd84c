use serde::Serialize;
use std::time::Duration;

use crate::games::{Board, BySide, Game, Motion, Phrase, Piece, Side, Square, Turn};

/// Everything that one picture shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Scene {
    /// The pieces.
    pub board: Board,
    /// The side that sits at the bottom.
    pub bottom: Side,
    /// Who plays each side. A side without a name goes by its own.
    pub players: BySide<Option<Phrase>>,
    /// Whether pieces are still being set on the board.
    pub is_placing: bool,
    /// The sides that may act.
    pub to_act: Vec<Side>,
    /// A few words on the state of play, such as "Red to move" or "Green wins".
    pub caption: Phrase,
    /// The turn just played or, on a pad, the one being put together.
    pub last: Option<Trace>,
    /// What else the side that played last has done since the other acted, oldest first.
    pub earlier: Vec<Trace>,
    /// A turn that was played from here, and should not have been.
    pub mistake: Option<Trace>,
    /// The square of a piece in check.
    pub check: Option<Square>,
    /// The audience's suggestions, most votes first.
    pub suggestions: Vec<Suggestion>,
    /// Captures and checks that are about to become possible.
    pub threats: Vec<Threat>,
    /// On a pad, the piece in hand.
    pub chosen: Option<Square>,
    /// On a pad, where that piece may go.
    pub targets: Vec<Square>,
}

impl Scene {
    /// A game as it stands, seen from the first side.
    pub fn of(game: &dyn Game, caption: Phrase) -> Self {
        let to_act = game.to_act();
        let any_turn = to_act
            .first()
            .and_then(|&side| game.turns(side, "", 1).pop());
        Self {
            board: game.board(),
            bottom: Side::First,
            players: BySide::default(),
            is_placing: any_turn.is_some_and(|turn| turn.motion == Motion::Place),
            to_act,
            caption,
            last: game.last_turn().map(Trace::from),
            earlier: Vec::new(),
            mistake: None,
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

/// A capture or a check that a side could make next.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Threat {
    /// What it would do.
    pub trace: Trace,
    /// The square of the piece that it would mate, if it would.
    pub mates: Option<Square>,
}

impl Threat {
    /// What a legal `turn` threatens in `game`.
    pub fn of(game: &dyn Game, turn: &Turn) -> Self {
        let after = game.after(std::slice::from_ref(turn));
        let wins = after
            .outcome()
            .is_some_and(|end| end.winner == Some(turn.side));
        Self {
            trace: turn.into(),
            mates: after.check().filter(|_| wins),
        }
    }
}
