//! The library, as another program uses it.

use werera::Game;

#[test]
fn every_variant_is_played_on_from_its_record() {
    for (name, variants) in Game::names() {
        for &variant in variants {
            let mut game = Game::set_up(name, Some(variant), None).unwrap();
            let best = game.best(1).unwrap();
            assert!(game.legal().contains(&best));
            game.play(&best).unwrap();
            let again = Game::from_record(game.record().as_bytes()).unwrap();
            assert_eq!(
                (again.position(), again.legal()),
                (game.position(), game.legal())
            );
            assert_eq!(again.outcome(), None);
        }
    }
}

#[test]
fn a_set_position_and_its_result_are_in_the_record() {
    let position = "5/1gr2/3g1/5/r3g g move 0";
    let mut game = Game::set_up("Seega", Some("FOLK"), Some(position)).unwrap();
    assert_eq!(game.to_move(), ["grey"]);
    game.play("D3 to d4").unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!(
        (outcome.winner, outcome.reason),
        (Some("grey"), "one-stone")
    );
    assert!(game.to_move().is_empty() && game.best(1).is_none());
    let record = game.record();
    assert!(
        record.contains(position) && record.ends_with("1. d3xd4 1-0\n"),
        "{record}"
    );
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let mut game = Game::new("kaseh").unwrap();
    let before = game.record();
    for (refusal, cause) in [
        (game.play("c3-c4").err(), "diagonal"),
        (Game::new("ludo").err(), "kaseh"),
        (Game::set_up("seega", Some("big"), None).err(), "folk-7"),
        (Game::set_up("kaseh", None, Some("9 g 0")).err(), "9 ranks"),
        (Game::from_record(b"[Game").err(), "Line 1"),
    ] {
        let said = refusal.unwrap().to_string();
        assert!(said.contains(cause), "{said}");
    }
    assert_eq!(game.record(), before);
}
