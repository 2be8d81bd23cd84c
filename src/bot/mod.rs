//! The commands, and the deadline runner that acts as they do.
//!
//! A request waits its turn in its channel's lane. Its handler then loads a table, decides, and
//! saves in one transaction, and only after that is the reply drawn.

mod agenda;
mod alarm;
mod change;
mod chores;
pub mod commands;
mod complete;
mod computer;
mod error;
mod fixtures;
mod following;
mod front;
mod handlers;
mod lanes;
mod limits;
mod lock;
mod pads;
mod ratings;
mod request;
mod response;
mod runner;
mod storage;
mod thinkers;
mod tournaments;
mod visit;

use std::sync::{Arc, Mutex};

use rand::rngs::StdRng;
use tokio::sync::Semaphore;

pub use limits::Limits;
pub(crate) use lock::lock;
pub use request::{Answer, Choice, Delivery, Front, Input, Member, Place, Reply, Request, Window};

use self::agenda::Agenda;
use self::alarm::Alarm;
use self::chores::Chores;
use self::lanes::Lanes;
use self::limits::Throttle;
use self::pads::OpenPads;
use self::thinkers::Thinkers;
use crate::delivery::{Now, Outbox};
use crate::store::Store;
use crate::table::{ChannelId, TableId, Time};

/// The most analyses that take turns with the games at once.
const ANALYSES: usize = 16;
/// The most requests that are served at once. More would only time each other out at the database.
const COUNTERS: usize = 32;

/// The bot, which is the same on every platform.
pub struct Bot {
    store: Store,
    outbox: Arc<Outbox>,
    clock: Now,
    limits: Limits,
    dice: Mutex<StdRng>,
    /// A permit for each request that may be in hand.
    hands: Arc<Semaphore>,
    /// A permit for each request that may be at the database.
    counters: Semaphore,
    throttle: Throttle,
    channels: Lanes<ChannelId>,
    tables: Lanes<TableId>,
    pads: OpenPads,
    chores: Chores,
    thinkers: Thinkers,
    agenda: Agenda,
    /// A permit for each analysis that may be under way.
    analyses: Arc<Semaphore>,
    alarm: Alarm,
}

impl Bot {
    /// A bot that keeps its games in `store`, and shows them through `outbox`.
    pub fn new(
        store: Store,
        outbox: Arc<Outbox>,
        clock: Now,
        limits: Limits,
        dice: StdRng,
    ) -> Arc<Self> {
        Arc::new(Self {
            store,
            outbox,
            clock,
            dice: Mutex::new(dice),
            hands: Arc::new(Semaphore::new(limits.in_hand)),
            counters: Semaphore::new(COUNTERS),
            limits,
            throttle: Throttle::default(),
            channels: Lanes::default(),
            tables: Lanes::default(),
            pads: OpenPads::default(),
            chores: Chores::default(),
            thinkers: Thinkers::default(),
            agenda: Agenda::default(),
            analyses: Arc::new(Semaphore::new(ANALYSES)),
            alarm: Alarm::default(),
        })
    }

    fn now(&self) -> Time {
        (self.clock)()
    }
}
