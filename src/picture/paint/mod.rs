//! Putting colour on pixels. Nothing here knows of boards or games.

mod canvas;
mod coat;
mod colour;
mod curve;
mod drawing;
mod film;
mod lettering;
mod lzw;
mod palette;
mod point;
mod shape;
mod sprite;
mod still;

pub(super) use canvas::Canvas;
pub(super) use coat::Coat;
pub(super) use colour::Colour;
pub(super) use curve::Curve;
pub(super) use drawing::{Drawing, Tones};
pub(super) use film::film;
pub(super) use lettering::Lettering;
pub(super) use palette::Palette;
pub(super) use point::{Point, point};
pub(super) use shape::Shape;
pub(super) use sprite::Sprite;
