//! The bot's session, its keys and its settings.

use serde_json::{Value, json};

use crate::rig::{Bot, PASSWORD, Room, World, text, watch};

/// The one line with which the bot gives up.
fn failure(bot: &Bot, changed: &[(&str, &str)]) -> String {
    let ended = bot
        .command()
        .envs(changed.iter().copied())
        .output()
        .unwrap();
    let said = String::from_utf8(ended.stderr).unwrap();
    assert!(
        !ended.status.success() && !said.contains(PASSWORD),
        "{said}"
    );
    said.lines().last().unwrap().to_owned()
}

/// Whether a session of the bot's bears the signature of its account's self-signing key.
fn is_cross_signed(world: &World, asker: &str, bot: &str, device: &str) -> bool {
    let keys = world.call(
        asker,
        "POST",
        "keys/query",
        json!({"device_keys": {bot: []}}),
    );
    let signers = keys["self_signing_keys"][bot]["keys"].as_object();
    let signatures = &keys["device_keys"][bot][device]["signatures"][bot];
    signers
        .into_iter()
        .flatten()
        .any(|(key, _)| signatures[key].is_string())
}

#[test]
#[ignore = "needs Synapse: run tests/with-servers"]
fn a_wrong_setting_ends_with_one_line_that_names_it() {
    let world = World::new();
    let mut bot = Bot::new(&world, world.account("Werera"));
    let elsewhere = format!("{}/not/here", world.address);
    std::fs::write(bot.folder().join("file"), "").unwrap();
    let wrong = [
        ("MATRIX_PASSWORD", "a guess"),
        ("MATRIX_USER", "nobody"),
        ("MATRIX_HOMESERVER", "not an address"),
        ("MATRIX_HOMESERVER", &elsewhere),
        ("MATRIX_STORE", "file"),
    ];
    for setting in wrong {
        let line = failure(&bot, &[setting]);
        assert!(
            line.contains(setting.0) && !line.contains("a guess"),
            "{line}"
        );
    }

    bot.run();
    let second = [("DATABASE_URL", "sqlite://second.db")];
    assert!(failure(&bot, &second).contains("another process is using"));
    bot.kill();
    assert!(failure(&bot, &[("MATRIX_USER", "other")]).contains(&bot.user));
}

#[test]
#[ignore = "needs Synapse: run tests/with-servers"]
fn check_signs_in_or_names_the_fault_and_runs_beside_the_bot() {
    let world = World::new();
    let mut bot = Bot::new(&world, world.account("Werera"));
    let check = |bot: &Bot, password: &str| {
        let mut command = bot.command();
        let ended = command
            .arg("check")
            .env("MATRIX_PASSWORD", password)
            .output()
            .unwrap();
        (
            ended.status.success(),
            String::from_utf8(ended.stdout).unwrap(),
        )
    };
    let (passed, said) = check(&bot, "a guess");
    assert!(!passed && said.contains("MATRIX_PASSWORD"), "{said}");
    bot.run();
    let (passed, said) = check(&bot, PASSWORD);
    assert!(passed && said.contains(&bot.user), "{said}");
    assert_eq!(world.devices(&bot.user).len(), 1);
}

#[test]
#[ignore = "needs Synapse: run tests/with-servers"]
fn a_bot_that_is_signed_out_signs_in_again_and_is_cross_signed_each_time() {
    let world = World::new();
    let (bot, [ada]) = (Bot::start(&world), world.people(["Ada"]));
    let room = Room::without_bot(&world, &bot, &[&ada], true).with_bot();
    let first = world.devices(&bot.user).remove(0);
    assert!(is_cross_signed(&world, &ada, &bot.user, &first));

    world.admin(
        "DELETE",
        &format!("v2/users/{}/devices/{first}", bot.user),
        json!({}),
    );
    let is_signed = |device: &String| is_cross_signed(&world, &ada, &bot.user, device);
    assert!(watch(|| world.devices(&bot.user).into_iter().find(is_signed)).is_some());
    room.ask(&ada, "!games").must_say("no games");
}

#[test]
#[ignore = "needs Synapse: run tests/with-servers"]
fn a_message_whose_key_never_comes_is_passed_over() {
    let world = World::new();
    let (bot, [ada]) = (Bot::start(&world), world.people(["Ada"]));
    let room = Room::open(&world, &bot, &[&ada]);
    let sealed = json!({
        "algorithm": "m.megolm.v1.aes-sha2", "ciphertext": "AwgA", "session_id": "unknown",
    });
    let sent: Value = room.call(&ada, "PUT", "send/m.room.encrypted/1", sealed);
    room.ask(&ada, "!games").must_say("no games");
    room.answer_to(&text(&sent["event_id"]))
        .must_say("could not decrypt");
}
