//! `werera best`, `duel`, `tune` and `puzzles`, through the real binary.

use std::fs;
use std::process::Command;

use crate::playing::Playing;

/// What the binary prints, or its complaint.
fn run<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_werera"));
    let output = command.args(arguments).output().unwrap();
    if output.status.success() {
        Ok(String::from_utf8(output.stdout).unwrap())
    } else {
        Err(String::from_utf8(output.stderr).unwrap())
    }
}

fn werera(arguments: &str) -> Result<String, String> {
    run(arguments.split(' '))
}

fn last_line(printed: Result<String, String>) -> String {
    printed.unwrap().lines().last().unwrap().to_owned()
}

#[test]
fn best_prints_a_canonical_move_on_its_last_line() {
    let mate = "6k1/5ppp/8/8/8/r6n/5PP1/1R5K w - - 0 1";
    let printed = run(["best", "senterej", "--level", "4", "--position", mate]);
    assert_eq!(last_line(printed), "b1b8");
    let reply = last_line(werera("best seega --variant folk-7 --level 2 A1,b2"));
    let mut playing = Playing::new("seega", "folk-7", None).after("a1,b2");
    playing.game.play(&reply).unwrap();
}

#[test]
fn best_takes_a_time_in_place_of_the_budget_even_if_it_is_none() {
    for time in [0, 20] {
        let turn = last_line(werera(&format!("best kaseh --time {time}")));
        let mut playing = Playing::new("kaseh", "scattered", None);
        playing.game.play(&turn).unwrap();
    }
}

#[test]
fn best_moves_for_either_side_in_werera() {
    let rush = "best senterej --level 4 b1c3 c3e4 e4c5 g8f6 f6d5 d5f4";
    assert_eq!(last_line(werera(rush)), "c5b7");
    assert_eq!(last_line(werera(&format!("{rush} --side Gold"))), "f4g2");
}

#[test]
fn what_cannot_be_done_is_refused_with_the_cause() {
    for (arguments, cause) in [
        ("best senterej b1c3 c3e4 e4c5 c5b7", "the game is over"),
        ("best kaseh --level 9", "1..=8"),
        ("best kaseh --side red", "green may act"),
        ("best kaseh c3-c4", "move 1"),
        ("duel seega level=9 random", "\"level=9\" is not a setting"),
        ("duel seega random uci=nowhere", "needs time=MS or nodes=N"),
        (
            "duel seega random uci=/nowhere,time=1",
            "cannot run /nowhere",
        ),
        ("duel seega random weights=/nowhere", "cannot read /nowhere"),
        ("tune seega --variant standard,folk", "weights of their own"),
        ("puzzles seega --grade tyro --games 2", "held only 0"),
    ] {
        let complaint = werera(arguments).unwrap_err();
        assert!(complaint.contains(cause), "{arguments}: {complaint}");
    }
}

#[test]
fn a_duel_swaps_sides_on_each_opening_and_reports_by_reason() {
    let printed = werera("duel kaseh level=3 random --games 4 --log").unwrap();
    let games: Vec<Vec<_>> = printed
        .lines()
        .map(|line| line.split('\t').collect())
        .collect();
    assert_eq!([games[0][0], games[1][0]], ["green", "red"]);
    assert!(games[0][3] == games[1][3] && games[1][3] != games[2][3]);
    let replayed = Playing::at("kaseh", games[1][3]).after(games[1][4]);
    assert_eq!(replayed.game.outcome().unwrap().reason, games[1][2]);
    assert!(printed.contains("scattered: +4 =0 -0\n"), "{printed}");
    assert!(printed.contains(&format!("  {}: +", games[1][2])));
}

#[test]
fn tuned_weights_can_be_played_with() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("weights");
    let weights = werera("tune seega --rounds 2 --games 4 --nodes 50").unwrap();
    fs::write(&file, weights).unwrap();
    let tuned = format!("level=2,weights={}", file.display());
    assert!(run(["duel", "seega", &tuned, "random", "--games", "2"]).is_ok());
    let complaint = run(["duel", "kaseh", &tuned, "random"]).unwrap_err();
    assert!(complaint.contains("not weights for scattered: \"STONES"));
}

#[test]
fn puzzles_prints_lines_for_the_puzzle_file() {
    let printed = werera("puzzles seega --count 2 --nodes 5000 --seed 99").unwrap();
    assert_eq!(printed.lines().count(), 2);
    for line in printed.lines() {
        let fields: Vec<_> = line.split('\t').collect();
        let playing = Playing::new("seega", fields[0], Some(fields[1]));
        assert!(fields[2].starts_with(&playing.best().turn));
    }
}

/// The other engine here is a script that asks `werera best`.
#[cfg(unix)]
#[test]
fn a_duel_speaks_uci_to_another_engine() {
    use std::os::unix::fs::PermissionsExt;

    const SCRIPT: &str = r#"#!/bin/sh
while read -r order rest; do
  case $order in
    uci) echo "option name Variant type string"; echo uciok ;;
    isready) echo readyok ;;
    position) start=${rest%% moves*}; moves=${rest##* moves} ;;
    go) echo "info nodes 1 pv"
        echo "bestmove $("$0.best" best senterej --level 1 --position "${start#fen }" $moves | tail -n 1)" ;;
  esac
done
"#;
    let folder = tempfile::tempdir().unwrap();
    let (draft, script) = (folder.path().join("draft"), folder.path().join("engine"));
    fs::write(&draft, SCRIPT).unwrap();
    // A file that this process has written may still be open in another test's child, and unable to run.
    Command::new("cp").args([&draft, &script]).status().unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    let best = script.with_extension("best");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_werera"), best).unwrap();
    let duel = |option| {
        let other = format!("uci={},nodes=1,option.{option}=senterej", script.display());
        run(["duel", "senterej", "level=4", &other, "--games", "1"])
    };
    assert!(duel("Variant").unwrap().contains("checkmate: +1 =0 -0"));
    assert!(duel("Colour").unwrap_err().contains("no option \"Colour\""));
}

#[test]
fn a_sequential_duel_stops_once_it_knows() {
    for (players, verdict) in [("level=2 random", "passed"), ("random level=2", "failed")] {
        let printed = werera(&format!(
            "duel seega {players} --sprt 100 --games 400 --log"
        ))
        .unwrap();
        assert!(
            printed.ends_with(&format!("the test {verdict}\n")),
            "{printed}"
        );
        assert!(printed.lines().count() < 60);
    }
    let short = werera("duel seega random random --sprt 10 --games 2");
    assert!(short.unwrap().contains("undecided"));
}

#[test]
fn another_build_plays_as_this_one_does() {
    let duel = |player: &str| {
        let printed = run(["duel", "seega", player, "level=1", "--games", "1", "--log"]);
        printed.unwrap().lines().next().unwrap().to_owned()
    };
    let other = format!("level=2,werera={}", env!("CARGO_BIN_EXE_werera"));
    assert_eq!(duel(&other), duel("level=2"));
}
