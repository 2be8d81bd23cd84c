//! What is offered while an option is being typed.

use std::sync::Arc;

use werera::bot::commands::Value;
use werera::bot::{Input, RequestHandler};

use crate::world::{World, who};

/// The values that are offered to `name`, who has typed `start` into one option of a command.
async fn offered(
    world: &World,
    name: &str,
    command: &str,
    option: &'static str,
    start: &str,
) -> Vec<String> {
    let Input::Command(mut given) = world.typed(name, command).input else {
        panic!("{command} is no command");
    };
    given.values.retain(|(each, _)| *each != option);
    given.values.push((option, Value::Text(start.to_owned())));
    let request = world.request(&who(name), Input::Command(given));
    let choices = Arc::clone(&world.bot).complete(request, option).await;
    choices.into_iter().map(|choice| choice.value).collect()
}

#[tokio::test]
async fn a_challenge_is_offered_its_own_games_variants_and_sides() {
    let world = World::new().await;
    let variants = offered(&world, "ada", "play seega", "variant", "FOLK-").await;
    assert_eq!(variants, ["folk-7", "folk-9"]);
    let sides = offered(&world, "ada", "play senterej", "side", "").await;
    assert_eq!(sides, ["random", "first", "second", "green", "gold"]);
}

#[tokio::test]
async fn only_games_that_can_be_seen_from_here_are_offered() {
    let world = World::new().await;
    world.begin("kaseh").await;
    world.does("cy", "play seega").await;
    world.does(who("di").at("elsewhere"), "play seega").await;
    assert_eq!(offered(&world, "cy", "board", "id", "").await, ["2", "1"]);
    assert_eq!(offered(&world, "cy", "board", "id", "bob").await, ["1"]);
    assert_eq!(
        offered(&world, "cy", "join", "side", "gre").await,
        ["green", "grey"]
    );
    assert_eq!(
        offered(&world, "cy", "move e3 #3", "move", "").await,
        [""; 0]
    );
}

#[tokio::test]
async fn a_voter_is_offered_the_ballot_first_and_each_offer_is_a_vote() {
    let world = World::new().await;
    world.does("ada", "crowd kaseh @ada side:first").await;
    world.does("bob", "vote g3-h4").await;
    let choices = offered(&world, "cy", "vote 1", "choice", "").await;
    assert_eq!(choices[..4], ["g3-h4", "draw", "resign", "a3-b4"]);
    for choice in &choices {
        world.does("cy", &format!("vote {choice}")).await;
    }
    assert_eq!(
        offered(&world, "ada", "vote 1", "choice", "a3").await,
        [""; 0]
    );
}

#[tokio::test]
async fn a_teams_ballot_is_not_offered_to_the_other_team() {
    let world = World::new().await;
    world.does("ada", "crowd kaseh").await;
    world.does("ada", "join green").await;
    world.does("bob", "join red").await;
    world.does("ada", "vote g3-h4").await;
    assert_eq!(
        offered(&world, "ada", "vote 1", "choice", "").await[0],
        "g3-h4"
    );
    assert_eq!(
        offered(&world, "bob", "vote 1", "choice", "").await,
        [""; 0]
    );
}

#[tokio::test]
async fn in_werera_an_onlooker_is_offered_coordinates_and_no_move_of_their_own() {
    let world = World::new().await;
    world.begin("senterej").await;
    let horses = offered(&world, "cy", "suggest e3", "move", "Nf").await;
    assert_eq!(horses, ["g1f3", "g8f6"]);
    assert_eq!(offered(&world, "cy", "move e3", "move", "").await, [""; 0]);
}
