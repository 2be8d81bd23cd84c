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
        let (style, at) = match piece {
            Piece::Strong(_) => ("strong", None),
            // A page has a button where chat has a command.
            Piece::Command(name) => {
                return Run {
                    style: "strong",
                    text: name.clone(),
                    at: None,
                };
            }
            Piece::Code(_) | Piece::Block(_) => ("code", None),
            Piece::Address(_) => ("link", None),
            Piece::Person(_) => ("name", None),
            Piece::Time(at, _) | Piece::Wait(at, _) => {
                return Run {
                    style: "time",
                    text: String::new(),
                    at: Some(*at),
                };
            }
            _ => ("plain", None),
        };
        Run {
            style,
            text: piece.plain(),
            at,
        }
    };
    text.0.iter().map(run).collect()
}
