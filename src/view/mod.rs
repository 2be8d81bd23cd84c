//! Cards, pads, replies and control ids, in a form that no platform owns.

mod advice;
mod board;
mod card;
mod club;
mod control;
mod denial;
mod diagram;
mod exercise;
mod keypad;
mod label;
mod lesson;
mod listing;
mod menu;
mod message;
mod notice;
mod pad;
mod puzzle;
mod receipt;
mod refusal;
mod replay;
mod review;
mod rules;
mod settings;
mod status;
mod tally;
mod text;
mod viewer;
mod wording;

pub use advice::{analysing, analysis, hint};
pub use board::{board_in_text, board_in_words, flipped_board};
pub use card::card;
pub use club::{
    Portrait, about_tournament, cancellation, leaderboard, standings, tournament_card, withdrawal,
};
pub use control::{Attempt, Control, Errand, Intent, Tap};
pub use denial::{Denial, Limit};
pub use diagram::{caption, text_board};
pub use exercise::Slate;
pub use keypad::Keypad;
pub use label::{Typed, choice_label, number, turn_label, turns_like};
pub use listing::{Listed, games, table_label};
pub use menu::menu;
pub use message::{Button, Figure, File, Look, Manners, Message, Picture, Subject, media_type};
pub use notice::{Trouble, summons, trouble};
pub use pad::{Pad, confirmation, resignation};
pub use puzzle::daily;
pub use receipt::{plans, receipt};
pub use refusal::{refusal, refused};
pub use replay::replay;
pub use review::{Moment, film};
pub use rules::{diagram, rules};
pub use settings::{absence, homecoming, house_rules, leave, preferences};
pub use status::seat_name;
pub use text::{Piece, Text};
pub use viewer::Viewer;
pub use wording::{lines, say};
