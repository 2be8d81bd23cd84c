//! Rate limits. Discord publishes only the global one; the others are as commonly seen.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::rest::Refusal;

/// Requests already on their way may meet a closed limit, but a bot that goes on is not listening.
const MOST_REFUSALS: u32 = 60;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Bucket {
    Global,
    /// A channel and a method.
    Channel(u64, String),
    /// An interaction's token.
    Token(u64),
}

struct Window {
    ends: Instant,
    used: u32,
}

#[derive(Default)]
pub struct Rates(HashMap<Bucket, Window>);

/// What the headers say.
pub struct Allowance {
    pub limit: u32,
    pub left: u32,
    pub lasts: Duration,
}

impl Rates {
    pub fn spend(&mut self, bucket: Bucket) -> Result<Allowance, Refusal> {
        let (limit, seconds): (u32, u64) = match bucket {
            Bucket::Global => (50, 1),
            Bucket::Channel(..) => (5, 5),
            Bucket::Token(_) => (5, 2),
        };
        let now = Instant::now();
        let fresh = || Window {
            ends: now + Duration::from_secs(seconds),
            used: 0,
        };
        let window = self.0.entry(bucket.clone()).or_insert_with(fresh);
        if window.ends <= now {
            *window = fresh();
        }
        window.used += 1;
        let lasts = window.ends - now;
        match limit.checked_sub(window.used) {
            Some(left) => Ok(Allowance { limit, left, lasts }),
            None if window.used > limit + MOST_REFUSALS => Err(Refusal::violation(format!(
                "429s are being ignored in {bucket:?}"
            ))),
            None => Err(Refusal::limited(
                lasts.as_secs_f64(),
                bucket == Bucket::Global,
            )),
        }
    }
}
