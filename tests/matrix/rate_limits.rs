//! Synapse's default limit: ten events at once, and then one every five seconds.

use crate::rig::{Bot, Room, World};

#[test]
#[ignore = "needs Synapse: run tests/with-servers"]
fn a_troll_cannot_keep_cards_from_two_games() {
    let world = World::new();
    let mut bot = Bot::new(&world, world.limited_account("Werera"));
    bot.run();
    let [ada, bob, troll] = world.people(["Ada", "Bob", "Troll"]);
    let (busy, quiet) = (
        Room::open(&world, &bot, &[&ada, &bob, &troll]),
        Room::open(&world, &bot, &[&ada, &bob]),
    );
    busy.say(&ada, "!play senterej @bob first");
    busy.card(&bob, "!accept", "Both sides move at once");
    quiet.say(&ada, "!play senterej alternating @bob first");
    quiet.card(&bob, "!accept", "to move");

    let flood = || (0..20).for_each(|_| drop(busy.say(&troll, "!board as:nonsense")));
    flood();
    bot.until_logged("limits the bot's messages");
    busy.catch_up();
    let seen = busy.messages().len();
    flood();
    busy.say(&troll, "!suggest Nh3");
    for (green, gold) in [("a3", "a6"), ("b3", "b6"), ("c3", "c6"), ("d3", "h6")] {
        busy.say(&ada, &format!("!move {green}"));
        busy.say(&bob, &format!("!move {gold}"));
    }
    quiet.say(&ada, "!move e3");
    let asked = busy.say(&bob, "!games");
    // However long all that took to say, what counts is what the bot sends with it waiting.
    busy.catch_up();
    let waiting_from = busy.messages().len();

    busy.until_after(seen, |card| card.says("played h6"))
        .must_say("Nh3 · 1 vote");
    quiet.until_after(0, |card| card.says("played e3"));
    busy.answer_to(&asked);
    let sent = busy.messages().split_off(seen);
    let cards = sent
        .iter()
        .filter(|message| message.serial().is_some())
        .count();
    assert!(cards <= 3, "eight moves share their cards: {sent:?}");
    let since = busy.messages().split_off(waiting_from);
    let replies = since.iter().filter(|message| message.serial().is_none());
    assert!(
        replies.count() <= 3,
        "forty refusals are dropped: {since:?}"
    );
}
