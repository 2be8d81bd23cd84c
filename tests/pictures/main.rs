//! The pictures, judged by decoding them and looking at their pixels.

mod animation;
mod boards;
mod marks;
mod pixels;
mod scenes;
mod sheets;
