use crate::games::{Arg, Piece, Side};

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The medeq.
    Pawn,
    /// The minister: one square diagonally.
    Fers,
    /// The fil or saba: exactly two squares diagonally.
    Elephant,
    /// The ferese.
    Horse,
    /// The der.
    Castle,
    /// The king.
    Negus,
    /// What the `modern` variant has in place of the elephant.
    Bishop,
    /// What it has in place of the fers.
    Queen,
}

impl Role {
    /// Every kind, in order.
    pub const ALL: [Self; 8] = [
        Self::Pawn,
        Self::Fers,
        Self::Elephant,
        Self::Horse,
        Self::Castle,
        Self::Negus,
        Self::Bishop,
        Self::Queen,
    ];

    /// Whether it is one of the old kinds without which a side cannot be mated with honour.
    #[inline]
    pub fn is_capital(self) -> bool {
        matches!(self, Self::Elephant | Self::Horse | Self::Castle)
    }

    /// Its capital letter in positions and moves.
    pub fn letter(self) -> char {
        ['P', 'Q', 'B', 'N', 'R', 'K', 'B', 'Q'][self as usize]
    }

    /// The kind that takes its place in the `modern` variant.
    #[must_use]
    pub fn modernised(self) -> Self {
        match self {
            Self::Fers => Self::Queen,
            Self::Elephant => Self::Bishop,
            _ => self,
        }
    }

    /// The old kind that a capital letter stands for, with `F` for the fers and `E` for the elephant.
    pub(super) fn lettered(letter: char) -> Option<Self> {
        match letter {
            'F' => Some(Self::Fers),
            'E' => Some(Self::Elephant),
            _ => Self::ALL.into_iter().find(|role| role.letter() == letter),
        }
    }

    /// Its name, which is also its key in the wording.
    pub(super) fn name(self) -> &'static str {
        [
            "pawn", "fers", "elephant", "horse", "castle", "negus", "bishop", "queen",
        ][self as usize]
    }

    pub(super) fn of(self, side: Side) -> Piece {
        let letter = match side {
            Side::First => self.letter(),
            Side::Second => self.letter().to_ascii_lowercase(),
        };
        Piece {
            side,
            letter,
            modern: matches!(self, Self::Bishop | Self::Queen),
        }
    }
}

impl From<Role> for Arg {
    fn from(role: Role) -> Self {
        super::KIND.phrase(role.name()).into()
    }
}
