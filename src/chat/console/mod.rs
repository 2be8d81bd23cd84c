//! A local chat on the terminal, in which one person can speak as several.

mod input;
mod screen;
mod session;
mod speaker;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use futures_util::future::BoxFuture;
use tokio::sync::{Mutex, mpsc};
use tokio_util::sync::CancellationToken;

use self::screen::{Change, Screen};
use self::session::Session;
use self::speaker::id;
use crate::bot::RequestHandler;
use crate::delivery::{Platform, PlatformError};
use crate::table::{ChannelId, Network, PersonId};
use crate::view::{Capabilities, RenderedMessage};

/// Why the console could not go on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Nobody is there, as in a container that was given no settings.
    #[error(
        "no platform is set up and standard input is empty: set DISCORD_TOKEN (or MATRIX_HOMESERVER), \
         or start from a terminal to play in the console"
    )]
    NoInput,
    /// Standard input or output failed.
    #[error("the console cannot read or write: {0}")]
    Terminal(#[from] std::io::Error),
}

/// The console, as a platform.
#[derive(Debug)]
pub struct Console {
    pictures: PathBuf,
    /// Keeps this run's ids apart from those of earlier runs, which the database remembers.
    run: u64,
    count: AtomicU64,
    /// The outbox's writes wait here, so that none is printed before the reply that it follows.
    changes: mpsc::UnboundedSender<Change>,
    unprinted: Mutex<mpsc::UnboundedReceiver<Change>>,
}

impl Console {
    /// A console that saves pictures and files in the folder `pictures`.
    pub fn new(pictures: PathBuf) -> Arc<Self> {
        let (changes, unprinted) = mpsc::unbounded_channel();
        Arc::new(Self {
            pictures,
            run: rand::random(),
            count: AtomicU64::new(0),
            changes,
            unprinted: Mutex::new(unprinted),
        })
    }

    /// Chats until standard input ends, `/quit` is typed or `stop` is cancelled.
    ///
    /// `idle` resolves once the computer has answered, and every card that is due has been delivered.
    pub async fn run(
        &self,
        handler: Arc<dyn RequestHandler>,
        idle: Arc<dyn Fn() -> BoxFuture<'static, ()> + Send + Sync>,
        stop: CancellationToken,
    ) -> Result<(), Error> {
        let chat = self.chat(handler, &*idle);
        match stop.run_until_cancelled(chat).await {
            // Whoever was reading, such as `head`, has seen enough.
            Some(Err(Error::Terminal(error))) if error.kind() == std::io::ErrorKind::BrokenPipe => {
                Ok(())
            }
            ended => ended.unwrap_or(Ok(())),
        }
    }

    async fn chat(
        &self,
        handler: Arc<dyn RequestHandler>,
        idle: &(dyn Fn() -> BoxFuture<'static, ()> + Send + Sync),
    ) -> Result<(), Error> {
        let mut unprinted = self.unprinted.lock().await;
        let mut session = Session::open(handler, Screen::new(self.pictures.clone()))?;
        let mut lines = input::lines();
        let mut is_attended = input::is_terminal();
        loop {
            idle().await;
            while let Ok(change) = unprinted.try_recv() {
                session.screen.apply(change)?;
            }
            session.prompt()?;
            tokio::select! {
                line = lines.recv() => {
                    let Some(line) = line.transpose()? else {
                        return is_attended.then_some(()).ok_or(Error::NoInput);
                    };
                    is_attended = true;
                    if session.hear(&line, id(self.fresh())).await?.is_break() {
                        return Ok(());
                    }
                }
                Some(change) = unprinted.recv() => session.screen.apply(change)?,
            }
        }
    }

    fn fresh(&self) -> String {
        let count = self.count.fetch_add(1, Ordering::Relaxed);
        format!("{:016x}-{count}", self.run)
    }

    fn queue(&self, change: Change) -> Result<(), PlatformError> {
        let queued = self.changes.send(change);
        queued.map_err(|_| PlatformError::Unreachable("the console is closed".to_owned()))
    }
}

#[async_trait]
impl Platform for Console {
    fn network(&self) -> Network {
        Network::Console
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities {
            buttons: true,
            private_replies: true,
            rate_limited: false,
        }
    }

    fn is_up(&self) -> bool {
        true
    }

    fn wait(&self, _: Option<&ChannelId>) -> Duration {
        Duration::ZERO
    }

    /// Never, since an edit is printed afresh.
    fn is_scrolled_away(&self, _: &ChannelId, _: &str) -> bool {
        false
    }

    async fn post(
        &self,
        channel: &ChannelId,
        rendered: &RenderedMessage,
        _: &str,
    ) -> Result<String, PlatformError> {
        let message = self.fresh();
        self.queue(Change::written(channel, &message, rendered, false))?;
        Ok(message)
    }

    async fn edit(
        &self,
        channel: &ChannelId,
        message: &str,
        rendered: &RenderedMessage,
    ) -> Result<(), PlatformError> {
        self.queue(Change::written(channel, message, rendered, true))
    }

    async fn remove(&self, _: &ChannelId, message: &str) -> Result<(), PlatformError> {
        self.queue(Change::Removed(message.to_owned()))
    }

    async fn direct_channel(&self, person: &PersonId) -> Result<ChannelId, PlatformError> {
        Ok(speaker::direct_channel(person))
    }

    /// The console has no threads, so the game stays where it began.
    async fn open_thread(&self, channel: &ChannelId, _: &str) -> Result<ChannelId, PlatformError> {
        Ok(channel.clone())
    }
}
