//! What only one process may do at a time.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use sqlx::AnyConnection;

use super::connect::Opened;
use super::{Address, OpenError};

/// "werera" in ASCII, as the key of a PostgreSQL advisory lock.
const MATRIX_LOCK: i64 = 0x7765_7265_7261;
/// So that the server frees the lock within a minute of its holder's machine dying.
const KEEP_ALIVE: &str =
    "SET tcp_keepalives_idle = 20; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3";

/// The right to serve from a database, for as long as this is kept.
#[derive(Debug, Default)]
pub struct Tenancy {
    _file: Option<File>,
    _session: Option<AnyConnection>,
}

/// The lock goes beside the file itself, so that no link is a way round it.
pub(super) fn lock_file(database: &Path) -> PathBuf {
    let real = database.canonicalize();
    (real.as_deref().unwrap_or(database)).with_added_extension("lock")
}

impl Tenancy {
    /// Takes a SQLite file for this process alone. PostgreSQL is shared, all but `with_matrix`.
    ///
    /// It comes before opening, so that a second process cannot migrate what the first is using.
    pub async fn take(address: &Address, with_matrix: bool) -> Opened<Self> {
        match &address.file {
            Some(file) => {
                let lock = File::create(lock_file(file)).map_err(|error| address.fault(error))?;
                match lock.try_lock() {
                    Ok(()) => Ok(Self {
                        _file: Some(lock),
                        _session: None,
                    }),
                    Err(TryLockError::WouldBlock) => Err(OpenError::Taken(file.clone())),
                    Err(TryLockError::Error(error)) => Err(address.fault(error)),
                }
            }
            None if with_matrix => {
                let mut session = address.connect().await?;
                let kept = sqlx::raw_sql(KEEP_ALIVE).execute(&mut session).await;
                kept.map_err(|error| address.fault(error))?;
                let lock = sqlx::query("SELECT 1 WHERE pg_try_advisory_lock($1)").bind(MATRIX_LOCK);
                let held = lock.fetch_optional(&mut session).await;
                (held.map_err(|error| address.fault(error))?).ok_or(OpenError::MatrixTaken)?;
                Ok(Self {
                    _file: None,
                    _session: Some(session),
                })
            }
            None => Ok(Self::default()),
        }
    }
}
