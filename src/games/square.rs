use std::fmt;

/// A square or station on a board of up to 9×9. `a1` is at the bottom left.
///
/// Squares sort by file, then rank, as their names do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The column, from 0 for `a`.
    pub file: u8,
    /// The row, from 0 for `1`.
    pub rank: u8,
}

impl Square {
    /// The square that a lower-case letter and a digit name.
    pub fn named(letter: char, digit: char) -> Option<Self> {
        let on_a_board = matches!((letter, digit), ('a'..='i', '1'..='9'));
        on_a_board.then(|| Self {
            file: letter as u8 - b'a',
            rank: digit as u8 - b'1',
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank + 1)
    }
}
