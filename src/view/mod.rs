//! Cards, pads, replies and control ids, in a form that no platform owns.

mod diagram;
mod message;
mod replay;
mod text;
mod wording;

pub use diagram::{caption, text_board};
pub use message::{Button, File, Look, Manners, Message, Picture, Subject};
pub use replay::replay;
pub use text::{Piece, Text};
pub use wording::say;
