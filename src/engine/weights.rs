//! What each term of an evaluation is worth, and the text in which that is kept.

use std::fmt;

/// The most terms that an evaluation may have.
pub(super) const MAX_TERMS: usize = 512;

/// The names of an evaluation's tables of terms, with their lengths.
pub(super) type Layout = &'static [(&'static str, usize)];

/// Declares `LAYOUT`, and for each table a constant that is the number of its first term.
macro_rules! terms {
    ($($(#[$note:meta])* $name:ident: $length:expr,)*) => {
        const LAYOUT: $crate::engine::weights::Layout = &[$((stringify!($name), $length)),*];
        terms!(@from 0; $($(#[$note])* $name: $length,)*);
    };
    (@from $first:expr; $(#[$note:meta])* $name:ident: $length:expr, $($rest:tt)*) => {
        $(#[$note])*
        const $name: usize = $first;
        terms!(@from $name + $length; $($rest)*);
    };
    (@from $end:expr;) => {
        const _: () = assert!($end <= $crate::engine::weights::MAX_TERMS);
    };
}
pub(super) use terms;

/// Two numbers for each term: its worth on a full board, and on a bare one.
///
/// As text, each line is a table's name and then its terms, such as `TEMPO 12/4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    layout: Layout,
    /// Both numbers in one word, so that one addition serves for the two.
    packed: [i32; MAX_TERMS],
}

impl Weights {
    /// A game's own weights. A test sees to it that their text is sound.
    pub(super) fn built_in(layout: Layout, text: &str) -> Self {
        let blank = Self {
            layout,
            packed: [0; MAX_TERMS],
        };
        blank.read(text).unwrap_or(blank)
    }

    /// These weights with the changes that `text` makes, or else the line that makes no sense.
    pub fn read<'a>(&self, text: &'a str) -> Result<Self, &'a str> {
        let mut weights = self.clone();
        for line in text.lines() {
            weights.read_line(line).ok_or(line)?;
        }
        Ok(weights)
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        let mut words = line.split_whitespace();
        let Some(wanted) = words.next() else {
            return Some(());
        };
        let (_, mut terms) = self.tables().find(|(name, _)| *name == wanted)?;
        for word in words {
            let (full, bare) = word.split_once('/')?;
            self.set(terms.next()?, [full.parse().ok()?, bare.parse().ok()?]);
        }
        Some(())
    }

    fn tables(&self) -> impl Iterator<Item = (&'static str, std::ops::Range<usize>)> + use<> {
        self.layout.iter().scan(0, |next, &(name, length)| {
            *next += length;
            Some((name, *next - length..*next))
        })
    }

    pub(super) fn set(&mut self, term: usize, [full, bare]: [i16; 2]) {
        self.packed[term % MAX_TERMS] = (i32::from(bare) << 16).wrapping_add(full.into());
    }

    #[inline(always)]
    pub(super) fn packed(&self, term: usize) -> i32 {
        self.packed[term % MAX_TERMS]
    }
}

/// The two numbers in a packed weight, or in a sum of them.
#[inline]
pub(super) fn unpack(packed: i32) -> [i32; 2] {
    [(packed as i16).into(), packed.wrapping_add(0x8000) >> 16]
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, terms) in self.tables() {
            write!(f, "{name}")?;
            for [full, bare] in terms.map(|term| unpack(self.packed(term))) {
                write!(f, " {full}/{bare}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
