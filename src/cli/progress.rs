//! The bar that long subcommands show on a terminal.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar of this many steps, on standard error. It clears itself when it is dropped.
pub fn bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}");
    ProgressBar::new(steps).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
