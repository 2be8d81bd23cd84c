//! Actors who start games and play them by typing.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use werera::catalog::GAMES;
use werera::games::{Game, Kind, Side, Turn};
use werera::table::{Network, Opening, Seat, Stage, Table};

use super::{Run, Step};
use crate::world::Who;

/// Few enough for games to get somewhere.
const OPEN_GAMES: usize = 7;
const CLOCKS: [&str; 8] = ["3d", "3d", "12h", "5d+1d", "2h", "10+5", "90s", "none"];

pub fn start(run: &mut Run) -> Option<Step> {
    if run.open().count() >= OPEN_GAMES {
        return None;
    }
    let host = run.anybody();
    if run.chance(0.15) {
        return run.types(host, "game rematch");
    }
    let kind = GAMES.choose(&mut run.dice)?.kind;
    let variant = run.pick(kind.variants);
    let mut terms = format!("{} variant:{variant}", kind.name);
    let is_open_to_all = run.chance(0.5);
    if !is_open_to_all && run.chance(0.2) {
        terms += " opponent:@werera level:1";
    } else if !is_open_to_all {
        terms.push_str(&format!(" opponent:@{}", run.anybody().name));
    }
    if run.chance(0.3) {
        let round = run.pick(&["30s", "5m"]);
        return run.types(host, &format!("crowd {terms} round:{round}"));
    }
    let (clock, pace) = (run.pick(&CLOCKS), run.pick(&["free", "paced"]));
    if let Some(position) = run
        .chance(0.4)
        .then(|| late_position(run, kind, variant))
        .flatten()
    {
        terms.push_str(&format!(" position:\"{position}\""));
    }
    let audience = run.chance(0.9);
    let host = if is_open_to_all && run.chance(0.2) {
        host.direct()
    } else {
        host
    };
    run.types(
        host,
        &format!("play {terms} clock:{clock} werera:{pace} audience:{audience}"),
    )
}

/// A position from which some game ended on the next turn, so that games end by their rules too.
fn late_position(run: &mut Run, kind: &Kind, variant: &str) -> Option<String> {
    let mut game = (kind.set_up)(variant, None).unwrap();
    for _ in 0..250 {
        let (position, side) = (game.position(), *game.to_act().choose(&mut run.dice)?);
        let turn = any_turn(run, game.as_ref(), side)?;
        game.play(&turn.canonical).unwrap();
        if game.outcome().is_some() {
            return Some(position);
        }
    }
    None
}

/// Answers a challenge, or turns it into an invitation that may be taken up anywhere.
pub fn take_up(run: &mut Run) -> Option<Step> {
    let is_fresh = |table: &Table| table.has_teams() && table.history().log().is_empty();
    let table = run.table(|table| table.state().stage == Stage::Challenge || is_fresh(table))?;
    let (id, state) = (table.id, table.state());
    let invited = table.vacancy().and_then(|side| state.seats[side].person());
    let (who, text) = match (&state.code, invited) {
        (Some(code), _) => {
            let is_new = state.venues[0].channel.network == Network::Discord && run.chance(0.8);
            let guest = if is_new {
                run.anybody().on_matrix()
            } else {
                run.anybody()
            };
            (guest, format!("accept code:{code}"))
        }
        (_, Some(invited)) => {
            let answer = if run.chance(0.9) { "accept" } else { "decline" };
            (
                run.at_home(&table, &invited.id),
                format!("{answer} id:{id}"),
            )
        }
        _ if run.chance(0.7) => {
            let host = run.at_home(&table, &state.host.as_ref()?.id);
            (host.direct(), format!("game invite id:{id}"))
        }
        _ => (
            run.somebody_in(&state.venues[0].channel),
            format!("accept id:{id}"),
        ),
    };
    run.types(who, &text)
}

/// Any legal turn, and a capture more often than chance would have it.
pub fn any_turn(run: &mut Run, game: &dyn Game, side: Side) -> Option<Turn> {
    let turns = game.turns(side, "", 60);
    match turns.first() {
        Some(first) if first.captures() && run.chance(0.7) => Some(first.clone()),
        _ => turns.choose(&mut run.dice).cloned(),
    }
}

fn player(run: &mut Run, table: &Table, side: Side) -> Option<Who> {
    Some(run.at_home(table, &table.state().seats[side].person()?.id))
}

pub fn play(run: &mut Run) -> Option<Step> {
    let table = run.table(|table| table.is_playing() && table.round().is_none())?;
    let (id, state) = (table.id, table.state());
    if let Opening::Gathering { absent } = state.opening {
        let who = player(run, &table, absent)?;
        return run.types(who, &format!("ready id:{id}"));
    }
    let side = *table.movers().choose(&mut run.dice)?;
    let foreseen = table.plans(!side).into_iter().choose(&mut run.dice);
    let turn = match foreseen.filter(|_| run.chance(0.7)) {
        Some(line) => line[0].clone(),
        None => any_turn(run, table.game(), side)?,
    };
    let text = match run.dice.random_range(0..20) {
        0..4 if matches!(state.opening, Opening::Paced(_)) => format!("ready id:{id}"),
        4 => format!("move {}", turn.label),
        5 => format!("move z9z9 id:{id}"),
        _ => format!("move {} id:{id}", turn.label),
    };
    let side = if run.chance(0.05) { !side } else { side };
    let who = player(run, &table, side)?;
    run.types(who, &text)
}

pub fn plan(run: &mut Run) -> Option<Step> {
    let table = run.table(|table| table.is_playing() && table.state().opening == Opening::Over)?;
    let planner = player(run, &table, !table.mover()?)?;
    let (mut game, mut line) = (table.game().fork(), Vec::new());
    for _ in 0..run.pick(&[2, 2, 4]) {
        let side = *game.to_act().first()?;
        let turn = any_turn(run, game.as_ref(), side)?;
        game.play(&turn.canonical).unwrap();
        line.push(turn.label);
    }
    run.types(
        planner.direct(),
        &format!("plan {} id:{}", line.join("; "), table.id),
    )
}

/// Offers, answers, gives up, or takes the game somewhere else.
pub fn negotiate(run: &mut Run) -> Option<Step> {
    let table = run.table(|table| {
        table
            .state()
            .seats
            .0
            .iter()
            .any(|seat| matches!(seat, Seat::Player(_)))
    })?;
    let (side, command) = match table.state().offer {
        Some(offer) => (!offer.by, run.pick(&["accept", "decline"])),
        None => {
            let commands = [
                "game takeback",
                "game takeback",
                "game takeback",
                "game draw",
                "game give-time",
                "game resign",
                "game abort",
                "game export",
                "withdraw",
                "plan clear",
                "board",
                "board as:words",
                "board as:text",
            ];
            (run.pick(&Side::BOTH), run.pick(&commands))
        }
    };
    let mut who = player(run, &table, side)?;
    if command == "board" {
        who = who.at(&run.anybody().channel);
    }
    run.types(who, &format!("{command} id:{}", table.id))
}

pub fn look_after_themselves(run: &mut Run) -> Option<Step> {
    let block = format!("me block @{}", run.anybody().name);
    let command = run.pick(&[
        "me preferences pings:direct",
        "me preferences pings:none forced:true",
        "me preferences pings:channel confirm:false",
        "me preferences board:mine words:true",
        "me away 2d",
        "me away off",
        "me data",
        "me forget",
        "games",
        "help",
        &block,
    ]);
    let who = run.anybody().direct();
    run.types(who, command)
}

pub fn moderate(run: &mut Run) -> Option<Step> {
    let id = *run.tables.keys().choose(&mut run.dice)?;
    let command = match run.dice.random_range(0..8) {
        0..5 => format!("server settings threads:{}", run.chance(0.6)),
        5..7 => format!("server end id:{id} void:true"),
        _ => "server ban @fay".to_owned(),
    };
    let moderator = run.anybody().moderator();
    run.types(moderator, &command)
}
