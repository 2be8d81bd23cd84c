use werera::table::Span;

use crate::world::World;

async fn live_game(terms: &str) -> World {
    let world = World::new().await;
    world.begin(terms).await;
    world.play(&["c3-d4", "c7-d6"]).await;
    world
}

#[tokio::test]
async fn no_clock_is_judged_while_the_gateway_is_silent_and_the_silence_is_given_back() {
    let world = live_game("kaseh 1+0").await;
    world.wait(Span::seconds(55)).await;
    world.silence_discord(true).await;
    world.wait(Span::seconds(12)).await;
    assert!(world.table(1).await.is_playing());
    world.silence_discord(false).await;
    world.wait(Span::seconds(4)).await;
    assert_eq!(
        world.table(1).await.ends(),
        Some(world.now() + Span::seconds(1))
    );
    world.wait(Span::seconds(1)).await;
    world.card().says("Green ran out of time");
}

#[tokio::test]
async fn after_an_outage_a_live_game_calls_both_players_and_waits_for_them() {
    let mut world = live_game("kaseh 20s").await;
    world.wait(Span::seconds(5)).await;
    let before = [world.pings("ada"), world.pings("bob")];
    world.restart_after(Span::days(10)).await;
    assert_eq!(
        [world.pings("ada"), world.pings("bob")],
        before.map(|pings| pings + 1)
    );
    world.wait(Span::hours(3)).await;
    world.card().says("clocks are stopped").says("ada and bob");
    world
        .tap("bob", &world.card(), "ready")
        .await
        .says("when your opponent is back");
    world.wait(Span::hours(3)).await;
    world.does("ada", "ready").await.says("running again");
    assert_eq!(world.pings("bob"), before[1] + 2);
    assert_eq!(
        world.table(1).await.ends(),
        Some(world.now() + Span::seconds(15))
    );
    world.wait(Span::seconds(15)).await;
    world.card().says("Green ran out of time");
}

#[tokio::test]
async fn a_game_that_a_player_never_comes_back_to_has_no_result() {
    let mut world = live_game("kaseh 10+5").await;
    world.restart_after(Span::minutes(1)).await;
    world.does("ada", "move a3-b4").await;
    world.wait(Span::hours(23)).await;
    assert!(world.table(1).await.is_playing());
    world.wait(Span::hours(1)).await;
    world
        .card()
        .says("No result")
        .says("did not both come back");
}

#[tokio::test]
async fn nobody_gets_a_head_start_in_free_werera_after_an_outage() {
    let mut world = World::new().await;
    world.begin("senterej").await;
    world.play(&["Nc3", "h6"]).await;
    world.restart_after(Span::minutes(5)).await;
    world
        .does("ada", "move Ne4")
        .await
        .says("when your opponent is back");
    assert_eq!(world.table(1).await.history().log().len(), 2);
    world.does("bob", "move g6").await.says("You played");
}

#[tokio::test]
async fn a_slow_game_and_a_short_restart_wait_for_nobody() {
    for (terms, outage) in [
        ("kaseh 3d", Span::days(10)),
        ("kaseh 1+0", Span::seconds(5)),
    ] {
        let mut world = live_game(terms).await;
        world.restart_after(outage).await;
        assert!(!world.table(1).await.is_resuming());
    }
}
