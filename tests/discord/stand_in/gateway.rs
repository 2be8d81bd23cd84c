//! The gateway: logins, heartbeats, shards and resumption.

use std::collections::{HashMap, VecDeque};
use std::time::Instant;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::world::World;
use super::{APPLICATION, BOT, Shared, TOKEN};

/// Members, presences and message content.
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const REPLAYABLE: usize = 1_000;

pub struct Gateway {
    pub refusal: Option<u16>,
    pub logins_left: u64,
    /// While this is set, nothing is said or heard, and no connection is closed.
    pub is_silent: bool,
    total: u32,
    sessions: HashMap<u32, Session>,
}

struct Session {
    id: String,
    intents: u64,
    sequence: u64,
    sent: VecDeque<(u64, String)>,
    /// Dropping this cuts the connection without a word.
    line: Option<UnboundedSender<String>>,
}

impl Session {
    fn is_connected(&self) -> bool {
        self.line.as_ref().is_some_and(|line| !line.is_closed())
    }

    fn send(&mut self, kind: &str, data: Value) {
        self.sequence += 1;
        let frame = format!(
            r#"{{"t":"{kind}","s":{},"op":0,"d":{data}}}"#,
            self.sequence
        );
        if let Some(line) = &self.line {
            line.send(frame.clone()).ok();
        }
        if self.sent.len() == REPLAYABLE {
            self.sent.pop_front();
        }
        self.sent.push_back((self.sequence, frame));
    }
}

impl Gateway {
    pub fn new() -> Self {
        Self {
            refusal: None,
            logins_left: 1_000,
            is_silent: false,
            total: 1,
            sessions: HashMap::new(),
        }
    }

    pub fn connected(&self) -> Vec<u32> {
        let connected = |shard: &u32| self.sessions.get(shard).is_some_and(Session::is_connected);
        (0..self.total).filter(connected).collect()
    }

    pub fn is_complete(&self) -> bool {
        self.connected().len() == self.total as usize
    }

    pub fn drop_all(&mut self, resumable: bool) {
        self.sessions.retain(|_, session| {
            session.line = None;
            resumable
        });
    }

    /// Sends an event to its server's shard, if that asked for `intent`. True if it left at once.
    pub fn dispatch(&mut self, server: Option<u64>, intent: u64, kind: &str, data: Value) -> bool {
        let shard = server.map_or(0, |server| (server >> 22) % u64::from(self.total));
        let session = self.sessions.get_mut(&(shard as u32));
        let Some(session) = session.filter(|session| session.intents & intent == intent) else {
            return false;
        };
        session.send(kind, data);
        session.is_connected() && !self.is_silent
    }
}

pub async fn upgrade(State(world): State<Shared>, upgrade: WebSocketUpgrade) -> Response {
    let is_down = {
        let world = world.lock();
        world.outage || world.gateway.is_silent
    };
    if is_down {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(|socket| async {
        converse(socket, world).await;
    })
}

async fn converse(mut socket: WebSocket, world: Shared) -> Option<()> {
    let say = |json: Value| Frame::Text(json.to_string().into());
    let hello = json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } });
    socket.send(say(hello)).await.ok()?;
    let (line, mut events) = unbounded_channel::<String>();
    let (mut line, mut beats) = (Some(line), VecDeque::new());
    loop {
        let frame = tokio::select! {
            event = events.recv() => {
                let event = event?;
                if !world.lock().gateway.is_silent {
                    socket.send(Frame::Text(event.into())).await.ok()?;
                }
                continue;
            }
            frame = socket.recv() => frame?.ok()?,
        };
        if world.lock().gateway.is_silent {
            continue;
        }
        let heard: Value = serde_json::from_str(frame.to_text().ok()?).ok()?;
        let verdict = match heard["op"].as_u64() {
            Some(1) => {
                beats.push_back(Instant::now());
                beats.retain(|at| at.elapsed().as_secs() < 60);
                (beats.len() <= 110)
                    .then(|| Some(json!({ "op": 11 })))
                    .ok_or(4008)
            }
            _ if heard["d"]["token"] != format!("Bot {TOKEN}") => Err(4004),
            Some(2) => world
                .lock()
                .identify(&heard["d"], line.take()?)
                .map(|()| None),
            Some(6) if world.lock().resume(&heard["d"], &mut line) => Ok(None),
            Some(6) => Ok(Some(json!({ "op": 9, "d": false }))),
            _ => Err(4001),
        };
        match verdict {
            Ok(None) => {}
            Ok(Some(answer)) => socket.send(say(answer)).await.ok()?,
            Err(code) => {
                let close = CloseFrame {
                    code,
                    reason: "Refused by the stand-in".into(),
                };
                return socket.send(Frame::Close(Some(close))).await.ok();
            }
        }
    }
}

impl World {
    fn identify(&mut self, login: &Value, line: UnboundedSender<String>) -> Result<(), u16> {
        self.counts.logins += 1;
        self.gateway.logins_left = self.gateway.logins_left.saturating_sub(1);
        self.gateway.refusal.map_or(Ok(()), Err)?;
        let intents = login["intents"].as_u64().ok_or(4013_u16)?;
        if intents & PRIVILEGED != 0 {
            self.violations
                .push("a privileged intent was asked for".to_owned());
            return Err(4014);
        }
        let (shard, total): (u32, u32) =
            serde_json::from_value(login["shard"].clone()).unwrap_or((0, 1));
        if shard >= total {
            return Err(4010);
        }
        let id = format!("session-{}", self.new_id());
        let ready = json!({
            "v": 10, "user": self.user(BOT), "guilds": [], "session_id": id, "shard": [shard, total],
            "resume_gateway_url": format!("ws://{}/gateway", self.address),
            "application": { "id": APPLICATION.to_string(), "flags": 0 },
        });
        let mut session = Session {
            id,
            intents,
            sequence: 0,
            sent: VecDeque::new(),
            line: Some(line),
        };
        session.send("READY", ready);
        self.gateway.total = total;
        self.gateway.sessions.insert(shard, session);
        Ok(())
    }

    fn resume(&mut self, request: &Value, line: &mut Option<UnboundedSender<String>>) -> bool {
        let mut sessions = self.gateway.sessions.values_mut();
        let session = sessions.find(|session| request["session_id"] == session.id);
        let Some((session, line)) = session.and_then(|session| Some((session, line.take()?)))
        else {
            return false;
        };
        let heard = request["seq"].as_u64().unwrap_or_default();
        for (_, frame) in session
            .sent
            .iter()
            .filter(|(sequence, _)| *sequence > heard)
        {
            line.send(frame.clone()).ok();
        }
        session.line = Some(line);
        session.send("RESUMED", json!({}));
        self.counts.resumptions += 1;
        true
    }
}
