//! Actors who hold tournaments, and look at how they rank.

use super::{Run, Step};

/// They all meet in one channel, so that enough of them join.
pub fn compete(run: &mut Run) -> Option<Step> {
    let format = run.pick(&["round-robin", "knockout"]);
    let create = format!("tournament create seega format:{format} clock:12h");
    let command = run.pick(&[
        &create,
        "tournament join",
        "tournament join",
        "tournament join",
        "tournament start",
        "tournament standings",
        "tournament leave confirm:true",
        "leaderboard",
        "leaderboard by:advice",
        "leaderboard by:honour",
        "me profile",
    ]);
    let who = run.anybody().at("games").moderator();
    run.types(who, command)
}
