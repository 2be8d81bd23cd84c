//! Nobody loses a game, or a result, to another's trick or to a fault that is not theirs.

mod authority;
mod damage;
mod flooding;
mod outages;
mod own_decisions;
mod telling;

use std::sync::Arc;

use futures_util::future::join_all;
use werera::bot::{Request, RequestHandler};

use crate::world::World;

/// Submits requests at the same moment, and returns what each is told.
async fn at_once(world: &World, requests: impl IntoIterator<Item = Request>) -> Vec<String> {
    let asked: Vec<_> = requests
        .into_iter()
        .map(|request| Arc::clone(&world.bot).submit(request))
        .collect();
    let replies = join_all(asked).await;
    world.settle().await;
    replies
        .iter()
        .map(|reply| reply.message.text.plain())
        .collect()
}
