//! Keeping every shard logged in, for as long as the bot runs.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use reqwest::Method;
use serenity::all::{ApplicationId, BotGateway};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::client::{Discord, Shards};
use super::commands;
use super::error::{Error, RestError};
use super::inbox::Inbox;
use super::installation::Installations;
use super::session::{Event, Session};
use crate::bot::{RequestHandler, lock};
use crate::delivery::wall_clock;

const LOGIN_INTERVAL: Duration = Duration::from_secs(5);
const MAX_BACKOFF: Duration = Duration::from_secs(60);
/// Discord resets the token of a bot that uses up its day's logins, so a few are never used.
const SPARE_LOGINS: u64 = 5;
/// How long replies in flight may take once the bot is stopping.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(8);

impl Discord {
    /// Serves `handler` until `stop`, and then finishes the replies in flight.
    ///
    /// While Discord cannot be reached it keeps trying. An error is one that no retry would mend.
    pub async fn run(
        self: &Arc<Self>,
        handler: Arc<dyn RequestHandler>,
        stop: CancellationToken,
    ) -> Result<(), Error> {
        let in_flight = TaskTracker::new();
        let gateway = Arc::new(Gateway {
            inbox: Inbox {
                discord: self.clone(),
                handler,
                in_flight: in_flight.clone(),
            },
            application: watch::Sender::new(None),
            next_logins: Mutex::default(),
        });
        let served = stop.run_until_cancelled(gateway.serve()).await;
        self.liveness.lose_all();
        in_flight.close();
        if timeout(SHUTDOWN_GRACE, in_flight.wait()).await.is_err() {
            tracing::warn!("stopped with {} answers unsent", in_flight.len());
        }
        served.unwrap_or(Ok(()))
    }
}

struct Gateway {
    inbox: Inbox,
    /// Known from the first login.
    application: watch::Sender<Option<ApplicationId>>,
    /// When each group of shards that share a limit on logins may next log in.
    next_logins: Mutex<HashMap<u64, Instant>>,
}

impl Gateway {
    async fn serve(self: Arc<Self>) -> Result<(), Error> {
        let discord = &self.inbox.discord;
        let total = with_retries(|| self.gateway_info()).await?.shards.max(1);
        let (first, last) = (0, total - 1);
        let shards = discord.shards.unwrap_or(Shards { first, last, total });
        (shards.first..=shards.last).for_each(|shard| discord.liveness.lose(shard));

        let mut tasks = JoinSet::new();
        for id in shards.first..=shards.last {
            let gateway = self.clone();
            tasks
                .spawn(async move { with_retries(|| gateway.run_session(id, shards.total)).await });
        }
        tasks.spawn(self.clone().on_first_login());
        while let Some(ended) = tasks.join_next().await {
            ended.unwrap_or_else(|crash| std::panic::resume_unwind(crash.into_panic()))?;
        }
        Ok(())
    }

    /// After the first login, registers the commands and says how to invite the bot.
    async fn on_first_login(self: Arc<Self>) -> Result<(), Error> {
        let mut changes = self.application.subscribe();
        let known = changes.wait_for(Option::is_some).await.map(|known| *known);
        if let Ok(Some(application)) = known {
            let discord = &self.inbox.discord;
            let installations = with_retries(|| Installations::fetch(&discord.rest)).await?;
            installations.log_links(application);
            let ids =
                with_retries(|| commands::register(&discord.rest, application, installations))
                    .await?;
            discord.command_ids.get_or_init(|| ids);
        }
        Ok(())
    }

    /// Where the gateway is, and how many logins are left.
    async fn gateway_info(&self) -> Result<BotGateway, Error> {
        let rest = &self.inbox.discord.rest;
        loop {
            let response = rest.send(Method::GET, "gateway/bot", None).await?;
            match response.read() {
                Err(RestError::Limited { wait, .. }) => {
                    sleep(wait.max(Duration::from_secs(1))).await
                }
                info => return Ok(info?),
            }
        }
    }

    /// Waits until this shard may log in, and returns the gateway's address.
    async fn await_login(&self, shard: u32) -> Result<String, Error> {
        let info = self.gateway_info().await?;
        let limit = info.session_start_limit;
        if limit.remaining <= SPARE_LOGINS {
            let wait = Duration::from_millis(limit.reset_after);
            let minutes = wait.as_secs().div_ceil(60);
            tracing::warn!("today's logins to Discord are used up: waiting {minutes} min for more");
            sleep(wait).await;
        }
        let turn = {
            let mut next_logins = lock(&self.next_logins);
            let group = u64::from(shard) % limit.max_concurrency.max(1);
            let next = next_logins.entry(group).or_insert_with(Instant::now);
            let turn = Instant::now().max(*next);
            *next = turn + LOGIN_INTERVAL;
            turn
        };
        sleep_until(turn).await;
        Ok(info.url)
    }

    /// Passes on the events of one session, and returns why it ended.
    async fn run_session(&self, shard: u32, total: u32) -> Result<(), Error> {
        let discord = &self.inbox.discord;
        let url = self.await_login(shard).await?;
        let mut me = None;
        let mut listener = |event: Event<'_>| match (event, me) {
            (Event::Ready(ready), None) => {
                tracing::info!(shard, "connected to Discord as {}", ready.user.username);
                me = Some(ready.user.id);
                self.application.send_replace(Some(ready.application.id));
            }
            (Event::Dispatch(name, json), Some(me)) => self.inbox.receive(name, json, me),
            (Event::Heard, _) => discord.liveness.hear(shard, wall_clock()),
            (Event::Lost, _) => discord.liveness.lose(shard),
            _ => {}
        };
        let session = Session::new(
            discord.rest.token(),
            [shard, total],
            &mut listener,
            discord.liveness.probes.subscribe(),
        );
        Err(session.run(url).await)
    }
}

/// Tries again, at longer and longer intervals, for as long as Discord is only unreachable.
async fn with_retries<T, F>(attempt: impl Fn() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<T, Error>>,
{
    let mut pause = Duration::ZERO;
    loop {
        let began = Instant::now();
        let error = match attempt().await {
            Err(error @ Error::Unreachable(_)) => error,
            done => return done,
        };
        if began.elapsed() > MAX_BACKOFF {
            pause = Duration::ZERO;
        }
        pause = (2 * pause).clamp(Duration::from_secs(1), MAX_BACKOFF);
        tracing::warn!("{error}. Trying again in {} s", pause.as_secs());
        sleep(pause).await;
    }
}
