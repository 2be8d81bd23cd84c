//! One login to the gateway, run by serenity on a thread of its own.
//!
//! serenity hands each event to a new task. On a runtime with one thread those run in the order in
//! which they were made, so no event overtakes another. The thread also has its own log, which
//! keeps the interaction tokens in serenity's spans out of ours.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use serenity::all::{
    ConnectionStage, Context, Event, GatewayError, GatewayIntents, Http, RawEventHandler, Shard,
    ShardInfo, ShardManager, ShardManagerOptions, ShardRunner, ShardRunnerInfo, ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, timeout};

use super::Error;

/// Messages are only counted, so their content, which is privileged, is not asked for.
const INTENTS: GatewayIntents =
    GatewayIntents::GUILD_MESSAGES.union(GatewayIntents::DIRECT_MESSAGES);
const CONNECTING: Duration = Duration::from_secs(15);
/// More than two of Discord's heartbeats.
const SILENCE: Duration = Duration::from_secs(100);

/// What a session reports.
pub(super) enum Signal {
    /// An event, and when it came.
    Event(Box<Event>, Instant),
    /// The session is over. Only [`Error::Unreachable`] is worth another.
    Ended(Error),
}

/// Logs in. The session resumes by itself while it can, and ends when its receiver is closed.
pub(super) fn open(url: String, token: String, shard: ShardInfo) -> UnboundedReceiver<Signal> {
    let (signals, receiver) = unbounded_channel();
    let thread = std::thread::Builder::new().name(format!("shard-{}", shard.id));
    let own = signals.clone();
    let started = thread.spawn(move || {
        let ending = host(url, &token, shard, &own).unwrap_or_else(unreachable);
        own.send(Signal::Ended(ending)).ok();
    });
    if let Err(error) = started {
        signals.send(Signal::Ended(unreachable(error))).ok();
    }
    receiver
}

fn host(
    url: String,
    token: &str,
    shard: ShardInfo,
    signals: &UnboundedSender<Signal>,
) -> io::Result<Error> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let listener = Arc::new(Warnings(signals.clone()));
    let log = tracing_subscriber::fmt()
        .with_ansi(false)
        .with_max_level(tracing::Level::WARN);
    let _log = tracing::subscriber::set_default(log.with_writer(listener).finish());
    let ending = runtime.block_on(async {
        let ending = tokio::select! {
            ending = run(url, token, shard, signals.clone()) => ending,
            () = signals.closed() => unreachable("closed"),
        };
        // The last events' tasks have yet to run.
        tokio::task::yield_now().await;
        ending
    });
    runtime.shutdown_background();
    Ok(ending)
}

async fn run(url: String, token: &str, info: ShardInfo, signals: UnboundedSender<Signal>) -> Error {
    let connecting = Shard::new(Arc::new(Mutex::new(url)), token, info, INTENTS, None);
    let shard = match timeout(CONNECTING, connecting).await {
        Ok(Ok(shard)) => shard,
        Ok(Err(error)) => return unreachable(error),
        Err(_) => return unreachable("the gateway did not answer"),
    };
    // A runner must have a manager and an HTTP client. This manager has no address, because it
    // would log in again every five seconds for ever, and the client is never called.
    let http = Arc::new(Http::new(token));
    let (manager, _verdicts) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: info.id.0,
        shard_init: 0,
        shard_total: info.total,
        ws_url: Arc::default(),
        http: http.clone(),
        intents: INTENTS,
        presence: None,
    });
    // Otherwise a runner that gives up waits five seconds to hear that it has stopped.
    manager.shutdown_finished(info.id);
    let relay = Relay {
        signals,
        manager: manager.clone(),
    };
    let mut runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![Arc::new(relay)],
        manager: manager.clone(),
        shard,
        http,
    });
    tokio::select! {
        ended = runner.run() => match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Error::Token,
            Err(error) => Error::Outdated(format!("the login ({error})")),
            Ok(()) => unreachable("the gateway's connection was lost"),
        },
        () = silence(&manager) => unreachable("the gateway fell silent"),
    }
}

/// Ends when no heartbeat has been answered for too long: serenity resumes with no time-out.
async fn silence(manager: &ShardManager) {
    let mut last = None;
    loop {
        sleep(SILENCE).await;
        let runners = manager.runners.lock().await;
        let latency = runners.values().next().and_then(|runner| runner.latency);
        if std::mem::replace(&mut last, latency) == latency {
            return;
        }
    }
}

fn unreachable(why: impl ToString) -> Error {
    Error::Unreachable(why.to_string())
}

struct Relay {
    signals: UnboundedSender<Signal>,
    manager: Arc<ShardManager>,
}

#[async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, context: Context, event: Event) {
        let is_ready = matches!(event, Event::Ready(_));
        self.signals
            .send(Signal::Event(Box::new(event), Instant::now()))
            .ok();
        if is_ready {
            // The runner reports each heartbeat's latency to this entry.
            let entry = ShardRunnerInfo {
                latency: None,
                runner_tx: context.shard,
                stage: ConnectionStage::Connected,
            };
            self.manager
                .runners
                .lock()
                .await
                .insert(context.shard_id, entry);
        }
    }
}

/// Reads serenity's warnings, which are its only word of close codes 4010 to 4012. Those are
/// final, but serenity would try again.
struct Warnings(UnboundedSender<Signal>);

impl io::Write for &Warnings {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let line = String::from_utf8_lossy(bytes);
        // Other modules' warnings can quote what people wrote.
        let said = line.split_once(": ").and_then(|(source, said)| {
            let said = said.split_once("] ")?.1;
            source.ends_with("serenity::gateway::shard").then_some(said)
        });
        let verdict = match said.unwrap_or_default() {
            said if said.starts_with("Sent invalid shard data") => Error::Shards,
            said if said.starts_with("Shard has too many guilds") => Error::TooFewShards,
            said if said.starts_with("Unknown unclean close 4012") => {
                Error::Outdated("this version of the gateway".to_owned())
            }
            _ => return Ok(bytes.len()),
        };
        self.0.send(Signal::Ended(verdict)).ok();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
