//! The lines that say how a game stands, which cards, pads and lists share.

use super::args::joined;
use super::{club, turn_label};
use crate::games::{Arg, Motion, Phrase, Side, Turn};
use crate::table::{
    Abort, BATCH, Ending, LogAction, Offer, Opening, Played, Seat, Stage, Table, TimeControl,
};

const THREATS_SHOWN: usize = 3;
const VOTERS_THANKED: usize = 3;

/// Whoever plays a side.
pub fn seat_name(table: &Table, side: Side) -> Arg {
    let name = match &table.state().seats[side] {
        Seat::Invited(person) | Seat::Player(person) => return person.into(),
        Seat::Recorded(name) => return name.as_str().into(),
        Seat::Open => Phrase::new("seat-open"),
        Seat::Crowd(crowd) if table.has_teams() => {
            Phrase::new("seat-team").with("members", crowd.members.len())
        }
        Seat::Crowd(_) if table.has_two_homes() => Phrase::new("seat-community"),
        Seat::Crowd(_) => Phrase::new("seat-channel"),
        Seat::Computer(level) => Phrase::new("seat-computer").with("level", *level),
        Seat::Anonymous => Phrase::new("seat-anonymous"),
    };
    name.into()
}

/// A message about one side, which may use `$side` and `$who`.
pub(super) fn about(table: &Table, side: Side, id: &str) -> Phrase {
    let phrase = Phrase::new(id).with("side", table.kind().side_name(side));
    phrase.with("who", seat_name(table, side))
}

/// A message about the game, which may use `$game` and `$id`.
pub(super) fn titled(table: &Table, id: &str) -> Phrase {
    Phrase::new(id)
        .with("game", table.kind().phrase("title"))
        .with("id", table.id)
}

pub(super) fn mark(table: &Table, side: Side) -> Phrase {
    Phrase::verbatim(table.kind().marks[side])
}

pub(super) fn heading(table: &Table) -> Phrase {
    let setup = &table.state().setup;
    let mut terms: Vec<Arg> = vec![titled(table, "title").into()];
    if setup.variant != table.kind().default_variant() {
        terms.push(table.kind().variant_name(&setup.variant).into());
    }
    terms.push(match setup.round {
        Some(round) => Phrase::new("terms-round").with("round", round).into(),
        None => setup.clock.into(),
    });
    let notes = [
        (setup.position.is_some(), "terms-position"),
        (
            !setup.audience && table.computer().is_none(),
            "terms-official",
        ),
    ];
    let notes = notes.into_iter().filter(|&(applies, _)| applies);
    terms.extend(notes.map(|(_, id)| Phrase::new(id).into()));
    terms.extend(club::terms(table));
    Phrase::verbatim(joined(terms, "list-dot"))
}

pub(super) fn players(table: &Table) -> Vec<Phrase> {
    let state = table.state();
    let has_banks = matches!(
        state.setup.clock,
        TimeControl::Bank(..) | TimeControl::Live(..)
    );
    let line = |side: Side| {
        let is_waiting = table.mover() == Some(!side) && state.seats[side].person().is_some();
        let id = if has_banks && is_waiting {
            "player-with-bank"
        } else {
            "player"
        };
        let line = about(table, side, id).with("mark", mark(table, side));
        line.with("bank", state.clock.banks[side])
    };
    Side::BOTH.map(line).into()
}

pub(super) fn last_move(table: &Table) -> Option<Phrase> {
    let turn = table.game().last_turn()?;
    if table.history().standing().next_back()?.side.is_none() {
        return Some(Phrase::new("werera-closed"));
    }
    if let Some(batch) = last_batch(table, turn.side).filter(|_| table.state().adviser.is_none()) {
        let labels: Vec<_> = batch.iter().map(|turn| turn.label.as_str()).collect();
        let words: Vec<_> = batch.iter().map(|turn| turn.words.clone()).collect();
        let batch = Phrase::new("turn").with("label", labels.join(" "));
        return Some(about(table, turn.side, "last-move").with("turn", batch.with("words", words)));
    }
    if turn.motion == Motion::Withdraw {
        return Some(
            about(table, turn.side, "last-move-withdrawn").with("words", turn.words.clone()),
        );
    }
    let line = match &table.state().adviser {
        Some(adviser) => about(table, turn.side, "last-move-advised").with("adviser", adviser),
        None => about(table, turn.side, "last-move"),
    };
    Some(line.with("turn", turn_label(turn)))
}

/// The turn that a crowd chose, once its opponent's answer has taken its place as the last move.
pub(super) fn last_vote(table: &Table) -> Option<Phrase> {
    let (side, ..) = table.round()?;
    let mut played = table.history().standing();
    let chosen = played.nth_back(1)?;
    let is_answered_alone = table.state().seats[!side].crowd().is_none();
    if !is_answered_alone || chosen.side != Some(side) || chosen.in_werera {
        return None;
    }
    let game = table.game_after(played.len() + 1)?;
    Some(Phrase::new("last-vote").with("turn", turn_label(game.last_turn()?)))
}

/// In paced werera, the latest actions of the side that acted last, if it made several.
fn last_batch(table: &Table, side: Side) -> Option<Vec<Turn>> {
    let played = table.history().standing();
    let own = played.clone().rev().take(BATCH);
    let count = own.take_while(|played| played.side == Some(side)).count();
    if count < 2 || !matches!(table.state().opening, Opening::Paced(_)) {
        return None;
    }
    let before = played.len() - count;
    let mut game = table.game_after(before)?;
    let replay = |played: &Played| {
        game.play(&played.turn).ok()?;
        game.last_turn().cloned()
    };
    played.skip(before).map(replay).collect()
}

/// Whose turn it is and until when, and what to watch out for; or how the game ended. Only a reader
/// who `has_a_vote` in this round is asked for it.
pub(super) fn state_of_play(table: &Table, has_a_vote: bool) -> Vec<Phrase> {
    let state = table.state();
    if let Stage::Over(ending) = state.stage {
        return ending_lines(table, ending);
    }
    let mut lines = vec![turn_line(table, has_a_vote)];
    match (state.away, table.ends()) {
        _ if table.is_resuming() => lines.push(resumption_line(table)),
        (Some((side, until)), _) => lines.push(about(table, side, "paused").with("until", until)),
        (None, Some(ends)) => {
            let id = match (&state.opening, table.round()) {
                (Opening::Gathering { .. }, _) => "ends-gathering",
                (Opening::Free(_), _) => "ends-werera",
                (_, Some(_)) => "ends-round",
                (_, None) => "ends-turn",
            };
            let both = [lines.remove(0), Phrase::new(id).with("time", ends)];
            lines.push(Phrase::verbatim(joined(both, "list-space")));
        }
        (None, None) => {
            let waiting = |(_, crowd, _): (_, &crate::table::Crowd, _)| {
                let line = Phrase::new("round-waiting").with("quorum", crowd.quorum());
                line.with("wait", table.quorum_wait())
                    .with("round", state.setup.round.unwrap_or_default())
            };
            lines.extend(table.round().map(waiting));
        }
    }
    lines.extend(
        table
            .game()
            .notes()
            .into_iter()
            .map(|note| Phrase::new("note").with("note", note)),
    );
    lines.extend(
        Side::BOTH
            .into_iter()
            .filter_map(|side| threat_line(table, side)),
    );
    lines.extend(offer_line(table));
    lines
}

/// The offer that stands, or what has just come of one.
fn offer_line(table: &Table) -> Option<Phrase> {
    let latest = table.history().log().last().map(|entry| &entry.log_action);
    let line =
        |id, side, offer: Offer| about(table, side, id).with("kind", <&str>::from(offer.kind));
    match (table.state().offer, table.turned_down(), latest) {
        (Some(offer), ..) => Some(line("offer", offer.by, offer)),
        (_, Some(offer), _) => Some(line("offer-turned-down", !offer.by, offer)),
        (.., Some(LogAction::Takeback(_)))
            if matches!(table.state().opening, Opening::Paced(_)) =>
        {
            Some(Phrase::new("werera-again"))
        }
        (.., Some(&LogAction::Takeback(count))) => {
            Some(Phrase::new("taken-back").with("count", count))
        }
        _ => None,
    }
}

fn resumption_line(table: &Table) -> Phrase {
    let awaited: Vec<_> = table
        .awaited()
        .into_iter()
        .map(|side| seat_name(table, side))
        .collect();
    match table.resumption_ends() {
        Some(ends) => Phrase::new("resuming")
            .with("people", awaited)
            .with("time", ends),
        None => Phrase::new("resuming-later"),
    }
}

fn turn_line(table: &Table, has_a_vote: bool) -> Phrase {
    let side = table.movers().first().copied().unwrap_or(Side::First);
    match &table.state().opening {
        _ if table.round().is_some() && !has_a_vote => about(table, side, "turn-voting"),
        Opening::Gathering { absent } => about(table, *absent, "turn-gathering"),
        Opening::Free(_) if table.movers().len() == 1 => about(table, side, "turn-answer-check"),
        Opening::Free(_) => Phrase::new("turn-free"),
        Opening::Paced(_) if table.round().is_some() => about(table, side, "turn-vote-batch"),
        Opening::Paced(paced) => {
            about(table, side, "turn-paced").with("left", BATCH - paced.actions)
        }
        Opening::Over if table.round().is_some() => about(table, side, "turn-vote"),
        Opening::Over if table.computer().is_some_and(|(its, _)| its == side) => {
            about(table, side, "turn-computer")
        }
        Opening::Over => about(table, side, "turn-to-move"),
    }
}

/// The blows that a card warns of.
pub(super) fn threats(table: &Table, side: Side) -> Vec<Turn> {
    let mut blows = table.blows(side);
    blows.truncate(THREATS_SHOWN);
    blows
}

fn threat_line(table: &Table, side: Side) -> Option<Phrase> {
    let blows: Vec<_> = threats(table, side).iter().map(code).collect();
    (!blows.is_empty()).then(|| about(table, side, "threat").with("blows", blows))
}

/// A turn's spelling, as something to type.
pub(super) fn code(turn: &Turn) -> Phrase {
    Phrase::new("code").with("text", turn.label.as_str())
}

fn ending_lines(table: &Table, ending: Ending) -> Vec<Phrase> {
    let outcome = table.game().outcome().filter(|_| ending == Ending::Rules);
    let why = match (ending, &outcome) {
        (_, Some(outcome)) => outcome.words.clone(),
        (Ending::Resigned(side), _) => about(table, side, "ending-resigned"),
        (Ending::OutOfTime(side), _) => about(table, side, "ending-out-of-time"),
        (Ending::Aborted(abort), _) => {
            let id = format!("ending-{}", <&str>::from(abort));
            match abort {
                Abort::CalledOff(side) | Abort::NoShow(side) => about(table, side, &id),
                _ => Phrase::new(id),
            }
        }
        (Ending::Recorded(_), _) => Phrase::new("ending-recorded"),
        (Ending::Agreed | Ending::Rules, _) => Phrase::new("ending-agreed"),
    };
    let result = match table.result() {
        Some(Some(winner)) => about(table, winner, "result-won"),
        Some(None) => Phrase::new("result-drawn"),
        None => Phrase::new("result-none"),
    };
    let mut lines = vec![result.with("why", why)];
    lines.extend(outcome.and_then(|outcome| Some(outcome.false_start?.0)));
    lines.extend(club::closing_lines(table));
    lines.extend(thanks(table));
    lines
}

/// Who voted for, or suggested, the played moves most often.
fn thanks(table: &Table) -> Option<Phrase> {
    let mut credits: Vec<_> = table.state().credits.iter().collect();
    credits.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let best = credits.iter().take(VOTERS_THANKED);
    let best: Vec<_> = best
        .map(|(person, count)| {
            Phrase::new("credit")
                .with("who", person)
                .with("count", *count)
        })
        .collect();
    let id = if table.is_by_vote() {
        "thanks-voters"
    } else {
        "thanks-advisers"
    };
    (!best.is_empty()).then(|| Phrase::new(id).with("people", best))
}
