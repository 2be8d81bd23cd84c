//! Cards, pads, replies and control ids, in a form that no platform owns.

mod advice;
mod args;
mod board;
mod capabilities;
mod card;
mod club;
mod control;
mod diagram;
mod exercise;
mod keypad;
mod label;
mod language;
mod lesson;
mod listing;
mod menu;
mod message;
mod notice;
mod pad;
mod puzzle;
mod receipt;
mod refusal;
mod render;
mod replay;
mod request_refusal;
mod review;
mod rules;
mod settings;
mod status;
mod tally;
mod text;
mod viewer;

pub use advice::{analysing, analysis, hint};
pub use args::{dated, wait_words};
pub use board::{board_in_text, board_in_words, flipped_board};
pub use capabilities::Capabilities;
pub use card::card;
pub use club::{
    ProfileView, about_tournament, cancellation, leaderboard, standings, tournament_card,
    withdrawal,
};
pub use control::{Attempt, ButtonAction, Control, Intent, Tap};
pub use diagram::{caption, text_board};
pub use exercise::ExerciseView;
pub use keypad::Keypad;
pub use label::{Typed, choice_label, number, turn_label, turns_like};
pub use language::Language;
pub use listing::{Listed, games, table_label};
pub use menu::menu;
pub use message::{Button, Figure, File, FileContent, Look, Message, Picture, Subject};
pub use notice::{CardError, card_error, turn_notice};
pub use pad::{Pad, confirmation, resignation};
pub use puzzle::daily;
pub use receipt::{plans, receipt};
pub use refusal::{refusal, refused};
pub use render::{RenderedButton, RenderedFile, RenderedMessage, RenderedPicture, media_type};
pub use replay::replay;
pub use request_refusal::{Limit, RequestRefusal};
pub use review::{PlyView, animation, passed_over};
pub use rules::{diagram, rules};
pub use settings::{absence, leave, preferences, return_notice, server_settings};
pub use status::seat_name;
pub use text::{Piece, Text};
pub use viewer::Viewer;
