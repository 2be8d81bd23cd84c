//! Discord: slash commands and buttons in, messages with pictures out.
//!
//! serenity speaks the gateway's protocol and supplies the routes, models and builders. Its HTTP
//! client is not used: behind a proxy it loses the rate-limit headers, and otherwise it retries
//! without bound and lets an older edit land last.

mod answer;
mod commands;
mod error;
mod gateway;
mod inbox;
mod incoming;
mod markdown;
mod payload;
mod permissions;
mod platform;
mod rates;
mod rest;
mod session;
mod traffic;

use std::sync::atomic::AtomicU32;
use std::sync::{Arc, Mutex, OnceLock};

use reqwest::Method;
use serenity::http::Route;
use serenity::model::user::User;

pub use error::Error;
pub use rest::bare_token;

use commands::CommandIds;
use rates::Rates;
use rest::Rest;
use traffic::Traffic;

use crate::bot::lock;

/// How to reach Discord.
#[derive(Clone)]
pub struct Settings {
    /// The bot's token.
    pub token: String,
    /// A proxy or stand-in that takes every call in Discord's place.
    pub api_url: Option<String>,
    /// This process's share of the gateway. None means all the shards that Discord recommends.
    pub shards: Option<Shards>,
}

/// A run of gateway shards, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    /// The first that this process serves.
    pub first: u32,
    /// The last that it serves.
    pub last: u32,
    /// How many all the processes serve together.
    pub total: u32,
}

impl Shards {
    fn count(self) -> u32 {
        self.last - self.first + 1
    }
}

/// The bot's connection to Discord.
pub struct Discord {
    rest: Rest,
    shards: Option<Shards>,
    rates: Mutex<Rates>,
    traffic: Mutex<Traffic>,
    command_ids: OnceLock<CommandIds>,
    /// How many of this process's shards are not connected.
    shards_down: AtomicU32,
}

impl Discord {
    /// The requests a second that Discord allows a bot unless it has agreed to more.
    const USUAL_RATE: u32 = 50;

    /// Checks the settings, and makes no network call.
    pub async fn new(settings: Settings) -> Result<Arc<Self>, Error> {
        if let Some(Shards { first, last, total }) = settings.shards
            && (first > last || last >= total)
        {
            return Err(Error::Shards);
        }
        let discord = Self {
            rest: Rest::new(&settings.token, settings.api_url.as_deref())?,
            shards: settings.shards,
            rates: Mutex::default(),
            traffic: Mutex::default(),
            command_ids: OnceLock::new(),
            shards_down: AtomicU32::new(1),
        };
        discord.set_rate(Self::USUAL_RATE);
        Ok(Arc::new(discord))
    }

    /// Sets the requests a second that the whole bot may make. This process takes its shards' share.
    pub fn set_rate(&self, per_second: u32) {
        let (own, all) = self.shards.map_or((1, 1), |own| (own.count(), own.total));
        let share = u64::from(per_second) * u64::from(own) / u64::from(all);
        lock(&self.rates).allow(share as usize);
    }

    /// Tries the token, and returns the bot's name.
    pub async fn check(&self) -> Result<String, Error> {
        let me: User = self.rest.read(Method::GET, Route::UserMe, None).await?;
        Ok(me.name)
    }
}
