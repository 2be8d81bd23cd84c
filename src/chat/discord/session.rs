//! One login to the gateway: heartbeats, resumption, and its events in their order.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::Url;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode, close_codes};
use serenity::model::gateway::GatewayIntents;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use super::error::Error;
use super::model::Ready;

/// Messages are only counted, so their content, which is privileged, is not asked for.
const INTENTS: GatewayIntents =
    GatewayIntents::GUILD_MESSAGES.union(GatewayIntents::DIRECT_MESSAGES);
/// The longest wait to connect, for the gateway's first frame, or to send a frame.
const SOCKET_TIMEOUT: Duration = Duration::from_secs(15);
/// How long the gateway may be silent after a heartbeat before the connection counts as dead.
const ACK_TIMEOUT: Duration = Duration::from_secs(6);
/// Discord closes a connection that sends more than 120 frames in a minute.
const MIN_HEARTBEAT_INTERVAL: Duration = Duration::from_millis(750);
/// A longer silence has cost any interaction that was sent in it, and so counts as a break.
const MAX_STALL: Duration = Duration::from_secs(2);
const RESUME_INTERVAL: Duration = Duration::from_secs(1);
/// The one final close code for which serenity has no name.
const INVALID_API_VERSION: u16 = 4012;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// What a session reports.
pub(super) enum Event<'a> {
    /// It has logged in.
    Ready(&'a Ready),
    /// Discord sent the event with this name and JSON.
    Dispatch(&'a str, &'a str),
    /// A frame has come, and every event before it has been reported.
    Heard,
    /// The connection has ended, or has stalled.
    Lost,
}

/// One shard's login.
pub(super) struct Session<'a> {
    token: &'a str,
    /// The shard's number, and how many there are.
    shard: [u32; 2],
    listener: &'a mut (dyn FnMut(Event<'_>) + Send),
    /// Changes when a heartbeat is wanted before its time.
    probes: watch::Receiver<()>,
    /// Known once it has logged in.
    ready: Option<Ready>,
    /// The number of the last event.
    sequence: Option<u64>,
    /// Whether the present connection has logged in or resumed.
    is_established: bool,
}

/// How a connection ended.
enum Closed {
    /// The session may go on over another.
    Resumable(String),
    /// The session is over.
    Ended(Error),
}

#[derive(Deserialize)]
struct Frame<'a> {
    op: Opcode,
    s: Option<u64>,
    t: Option<&'a str>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u32,
}

struct Heartbeat {
    interval: Duration,
    /// When the next is due.
    due: Instant,
    /// The earliest that one may be sent before its time.
    rested: Instant,
    /// By when something has to be heard, while the last is unanswered.
    answer_by: Option<Instant>,
}

impl<'a> Session<'a> {
    pub fn new(
        token: &'a str,
        shard: [u32; 2],
        listener: &'a mut (dyn FnMut(Event<'_>) + Send),
        probes: watch::Receiver<()>,
    ) -> Self {
        Self {
            probes,
            token,
            shard,
            listener,
            ready: None,
            sequence: None,
            is_established: false,
        }
    }

    /// Logs in, resumes for as long as it can, and returns why it cannot. Only
    /// [`Error::Unreachable`] is worth another login.
    pub async fn run(mut self, mut url: String) -> Error {
        let mut earliest = Instant::now();
        loop {
            let Err(closed) = self.connect(&url).await;
            (self.listener)(Event::Lost);
            let was_established = std::mem::take(&mut self.is_established);
            match (closed, &self.ready) {
                (Closed::Ended(error), _) => return error,
                (Closed::Resumable(_), Some(ready)) if was_established => {
                    url.clone_from(&ready.resume_gateway_url);
                }
                (Closed::Resumable(why), _) => return Error::Unreachable(why),
            }
            sleep_until(earliest).await;
            earliest = Instant::now() + RESUME_INTERVAL;
        }
    }

    async fn connect(&mut self, url: &str) -> Result<std::convert::Infallible, Closed> {
        let mut url = Url::parse(url).map_err(lost)?;
        url.set_query(Some(&format!("v={GATEWAY_VERSION}")));
        let connected = timeout(SOCKET_TIMEOUT, Box::pin(connect_async(url.as_str()))).await;
        let (mut socket, _) = connected.map_err(lost)?.map_err(lost)?;
        // Until the gateway has said how often to beat, it is its first frame that is awaited.
        let mut heartbeat = Heartbeat {
            interval: SOCKET_TIMEOUT,
            due: Instant::now() + SOCKET_TIMEOUT,
            rested: Instant::now(),
            answer_by: Some(Instant::now() + SOCKET_TIMEOUT),
        };
        loop {
            let answer = tokio::select! {
                biased;
                message = socket.next() => match message {
                    Some(Ok(Message::Text(text))) => self.hear(&text, &mut heartbeat)?,
                    Some(Ok(Message::Close(frame))) => {
                        return Err(closed(frame.map(|frame| frame.code.into())));
                    }
                    Some(Ok(_)) => None,
                    Some(Err(error)) => return Err(lost(error)),
                    None => return Err(closed(None)),
                },
                () = sleep_until(heartbeat.answer_by.unwrap_or(heartbeat.due)) => {
                    if heartbeat.answer_by.is_some() {
                        return Err(lost("the gateway fell silent"));
                    }
                    Some(self.beat(&mut heartbeat))
                }
                Ok(()) = self.probes.changed(), if heartbeat.answer_by.is_none() => {
                    heartbeat.due = heartbeat.due.min(heartbeat.rested);
                    None
                }
            };
            if let Some(answer) = answer {
                send(&mut socket, &answer).await?;
            }
        }
    }

    fn hear(&mut self, text: &str, heartbeat: &mut Heartbeat) -> Result<Option<Value>, Closed> {
        // An acknowledgement may be queued behind a long run of events.
        if self.is_established
            && let Some(answer_by) = &mut heartbeat.answer_by
        {
            if *answer_by - Instant::now() < ACK_TIMEOUT - MAX_STALL {
                (self.listener)(Event::Lost);
            }
            *answer_by = Instant::now() + ACK_TIMEOUT;
        }
        let answer = self.receive(text, heartbeat)?;
        if self.is_established {
            (self.listener)(Event::Heard);
        }
        Ok(answer)
    }

    /// Takes one frame, and returns the answer to it, if it needs one.
    fn receive(&mut self, text: &str, heartbeat: &mut Heartbeat) -> Result<Option<Value>, Closed> {
        let unreadable = |_| lost("the gateway's frame was not Discord's");
        let frame: Frame<'_> = serde_json::from_str(text).map_err(unreadable)?;
        let data = frame.d.map_or("null", RawValue::get);
        self.sequence = frame.s.or(self.sequence);
        match (frame.op, frame.t) {
            (Opcode::Hello, _) => {
                let hello: Hello = serde_json::from_str(data).map_err(unreadable)?;
                let interval = Duration::from_millis(hello.heartbeat_interval.into());
                *heartbeat = Heartbeat {
                    interval,
                    // Discord asks for this, so that bots do not all beat at once.
                    due: Instant::now() + interval.mul_f32(rand::random()),
                    rested: Instant::now(),
                    answer_by: None,
                };
                return Ok(Some(self.login()));
            }
            (Opcode::Heartbeat, _) => return Ok(Some(self.beat(heartbeat))),
            (Opcode::HeartbeatAck, _) => heartbeat.answer_by = None,
            (Opcode::InvalidSession, _) if data != "true" => return Err(invalidated()),
            (Opcode::InvalidSession | Opcode::Reconnect, _) => {
                return Err(lost("the gateway asked for a new connection"));
            }
            (Opcode::Dispatch, Some("READY")) => {
                let ready = serde_json::from_str(data).map_err(unreadable)?;
                (self.listener)(Event::Ready(self.ready.insert(ready)));
                self.is_established = true;
            }
            (Opcode::Dispatch, Some("RESUMED")) => self.is_established = true,
            (Opcode::Dispatch, Some(name)) => (self.listener)(Event::Dispatch(name, data)),
            _ => {}
        }
        Ok(None)
    }

    fn beat(&self, heartbeat: &mut Heartbeat) -> Value {
        heartbeat.due = Instant::now() + heartbeat.interval;
        heartbeat.rested = Instant::now() + MIN_HEARTBEAT_INTERVAL;
        heartbeat.answer_by = Some(Instant::now() + ACK_TIMEOUT);
        json!({ "op": Opcode::Heartbeat, "d": self.sequence })
    }

    fn login(&self) -> Value {
        match &self.ready {
            Some(ready) => json!({ "op": Opcode::Resume, "d": {
                "token": self.token, "session_id": ready.session_id, "seq": self.sequence,
            }}),
            None => json!({ "op": Opcode::Identify, "d": {
                "token": self.token, "intents": INTENTS.bits(), "shard": self.shard,
                "properties": { "os": std::env::consts::OS, "browser": "werera", "device": "werera" },
            }}),
        }
    }
}

async fn send(socket: &mut Socket, frame: &Value) -> Result<(), Closed> {
    let sending = socket.send(Message::text(frame.to_string()));
    let sent = timeout(SOCKET_TIMEOUT, sending).await;
    sent.map_err(lost)?.map_err(lost)
}

/// What a close code means for the session.
fn closed(code: Option<u16>) -> Closed {
    use close_codes::*;
    match code {
        Some(AUTHENTICATION_FAILED) => Closed::Ended(Error::Token),
        Some(INVALID_SHARD) => Closed::Ended(Error::Shards),
        Some(SHARDING_REQUIRED) => Closed::Ended(Error::TooFewShards),
        Some(INVALID_API_VERSION) => {
            Closed::Ended(Error::Outdated("this version of the gateway".to_owned()))
        }
        Some(INVALID_GATEWAY_INTENTS | DISALLOWED_GATEWAY_INTENTS) => {
            Closed::Ended(Error::Outdated("the login's intents".to_owned()))
        }
        Some(NOT_AUTHENTICATED | INVALID_SEQUENCE | SESSION_TIMEOUT) => invalidated(),
        _ => lost("the gateway's connection was lost"),
    }
}

fn invalidated() -> Closed {
    let why = "the gateway ended the session";
    Closed::Ended(Error::Unreachable(why.to_owned()))
}

fn lost(why: impl ToString) -> Closed {
    Closed::Resumable(why.to_string())
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;
    use tokio::net::TcpListener;

    use super::*;

    /// The stand-in speaks no TLS, so nothing else would notice that no provider can be chosen.
    #[tokio::test]
    async fn a_secure_gateway_is_greeted_in_tls() {
        let server = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("wss://{}", server.local_addr().unwrap());
        let first_byte = async { server.accept().await.unwrap().0.read_u8().await.unwrap() };
        let mut listener = |_: Event<'_>| {};
        let session = Session::new("token", [0, 1], &mut listener, watch::channel(()).1).run(url);
        let (first_byte, error) = tokio::join!(first_byte, session);
        assert_eq!(first_byte, 0x16, "a TLS handshake");
        assert!(matches!(error, Error::Unreachable(_)));
    }

    #[test]
    fn a_close_code_that_is_not_final_leads_straight_to_another_connection() {
        assert!(matches!(
            closed(Some(4003)),
            Closed::Ended(Error::Unreachable(_))
        ));
        assert!(matches!(closed(None), Closed::Resumable(_)));
    }
}
