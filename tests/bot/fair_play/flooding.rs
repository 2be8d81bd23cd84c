use std::sync::Arc;

use futures_util::FutureExt;
use werera::bot::{Limits, RequestHandler};
use werera::table::{Span, TimeControl};

use crate::world::{World, who};

#[tokio::test]
async fn a_move_is_timed_when_it_arrives_and_the_next_turn_when_it_is_played() {
    let world = World::new().await;
    world.begin("kaseh 1+0").await;
    world.play(&["c3-d4", "c7-d6"]).await;
    world.wait(Span::seconds(55)).await;
    // On one thread, nothing is done with it until something is awaited.
    let arrived = Arc::clone(&world.bot).submit(world.typed("ada", "move a3-b4"));
    world.pass_unnoticed(Span::seconds(8));
    let (reply, _) = tokio::join!(arrived, world.bot.fire_deadlines());
    assert!(reply.message.text.plain().contains("You played"));
    let table = world.table(1).await;
    assert_eq!(
        table.state().setup.clock,
        TimeControl::Live(Span::minutes(1), Span::ZERO)
    );
    assert_eq!(
        table.state().clock.banks.0,
        [Span::seconds(5), Span::minutes(1)]
    );
    assert_eq!(table.ends(), Some(world.now() + Span::minutes(1)));
}

#[tokio::test]
async fn limits_are_counted_on_arrival_and_are_each_persons_own() {
    let world = World::with_limits(Limits::default()).await;
    let send = |name: &str| Arc::clone(&world.bot).submit(world.typed(name, "me data"));
    let mut flood: Vec<_> = (0..31).map(|_| send("bob")).collect();
    let at_once = flood
        .iter_mut()
        .map(|reply| Some(reply.now_or_never()?.message.text.plain()));
    let at_once: Vec<_> = at_once.collect();
    assert!(at_once[..8].iter().all(Option::is_none));
    assert!(
        at_once[8..30]
            .iter()
            .all(|text| text.as_ref().unwrap().contains("8 of your requests"))
    );
    assert!(at_once[30].as_ref().unwrap().contains("Slow down"));
    let completing = Arc::clone(&world.bot).complete(world.typed("bob", "play kaseh"), "variant");
    assert_eq!(completing.now_or_never(), Some(Vec::new()));
    assert!(send("ada").await.message.file.is_some());
}

#[tokio::test]
async fn autocomplete_leaves_room_for_a_move() {
    let world = World::with_limits(Limits::default()).await;
    world.begin("kaseh").await;
    let typing = |_| Arc::clone(&world.bot).complete(world.typed("ada", "move c"), "move");
    let _in_flight: Vec<_> = (0..50).map(typing).collect();
    world.does("ada", "move c3-d4").await;
}

#[tokio::test]
async fn a_move_does_not_wait_for_anything_else_that_was_asked_in_its_channel() {
    let world = World::new().await;
    world.begin("kaseh").await;
    // Autocomplete that nobody polls keeps its place for as long as it is kept.
    let stuck = Arc::clone(&world.bot).complete(world.typed("bob", "move c"), "move");
    let mut behind = Arc::clone(&world.bot).submit(world.typed(who("bob"), "me data"));
    world.does("ada", "move c3-d4").await;
    assert!((&mut behind).now_or_never().is_none());
    drop(stuck);
    assert!(behind.await.message.file.is_some());
}
