use serde::Serialize;

use crate::table::Time;
use crate::view::{Piece, Text};

/// A stretch of text for the page, which never reads it as markup.
#[derive(Debug, Serialize)]
pub struct Run {
    style: &'static str,
    text: String,
    /// The moment that it names, which the page counts down to.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Time>,
}

/// Worded text for the page.
pub type TextView = Vec<Run>;

/// Text as the page shows it.
pub fn text(text: &Text) -> TextView {
    let run = |piece: &Piece| {
        let (style, text, at) = match piece {
            Piece::Strong(_) => ("strong", piece.plain(), None),
            // A page has a button where chat has a command.
            Piece::Command(name) => ("strong", name.clone(), None),
            Piece::Code(_) | Piece::Block(_) => ("code", piece.plain(), None),
            Piece::Address(_) => ("link", piece.plain(), None),
            Piece::Person(_) => ("name", piece.plain(), None),
            Piece::Time(at, _) | Piece::Wait(at, _) => ("time", String::new(), Some(*at)),
            _ => ("plain", piece.plain(), None),
        };
        Run { style, text, at }
    };
    text.0.iter().map(run).collect()
}
