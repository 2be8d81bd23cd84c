//! A tournament's card, and the replies about it.

use super::{name, sheets};
use crate::catalog;
use crate::club::{Format, Meeting, Phase, Tournament, Verdict};
use crate::games::{Arg, Phrase, Side};
use crate::table::TableId;
use crate::view::args::joined;
use crate::view::{Button, ButtonAction, Capabilities, Link, Look, Message};
use std::collections::HashMap;

// These keep a message within what Discord allows, even when every name is as long as can be.
const NAMES_SHOWN: usize = 24;
const BYES_SHOWN: usize = 4;
const GAMES_SHOWN: usize = 10;
pub(super) const PLACES_SHOWN: usize = 10;
const PODIUM: usize = 3;

/// A message about a tournament, which may use `$id`, `$game` and `$players`.
pub fn about_tournament(tournament: &Tournament, id: &str) -> Phrase {
    let entry = catalog::find(&tournament.setup.game);
    let game = entry.map_or_else(|| "".into(), |entry| Arg::from(entry.kind.phrase("title")));
    (Phrase::new(id).with("id", tournament.id).with("game", game))
        .with("players", tournament.entrants().len())
}

/// The one public message that shows a tournament.
pub fn tournament_card(
    tournament: &Tournament,
    links: &HashMap<TableId, Link>,
    capabilities: Capabilities,
) -> Message {
    let mut phrases = state_of_play(tournament);
    match tournament.phase() {
        Phase::Running => phrases.extend(pairings(tournament, links)),
        Phase::Finished => phrases.extend(sheets::in_words(tournament).into_iter().take(PODIUM)),
        _ => {}
    }
    illustrated(tournament, phrases, capabilities)
}

/// How everybody stands; or, while there is no order to give, who is playing whom.
pub fn standings(
    tournament: &Tournament,
    links: &HashMap<TableId, Link>,
    capabilities: Capabilities,
) -> Message {
    let mut phrases = state_of_play(tournament);
    if tournament.round() > 0 {
        let has_order = tournament.format != Format::Knockout
            && tournament.meetings().iter().any(|it| it.verdict.is_some());
        phrases.extend(match has_order || !tournament.is_open() {
            true => at_most(
                PLACES_SHOWN,
                sheets::in_words(tournament),
                "tournament-more-places",
            ),
            false => pairings(tournament, links),
        });
    }
    illustrated(tournament, phrases, capabilities)
}

/// Asks whether somebody really means to withdraw.
pub fn withdrawal(tournament: &Tournament) -> Message {
    let command = format!("tournament leave id:{} confirm:true", tournament.id);
    let yes = Button::running("tournament-withdraw", command).looking(Look::Grave);
    Message::from(about_tournament(tournament, "tournament-withdraw-ask")).with_buttons([yes])
}

/// Tells the channel that a tournament is off.
pub fn cancellation(tournament: &Tournament) -> Message {
    let mut meetings = tournament.meetings().iter();
    let is_playing = meetings.any(|meeting| meeting.verdict.is_none());
    let games = is_playing.then(|| Phrase::new("tournament-games-go-on"));
    let news = about_tournament(tournament, "tournament-called-off");
    Message::from_iter([news].into_iter().chain(games))
}

fn illustrated(
    tournament: &Tournament,
    mut phrases: Vec<Phrase>,
    capabilities: Capabilities,
) -> Message {
    let button = |verb: &str| {
        let command = format!("tournament {verb} id:{}", tournament.id);
        Button::running(&format!("tournament-{verb}"), command)
    };
    let (buttons, typed) = match tournament.phase() {
        Phase::SignUp => (
            vec![
                button("join").looking(Look::Good),
                button("leave"),
                button("start"),
            ],
            Some("type-sign-up"),
        ),
        Phase::Running => (
            vec![
                Button::running("games", "games").looking(Look::Leading),
                button("standings"),
                button("leave"),
            ],
            Some("type-tournament"),
        ),
        Phase::Finished => (vec![button("standings")], None),
        Phase::Cancelled | Phase::Lapsed => (Vec::new(), None),
    };
    phrases.extend(typed.filter(|_| !capabilities.buttons).map(Phrase::new));
    let message = Message {
        picture: (tournament.round() > 0).then(|| sheets::picture(tournament)),
        ..Message::from_iter(phrases)
    };
    let playing = tournament
        .meetings_in(tournament.round())
        .iter()
        .filter(|meeting| meeting.verdict.is_none());
    let opener = |table| {
        Button::new(
            &about_tournament(tournament, "button-fixture").with("table", table),
            &ButtonAction::Pad.at(table),
        )
    };
    let games = playing
        .filter_map(|meeting| meeting.table)
        .take(GAMES_SHOWN)
        .map(opener);
    message.with_buttons(buttons).with_buttons(games)
}

fn state_of_play(tournament: &Tournament) -> Vec<Phrase> {
    let about = |id| about_tournament(tournament, id);
    let mut phrases = vec![heading(tournament)];
    match (tournament.phase(), tournament.champion()) {
        (Phase::SignUp, _) => phrases.extend(sign_up(tournament)),
        (Phase::Running, _) => {
            let round = sheets::round_name(tournament, tournament.round());
            phrases.push(about("tournament-playing").with("round", round));
        }
        (Phase::Finished, Some(champion)) => {
            phrases.push(about("tournament-won").with("who", name(tournament.person(champion))));
            phrases.extend(is_won_on_tie_breaks(tournament).then(|| about("tournament-tie-break")));
        }
        (Phase::Finished, None) => phrases.push(about("tournament-deserted")),
        (Phase::Cancelled, _) => phrases.push(about("tournament-cancelled")),
        (Phase::Lapsed, _) => phrases.push(about("tournament-lapsed")),
    }
    phrases
}

fn is_won_on_tie_breaks(tournament: &Tournament) -> bool {
    let placings = tournament.placings();
    tournament.format != Format::Knockout
        && matches!(placings.as_slice(), [first, second, ..] if first.halves == second.halves)
}

fn heading(tournament: &Tournament) -> Phrase {
    let setup = &tournament.setup;
    let mut terms: Vec<Arg> = vec![
        about_tournament(tournament, "tournament-title").into(),
        (Phrase::new("tournament-format").with("format", <&str>::from(tournament.format))).into(),
    ];
    let kind = catalog::find(&setup.game).map(|entry| entry.kind);
    if let Some(kind) = kind.filter(|kind| kind.default_variant() != setup.variant) {
        terms.push(kind.variant_name(&setup.variant).into());
    }
    terms.push(setup.clock.into());
    terms.push(
        Phrase::new(if setup.rated {
            "terms-rated"
        } else {
            "terms-unrated"
        })
        .into(),
    );
    Phrase::verbatim(joined(terms, "list-dot"))
}

fn sign_up(tournament: &Tournament) -> Vec<Phrase> {
    let about = |id| about_tournament(tournament, id);
    let starter = match &tournament.host {
        Some(host) => about("tournament-starter").with("host", host),
        None => about("tournament-hostless"),
    };
    let everybody = (0..tournament.entrants().len()).collect();
    vec![
        about("tournament-open").with("most", Tournament::MAX_PLAYERS),
        about("tournament-how").with("format", <&str>::from(tournament.format)),
        about("tournament-commitment"),
        about("tournament-entrants").with("names", names(tournament, everybody, NAMES_SHOWN)),
        starter.with("time", tournament.lapses()),
    ]
}

/// This round's games, those that are still being played first, and who has none.
fn pairings(tournament: &Tournament, links: &HashMap<TableId, Link>) -> Vec<Phrase> {
    let mut meetings = tournament.meetings_in(tournament.round()).to_vec();
    meetings.sort_by_key(|meeting| meeting.verdict.is_some());
    let games = meetings
        .iter()
        .map(|each| {
            Link::after(
                pairing(tournament, each),
                each.table.and_then(|table| links.get(&table)),
            )
        })
        .collect();
    let mut phrases = at_most(GAMES_SHOWN, games, "tournament-more-games");
    let byes = tournament.byes();
    if !byes.is_empty() {
        let line = Phrase::new("tournament-byes").with("format", <&str>::from(tournament.format));
        phrases.push(line.with("names", names(tournament, byes, BYES_SHOWN)));
    }
    phrases
}

fn pairing(tournament: &Tournament, meeting: &Meeting) -> Phrase {
    let id = match meeting.verdict {
        None => "pairing-playing",
        Some(Verdict::Won(_) | Verdict::Drawn) => "pairing-played",
        Some(Verdict::Walkover(_)) => "pairing-walkover",
        Some(Verdict::Void) => "pairing-void",
    };
    let [first, second] = meeting.players.0.map(|it| name(tournament.person(it)));
    let score = |side| {
        meeting
            .verdict
            .map(|it| sheets::points(it.score(side) as usize))
    };
    let score = Side::BOTH.map(|side| score(side).unwrap_or_default());
    let line = Phrase::new(id).with("first", first).with("second", second);
    let line = line.with("score", score.join("–"));
    match meeting.table {
        Some(table) => Phrase::new("pairing-at")
            .with("id", table)
            .with("pairing", line),
        None => line,
    }
}

fn names(tournament: &Tournament, players: Vec<usize>, most: usize) -> Vec<Arg> {
    let name = |player| Phrase::verbatim(name(tournament.person(player)));
    let names = at_most(
        most,
        players.into_iter().map(name).collect(),
        "tournament-more-names",
    );
    names.into_iter().map(Arg::from).collect()
}

/// The first of some phrases, and then one that counts the rest.
fn at_most(most: usize, mut phrases: Vec<Phrase>, more: &str) -> Vec<Phrase> {
    let rest = phrases.len().saturating_sub(most);
    phrases.truncate(most);
    phrases.extend((rest > 0).then(|| Phrase::new(more).with("count", rest)));
    phrases
}
