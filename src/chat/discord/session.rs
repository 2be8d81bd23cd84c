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
}

/// One shard's login.
pub(super) struct Session<'a> {
    token: &'a str,
    /// The shard's number, and how many there are.
    shard: [u32; 2],
    listener: &'a mut (dyn FnMut(Event<'_>) + Send),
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

/// When the next heartbeat is due, and whether the last has been acknowledged.
struct Heartbeat {
    interval: Duration,
    due: Instant,
    is_awaited: bool,
}

impl<'a> Session<'a> {
    pub fn new(
        token: &'a str,
        shard: [u32; 2],
        listener: &'a mut (dyn FnMut(Event<'_>) + Send),
    ) -> Self {
        Self {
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
            is_awaited: true,
        };
        loop {
            let answer = tokio::select! {
                biased;
                message = socket.next() => match message {
                    Some(Ok(Message::Text(text))) => self.receive(&text, &mut heartbeat)?,
                    Some(Ok(Message::Close(frame))) => {
                        return Err(closed(frame.map(|frame| frame.code.into())));
                    }
                    Some(Ok(_)) => None,
                    Some(Err(error)) => return Err(lost(error)),
                    None => return Err(closed(None)),
                },
                () = sleep_until(heartbeat.due) => {
                    if heartbeat.is_awaited {
                        return Err(lost("the gateway fell silent"));
                    }
                    Some(self.beat(&mut heartbeat))
                }
            };
            if let Some(answer) = answer {
                send(&mut socket, &answer).await?;
            }
        }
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
                    is_awaited: false,
                };
                return Ok(Some(self.login()));
            }
            (Opcode::Heartbeat, _) => return Ok(Some(self.beat(heartbeat))),
            (Opcode::HeartbeatAck, _) => heartbeat.is_awaited = false,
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
        heartbeat.is_awaited = true;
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
        let session = Session::new("token", [0, 1], &mut listener).run(url);
        let (first_byte, error) = tokio::join!(first_byte, session);
        assert_eq!(first_byte, 0x16, "a TLS handshake");
        assert!(matches!(error, Error::Unreachable(_)));
    }
}
