//! Matrix, through matrix-sdk.
//!
//! In: `sync` wakes each room's `reader`, which turns every `event` after its cursor into a
//! `request`. Out: the outbox's cards and the queue of `replies` share the homeserver's `ration`.

mod account;
mod content;
mod error;
mod event;
mod folder;
mod identity;
mod invitations;
mod marks;
mod markup;
mod members;
mod pills;
mod platform;
mod ration;
mod reader;
mod replies;
mod request;
mod sync;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use matrix_sdk::Client;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::error::Error;
use self::error::Setback;
use self::folder::Folder;
use crate::bot::{Front, lock};
use crate::store::Store;
use crate::table::{Id, Network};

/// How to reach the bot's account.
#[derive(Clone)]
pub struct Settings {
    /// The homeserver's address, such as `https://matrix.example.org`.
    pub homeserver: String,
    /// The account: `werera`, or `@werera:example.org`.
    pub user: String,
    /// Its password.
    pub password: String,
    /// The folder for its session and keys.
    pub store: PathBuf,
    /// The servers, besides its own, whose people may invite it; `*` stands for all.
    pub invites_from: Vec<String>,
}

/// Matrix, as a platform.
pub struct Matrix {
    settings: Settings,
    store: Store,
    /// Held past the end of `run`, as the outbox may still be sending its last cards.
    folder: OnceLock<Folder>,
    /// Set once a first sync has said which rooms the bot is in.
    client: Mutex<Option<Client>>,
    is_syncing: AtomicBool,
    /// Holds a token for each room in which missed messages have yet to be read.
    catching_up: TaskTracker,
    ration: ration::Ration,
    replies: replies::Replies,
    marks: marks::Marks,
    uploads: content::Uploads,
    recent: Mutex<platform::Recent>,
}

impl Matrix {
    /// Does not reach the network: that is for [`Self::run`].
    pub fn new(settings: Settings, store: Store) -> Arc<Self> {
        Arc::new(Self {
            settings,
            store,
            folder: OnceLock::new(),
            client: Mutex::default(),
            is_syncing: AtomicBool::new(false),
            catching_up: TaskTracker::new(),
            ration: ration::Ration::default(),
            replies: replies::Replies::default(),
            marks: marks::Marks::default(),
            uploads: content::Uploads::default(),
            recent: Mutex::default(),
        })
    }

    /// Serves until `stop` is cancelled, and waits out any time that the homeserver is down.
    pub async fn run(
        self: &Arc<Self>,
        front: Arc<dyn Front>,
        stop: CancellationToken,
    ) -> Result<(), Error> {
        let folder = Folder::lock(&self.settings.store)?;
        let folder = self.folder.get_or_init(|| folder);
        let ended = stop.run_until_cancelled(self.serve(folder, front)).await;
        ended.map_or(Ok(()), Err)
    }

    /// Signs in, and says as whom.
    pub async fn check(&self) -> Result<String, Error> {
        let settings = &self.settings;
        // A bot that is running holds the folder, but its session can still be tried.
        let session = async {
            match account::saved_session(settings).await? {
                Some(session) => Ok(session),
                None => account::log_in(settings, &Folder::lock(&settings.store)?).await,
            }
        };
        match session.await {
            Ok(session) => Ok(format!("signed in as {}", session.meta.user_id)),
            Err(Setback::Final(error)) => Err(error),
            Err(Setback::Passing(failure)) => Err(Error::Unreachable(failure.to_string())),
        }
    }

    async fn serve(self: &Arc<Self>, folder: &Folder, front: Arc<dyn Front>) -> Error {
        let mut patience = error::Patience::default();
        loop {
            match account::sign_in(&self.settings, folder).await {
                Ok(client) => {
                    sync::until_signed_out(self, client, &front).await;
                    tracing::warn!("the Matrix session was ended; signing in again");
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
                Err(Setback::Final(error)) => return error,
                Err(Setback::Passing(failure)) => patience.after("signing in", &failure).await,
            }
        }
    }
}

fn id(local: impl ToString) -> Id {
    Id::new(Network::Matrix, local)
}
