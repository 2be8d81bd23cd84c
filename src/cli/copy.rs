//! `werera backup` and `werera copy`: the database to a file, and a file to the database.

use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::CliError;
use super::settings::Settings;
use crate::store::{Address, CopyError, Progress};

#[derive(Args)]
pub(super) struct Backup {
    /// The SQLite file to write, which must not exist yet
    file: PathBuf,
}

#[derive(Args)]
pub(super) struct CopyIn {
    /// A backup, or the SQLite database of a bot that has been stopped
    file: PathBuf,
}

impl Backup {
    pub(super) fn run(self) -> Result<(), CliError> {
        with_progress(async |database, progress| database.back_up(&self.file, progress).await)?;
        println!("backed up to {}", self.file.display());
        Ok(())
    }
}

impl CopyIn {
    pub(super) fn run(self) -> Result<(), CliError> {
        let copy = async |database: &Address, progress: Progress<'_>| {
            database.fill_from(&self.file, progress).await
        };
        let rows = with_progress(copy)?;
        println!("copied {rows} rows from {}", self.file.display());
        Ok(())
    }
}

/// Does some copying, and says how many rows it counted. A terminal gets a bar, and a log each tenth.
fn with_progress(
    copy: impl AsyncFnOnce(&Address, Progress<'_>) -> Result<(), CopyError>,
) -> Result<u64, CliError> {
    let database = Address::read(&Settings::read()?.database_url)?;
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} rows, {eta} left")?;
    let bar = ProgressBar::no_length().with_style(style);
    let progress = |done: u64, total: u64| {
        let tenth = |rows: u64| (rows * 10).checked_div(total);
        if bar.is_hidden() && tenth(done) > tenth(bar.position()) {
            eprintln!("{done} of {total} rows");
        }
        bar.set_length(total);
        bar.set_position(done);
    };
    let copied = tokio::runtime::Runtime::new()?.block_on(copy(&database, &progress));
    let rows = bar.position();
    bar.finish_and_clear();
    Ok(copied.map(|()| rows)?)
}
