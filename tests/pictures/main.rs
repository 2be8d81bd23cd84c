//! The pictures, judged by decoding them and looking at their pixels.

mod animation;
mod boards;
mod command_line;
mod gallery;
mod marks;
mod pixels;
mod plates;
mod replays;
mod scenes;
mod sheets;
