//! A person's preferences and time away, and a server's settings, as they stand.

use super::request_refusal::{channels, role};
use super::{Button, Capabilities, Control, Message};
use crate::games::{Arg, Phrase};
use crate::table::{Pings, Preferences, ServerSettings, Span, Time};

/// A person's preferences, with a button to change each.
pub fn preferences(preferences: Preferences, capabilities: Capabilities) -> Message {
    let flag = |name, is_on: bool| (name, is_on.to_string(), (!is_on).to_string());
    let next_pings = match preferences.pings {
        Pings::Channel => Pings::Direct,
        Pings::Direct => Pings::None,
        Pings::None => Pings::Channel,
    };
    let board = |is_own: bool| if is_own { "mine" } else { "standard" }.to_owned();
    let settings = [
        (
            "pings",
            <&str>::from(preferences.pings).to_owned(),
            <&str>::from(next_pings).to_owned(),
        ),
        (
            "board",
            board(preferences.own_side_down),
            board(!preferences.own_side_down),
        ),
        flag("words", preferences.words),
        flag("confirm", preferences.confirm),
        flag("forced", preferences.forced),
    ];
    let mut phrase = Phrase::new("preferences");
    let mut buttons = Vec::new();
    for (name, now, next) in settings {
        let control = Control::Command(format!("me preferences {name}:{next}"));
        buttons.push(Button::new(
            &Phrase::new(format!("button-prefer-{name}")).with("next", next),
            &control,
        ));
        phrase = phrase.with(name, now);
    }
    let how = (!capabilities.buttons).then(|| Phrase::new("preferences-by-typing"));
    Message::from_iter([phrase].into_iter().chain(how)).with_buttons(buttons)
}

/// How long somebody may still be away this year, with buttons for the usual lengths.
pub fn leave(left: Span) -> Message {
    let button = |length: Span| {
        let label = Phrase::new("button-away").with("length", length);
        Button::new(&label, &Control::Command(format!("me away for:{length}")))
    };
    let lengths = [2, 7, 14].map(Span::days).into_iter();
    Message::from(Phrase::new("away-status").with("left", left))
        .with_buttons(lengths.filter(|&length| length <= left).map(button))
}

/// Tells somebody until when they are away.
pub fn absence(until: Time) -> Message {
    Message::from(Phrase::new("away-until").with("until", until))
        .with_buttons([Button::running("return", "me away for:off")])
}

/// Greets somebody who has come back early.
pub fn return_notice() -> Message {
    Message::from(Phrase::new("away-ended")).with_buttons([Button::running("games", "games")])
}

/// A server's settings.
pub fn server_settings(rules: &ServerSettings) -> Message {
    let or = |value: Option<Arg>, otherwise: &str| {
        value.unwrap_or_else(|| Phrase::new(otherwise).into())
    };
    let allowed = (!rules.channels.is_empty()).then(|| channels(&rules.channels).into());
    let puzzles = rules
        .puzzles
        .as_ref()
        .map(std::slice::from_ref)
        .map(channels);
    let puzzles =
        Phrase::new("house-puzzles").with("channel", puzzles.map_or("none".into(), Arg::from));
    let wait = (rules.membership).map(|wait| Phrase::new("house-wait").with("wait", wait));
    Phrase::new("house-rules")
        .with("puzzles", puzzles)
        .with("channels", or(allowed, "house-any-channel"))
        .with("threads", rules.threads.to_string())
        .with("clock", rules.clock)
        .with("audience", rules.audience.to_string())
        .with(
            "organisers",
            or(
                rules.organisers.as_ref().map(|id| role(id).into()),
                "house-anyone",
            ),
        )
        .with(
            "voters",
            or(
                rules.voters.as_ref().map(|id| role(id).into()),
                "house-anyone",
            ),
        )
        .with("membership", or(wait.map(Arg::from), "house-no-wait"))
        .into()
}
