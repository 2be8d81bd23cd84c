//! Pictures that show no board: charts, crosstables and brackets.

mod bracket;
mod chart;
mod crosstable;
mod sheet;

pub use bracket::{Bracket, Seat, Tie};
pub use chart::{Chart, Flag, Plot};
pub use crosstable::{Crosstable, Score, Standing};
