//! Copying a whole database, whatever tables it has: backups, restoring, and moving to PostgreSQL.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::instance_lock::lock_file;
use super::schema::{self, Shape};
use super::{Address, InstanceLock, OpenError};

/// How many rows go in one statement.
const BATCH: usize = 100;

/// Why nothing was copied. Each is one line with the cause and the cure.
#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    /// One of the two databases cannot be used.
    #[error(transparent)]
    Open(#[from] OpenError),
    /// There is no database to work on.
    #[error("{0} holds no Werera database: check its name, and the folder that this is run in")]
    Missing(String),
    /// A bot is serving from the file.
    #[error("Werera is running on {}, and its next moves would be left behind: stop it first", .0.display())]
    InUse(PathBuf),
    /// The target has rows.
    #[error(
        "the database in DATABASE_URL is not empty, and is untouched: name a new one, or move it out of the way"
    )]
    NotEmpty,
    /// The backup would replace a file.
    #[error("{} already exists: give the backup a new name", .0.display())]
    Exists(PathBuf),
    /// The backup cannot be written.
    #[error("cannot write {} ({}): name a file in a folder that this user may write to", .0.display(), .1)]
    Unwritable(PathBuf, std::io::Error),
    /// A statement failed on the way.
    #[error(
        "the copy failed, and nothing of it was kept ({0}): check that there is room, and try again"
    )]
    Failed(#[from] sqlx::Error),
}

/// Is told how many rows have been copied, and how many there are.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

impl Address {
    /// Writes the database, as it is at one moment, to a new SQLite file. A bot may be running on it.
    pub async fn back_up(&self, file: &Path, progress: Progress<'_>) -> Result<(), CopyError> {
        if file.exists() {
            return Err(CopyError::Exists(file.to_owned()));
        }
        let (mut source, version) = self.as_source().await?;
        // Only a whole backup ever has the name that was asked for.
        let draft = file.with_added_extension("part");
        let unwritable = |error| CopyError::Unwritable(file.to_owned(), error);
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let handle = options.write(true).create(true).truncate(true).open(&draft);
        let handle = handle.map_err(unwritable)?;
        let target = Self::of_file(&draft);
        let written = async {
            if self.file.is_some() {
                let path = std::path::absolute(&draft).map_err(unwritable)?;
                let vacuum =
                    sqlx::query("VACUUM INTO $1").bind(path.to_string_lossy().into_owned());
                vacuum.execute(&mut source).await?;
            } else {
                self.copy_rows(&mut source, version, &target, progress)
                    .await?;
            }
            let mut written = target.connect().await?;
            target.must_be_whole(&mut written).await?;
            written.close().await?;
            (handle.sync_all().and_then(|()| fs::rename(&draft, file))).map_err(unwritable)
        };
        let written = written.await.inspect_err(|_| drop(fs::remove_file(&draft)));
        source.close().await?;
        written
    }

    /// Fills this database, which has to be new or empty, from a SQLite file that is not in use.
    pub async fn fill_from(&self, file: &Path, progress: Progress<'_>) -> Result<(), CopyError> {
        // No lock file is made, since a backup may lie where nothing can be written.
        let lock = File::open(lock_file(file)).ok();
        if lock.as_ref().is_some_and(|lock| lock.try_lock().is_err()) {
            return Err(CopyError::InUse(file.to_owned()));
        }
        let origin = Self::of_file(file);
        let (mut source, version) = origin.as_source().await?;
        origin.must_be_whole(&mut source).await?;
        let _lock = InstanceLock::take(self, false).await?;
        origin
            .copy_rows(&mut source, version, self, progress)
            .await?;
        Ok(source.close().await?)
    }

    /// A connection to a database that exists, and its latest migration.
    async fn as_source(&self) -> Result<(AnyConnection, i64), CopyError> {
        let name = self.file.as_ref().map(|file| file.display().to_string());
        let missing = CopyError::Missing(name.unwrap_or_else(|| "DATABASE_URL".to_owned()));
        if self.missing_file().is_some() {
            return Err(missing);
        }
        let mut connection = self.connect().await?;
        let version = self.versions(&mut connection).await?.pop().ok_or(missing)?;
        Ok((connection, version))
    }

    /// Copies every row in one transaction. The target gets the source's migrations and no later ones,
    /// so that the rows are there when the bot applies those.
    async fn copy_rows(
        &self,
        source: &mut AnyConnection,
        version: i64,
        target: &Self,
        progress: Progress<'_>,
    ) -> Result<(), CopyError> {
        let snapshot = match self.file {
            Some(_) => "BEGIN",
            None => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        };
        let mut reading = source.begin_with(snapshot).await?;
        let mut shapes = schema::shapes(self.file.is_some(), &mut reading).await?;
        let mut sink = target.connect().await?;
        target.versions(&mut sink).await?;
        let has = |shapes: &[Shape], table: &str| shapes.iter().any(|(name, _)| name == table);
        for (table, _) in schema::shapes(target.file.is_some(), &mut sink).await? {
            if has(&shapes, &table) && count(&mut sink, &table).await? > 0 {
                return Err(CopyError::NotEmpty);
            }
        }
        target.migrate(&mut sink, Some(version)).await?;
        // Other programs' tables may share a PostgreSQL schema with ours.
        let ours = schema::shapes(target.file.is_some(), &mut sink).await?;
        shapes.retain(|(table, _)| has(&ours, table));
        let (mut done, mut total) = (0, 0);
        for (table, _) in &shapes {
            total += count(&mut reading, table).await?;
        }
        let mut writing = sink.begin().await?;
        for shape @ (table, columns) in &shapes {
            let select = format!("SELECT {} FROM \"{table}\"", names(columns));
            let rows = sqlx::query(AssertSqlSafe(select)).fetch(&mut *reading);
            let mut batches = rows.try_chunks(BATCH).map_err(|failed| failed.1);
            while let Some(batch) = batches.try_next().await? {
                done += insert(&mut writing, shape, &batch).await?;
                progress(done, total);
            }
        }
        writing.commit().await?;
        reading.commit().await?;
        Ok(sink.close().await?)
    }
}

fn names(columns: &[(String, String)]) -> String {
    let quoted: Vec<_> = columns
        .iter()
        .map(|(name, _)| format!("\"{name}\""))
        .collect();
    quoted.join(", ")
}

async fn count(connection: &mut AnyConnection, table: &str) -> sqlx::Result<u64> {
    let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM \"{table}\"")));
    count.fetch_one(connection).await.map(i64::unsigned_abs)
}

async fn insert(
    connection: &mut AnyConnection,
    (table, columns): &Shape,
    rows: &[AnyRow],
) -> sqlx::Result<u64> {
    let places: Vec<_> = (1..=rows.len() * columns.len())
        .map(|number| format!("${number}"))
        .collect();
    let tuples: Vec<_> = places
        .chunks(columns.len())
        .map(|row| row.join(", "))
        .collect();
    let (names, values) = (names(columns), tuples.join("), ("));
    let mut insert = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO \"{table}\" ({names}) VALUES ({values})"
    )));
    for row in rows {
        for (index, (_, kind)) in columns.iter().enumerate() {
            // PostgreSQL needs even a null to be of its column's type.
            insert = match kind.as_str() {
                "bigint" => insert.bind(row.try_get::<Option<i64>, _>(index)?),
                "double precision" => insert.bind(row.try_get::<Option<f64>, _>(index)?),
                _ => insert.bind(row.try_get::<Option<String>, _>(index)?),
            };
        }
    }
    Ok(insert.execute(connection).await?.rows_affected())
}
