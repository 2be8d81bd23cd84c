//! Opening the database, and bringing it up to date.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyPool, AssertSqlSafe};

use super::{Result, Store};

static MIGRATIONS: Migrator = sqlx::migrate!();

/// With SQLite's own wait below, a write gives up well inside Discord's three seconds.
const POOL_WAIT: Duration = Duration::from_millis(1000);
const WRITER: &str =
    "PRAGMA busy_timeout = 800; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
                      PRAGMA secure_delete = FAST; PRAGMA journal_size_limit = 16777216";
const READER: &str = "PRAGMA busy_timeout = 800; PRAGMA query_only = ON";

/// Why the database cannot be used. Each is one line with the cause and the cure, and no password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// The address is of no kind that is known.
    #[error(
        "DATABASE_URL must look like sqlite://werera.db or postgres://user:password@host/database"
    )]
    Address,
    /// The file cannot be made, written or understood.
    #[error("cannot use the database {} ({}): set DATABASE_URL to a file in a folder that this user may write to", .0.display(), .1)]
    File(PathBuf, String),
    /// The server cannot be reached, or refuses.
    #[error(
        "cannot use the PostgreSQL database ({0}): check that the server is running, and the host, name and password in DATABASE_URL"
    )]
    Server(String),
    /// A later version has used it.
    #[error(
        "the database was last used by a newer version of Werera, and is untouched: upgrade, or restore a backup made by this version"
    )]
    Newer,
    /// Another process is serving from it.
    #[error("another Werera is already running on {}: stop it, or give this one its own DATABASE_URL", .0.display())]
    Taken(PathBuf),
}

/// The right to serve from a database, for as long as this is kept.
#[derive(Debug)]
pub struct Tenancy {
    _lock: Option<File>,
}

impl Store {
    /// Opens the database at a `sqlite:` or `postgres:` address, creating and migrating it as needed.
    pub async fn open(url: &str) -> std::result::Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let file = sqlite_file(url)?;
        let fault = |error: &dyn std::fmt::Display| match &file {
            Some(file) => OpenError::File(file.clone(), error.to_string()),
            None => OpenError::Server(error.to_string()),
        };
        let pools = match &file {
            Some(file) => sqlite_pools(file).await,
            None => postgres_pools(url).await,
        };
        let (writer, reader) = pools.map_err(|error| fault(&error))?;
        MIGRATIONS.run(&writer).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer,
            _ => fault(&error),
        })?;
        // A read-only file opens, and has nothing to migrate.
        let probe = sqlx::query("UPDATE counters SET value = value")
            .execute(&writer)
            .await;
        probe.map_err(|error| fault(&error))?;
        Ok(Self {
            writer,
            reader,
            file,
        })
    }

    /// Takes a SQLite file for this process alone. PostgreSQL is made to be shared.
    pub fn occupy(&self) -> std::result::Result<Tenancy, OpenError> {
        let Some(file) = &self.file else {
            return Ok(Tenancy { _lock: None });
        };
        let fault = |error: std::io::Error| OpenError::File(file.clone(), error.to_string());
        let lock = File::create(
            file.canonicalize()
                .map_err(fault)?
                .with_added_extension("lock"),
        );
        let lock = lock.map_err(fault)?;
        match lock.try_lock() {
            Ok(()) => Ok(Tenancy { _lock: Some(lock) }),
            Err(TryLockError::WouldBlock) => Err(OpenError::Taken(file.clone())),
            Err(TryLockError::Error(error)) => Err(fault(error)),
        }
    }

    /// Stops a SQLite file from growing past `bytes`, or past its present size if that is more.
    pub async fn limit_size(&self, bytes: u64) -> Result<()> {
        if self.file.is_some() {
            let page: i64 = sqlx::query_scalar("PRAGMA page_size")
                .fetch_one(&self.writer)
                .await?;
            let pages = (bytes / u64::try_from(page)?.max(1)).max(1);
            let limit = AssertSqlSafe(format!("PRAGMA max_page_count = {pages}"));
            sqlx::raw_sql(limit).execute(&self.writer).await?;
        }
        Ok(())
    }

    /// Closes every connection, which leaves a SQLite database in one file.
    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}

fn sqlite_file(url: &str) -> std::result::Result<Option<PathBuf>, OpenError> {
    let (scheme, rest) = url.split_once(':').ok_or(OpenError::Address)?;
    let path = rest.strip_prefix("//").unwrap_or(rest);
    let path = path.split('?').next().unwrap_or_default();
    match scheme.to_ascii_lowercase().as_str() {
        "postgres" | "postgresql" => Ok(None),
        "sqlite" if !["", ":memory:"].contains(&path) => Ok(Some(path.into())),
        _ => Err(OpenError::Address),
    }
}

fn options(connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(POOL_WAIT)
}

async fn sqlite_pools(file: &Path) -> sqlx::Result<(AnyPool, AnyPool)> {
    // The address is parsed as a URL, so every byte of the path that could mean something is escaped.
    let escape = |byte: u8| match byte {
        b'/' | b'.' | b'-' | b'0'..=b'9' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let path: String = std::path::absolute(file)?
        .to_string_lossy()
        .bytes()
        .map(escape)
        .collect();
    let url = format!("sqlite:{path}?mode=rwc");
    let pool = |connections, pragmas: &'static str| {
        let options = options(connections).test_before_acquire(false);
        options
            .idle_timeout(None)
            .max_lifetime(None)
            .after_connect(move |connection, _| {
                Box::pin(async move { sqlx::raw_sql(pragmas).execute(connection).await.map(drop) })
            })
    };
    // A pool would retry, and report only that it had timed out.
    let mut first = <sqlx::AnyConnection as sqlx::Connection>::connect(&url).await?;
    sqlx::raw_sql(WRITER).execute(&mut first).await?;
    Ok((
        pool(1, WRITER).connect(&url).await?,
        pool(4, READER).connect_lazy(&url)?,
    ))
}

async fn postgres_pools(url: &str) -> sqlx::Result<(AnyPool, AnyPool)> {
    let connecting = <sqlx::AnyConnection as sqlx::Connection>::connect(url);
    let first = tokio::time::timeout(Duration::from_secs(10), connecting).await;
    first.map_err(|_| sqlx::Error::PoolTimedOut)??;
    let writer = options(8).after_connect(|connection, _| {
        let patience = sqlx::raw_sql("SET lock_timeout = 800");
        Box::pin(async move { patience.execute(connection).await.map(drop) })
    });
    Ok((writer.connect_lazy(url)?, options(8).connect_lazy(url)?))
}
