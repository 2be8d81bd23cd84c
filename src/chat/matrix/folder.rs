//! The folder in which the session and the keys are kept.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use matrix_sdk::authentication::matrix::MatrixSession;

use super::error::Error;

const SESSION: &str = "session.json";

/// The folder, held against other processes: two that shared a device would corrupt its keys.
pub(super) struct StoreFolder {
    path: PathBuf,
    _lock: File,
}

impl StoreFolder {
    pub fn lock(path: &Path) -> Result<Self, Error> {
        let made = make_private(path).and_then(|()| create_private(&path.join("lock")));
        let lock = made.map_err(|error| unusable(path, error))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self {
                path: path.to_owned(),
                _lock: lock,
            }),
            Err(TryLockError::WouldBlock) => Err(Error::InUse(path.to_owned())),
            Err(TryLockError::Error(error)) => Err(unusable(path, error)),
        }
    }

    /// Where matrix-sdk keeps the device's keys, and what it knows of each room.
    pub fn device(&self) -> Result<PathBuf, Error> {
        let path = self.path.join("matrix-sdk");
        make_private(&path).map_err(|error| unusable(&self.path, error))?;
        Ok(path)
    }

    /// Keeps a new session in place of the old, whose keys no other device can use.
    pub fn replace(&self, session: &MatrixSession) -> Result<(), Error> {
        let (device, draft) = (self.device()?, self.path.join("session.new"));
        let write = || {
            fs::remove_dir_all(device)?;
            let mut file = create_private(&draft)?;
            file.write_all(&serde_json::to_vec(session)?)?;
            file.sync_all()?;
            fs::rename(&draft, self.path.join(SESSION))
        };
        write().map_err(|error| unusable(&self.path, error))
    }
}

/// The session that is kept in the folder at `path`, if one is.
pub(super) fn session(path: &Path) -> Result<Option<MatrixSession>, Error> {
    match fs::read(path.join(SESSION)) {
        Ok(json) => {
            serde_json::from_slice(&json).map_err(|_| unusable(path, "its session is damaged"))
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(unusable(path, error)),
    }
}

pub(super) fn unusable(path: &Path, cause: impl ToString) -> Error {
    Error::StoreFolder(path.to_owned(), cause.to_string())
}

fn make_private(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(true).open(path)
}
