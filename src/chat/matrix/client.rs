//! What the readers, the replies and the outbox's writes share.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, OnceLock};

use matrix_sdk::ruma::RoomId;
use matrix_sdk::{Client, Room, RoomState};
use tokio_util::task::TaskTracker;

use super::content::Uploads;
use super::folder::Folder;
use super::marks::Marks;
use super::ration::Ration;
use super::recent::Recent;
use super::replies::Replies;
use super::settings::Settings;
use crate::bot::lock;
use crate::delivery::Failure;
use crate::store::Store;

/// Matrix, as a platform.
pub struct Matrix {
    pub(super) settings: Settings,
    pub(super) store: Store,
    /// Held past the end of `run`, as the outbox may still be sending its last cards.
    pub(super) folder: OnceLock<Folder>,
    /// Set once a first sync has said which rooms the bot is in.
    pub(super) client: Mutex<Option<Client>>,
    pub(super) is_syncing: AtomicBool,
    /// Holds a token for each room in which missed messages have yet to be read.
    pub(super) catching_up: TaskTracker,
    pub(super) ration: Ration,
    pub(super) replies: Replies,
    pub(super) marks: Marks,
    pub(super) uploads: Uploads,
    pub(super) recent: Mutex<Recent>,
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
            ration: Ration::default(),
            replies: Replies::default(),
            marks: Marks::default(),
            uploads: Uploads::default(),
            recent: Mutex::default(),
        })
    }

    pub(super) fn client(&self) -> Result<Client, Failure> {
        let client = lock(&self.client).clone();
        client.ok_or_else(|| Failure::Unreachable("not signed in".to_owned()))
    }

    pub(super) fn room(&self, room: &RoomId) -> Result<Room, Failure> {
        let room = self.client()?.get_room(room);
        let joined = room.filter(|room| room.state() == RoomState::Joined);
        joined.ok_or(Failure::ChannelGone)
    }
}
