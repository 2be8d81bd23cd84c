use super::{Board, Motion, Partial, Square};

/// For each square, where whatever stands on it first stood.
#[derive(Clone, Copy, Debug)]
pub(super) struct Origins([[Option<Square>; 9]; 9]);

impl Origins {
    /// Nothing has moved.
    pub const UNMOVED: Self = Self([[None; 9]; 9]);

    fn of(&self, square: Square) -> Square {
        self.0[usize::from(square.file)][usize::from(square.rank)].unwrap_or(square)
    }

    /// Follows a piece from one square to another.
    pub fn carry(&mut self, from: Square, to: Square) {
        self.0[usize::from(to.file)][usize::from(to.rank)] = Some(self.of(from));
    }

    /// Gives each stack its origin.
    pub fn mark(&self, mut board: Board) -> Board {
        for stack in &mut board.stacks {
            stack.origin = self.of(stack.square);
        }
        board
    }

    /// The same for the board of a turn that is under way.
    pub fn mark_partial(mut self, partial: Partial) -> Partial {
        for turn in &partial.turns {
            if let (Motion::Travel, &[from, .., to]) = (turn.motion, turn.path.as_slice()) {
                self.carry(from, to);
            }
        }
        let board = self.mark(partial.board);
        Partial { board, ..partial }
    }
}
