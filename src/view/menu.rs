//! What else can be done in a game.

use super::card::{closing_buttons, offer_buttons};
use super::status::titled;
use super::{Button, ButtonAction, Message, Viewer, tally};
use crate::games::Phrase;
use crate::table::{Right, Seat, Table, TimeControl};

/// The private menu behind More.
pub fn menu(table: &Table, viewer: &Viewer) -> Message {
    let state = table.state();
    let side = table
        .side_of(&viewer.actor.person.id)
        .filter(|_| table.is_playing());
    let mut button_actions = Vec::new();
    if let Some(side) = side {
        let has_moved = table.history().has_moved(side);
        let has_clock = state.setup.clock != TimeControl::Unlimited;
        button_actions.extend(state.offer.is_none().then_some(ButtonAction::Draw));
        let can_undo = table.history().since_decision(side).is_some() && !table.is_by_vote();
        button_actions
            .extend((can_undo && state.offer.is_none()).then_some(ButtonAction::Takeback));
        button_actions.extend(
            (has_clock && matches!(state.seats[!side], Seat::Player(_)))
                .then_some(ButtonAction::GiveTime),
        );
        // A tournament counts a game that is called off as lost, so that is not done with one tap.
        button_actions.push(if has_moved || state.setup.fixture.is_some() {
            ButtonAction::AskResign
        } else {
            ButtonAction::Abort
        });
    } else if table.is_by_vote() && table.advisable(&viewer.actor).is_ok() {
        button_actions.extend([ButtonAction::VoteDraw, ButtonAction::VoteResign]);
    }
    let has_votes = table
        .round()
        .is_some_and(|(.., ballot)| ballot.turnout() > 0);
    button_actions.extend(
        (has_votes && table.check(&viewer.actor, Right::CloseRound).is_ok())
            .then_some(ButtonAction::CloseRound),
    );
    let mut general = match table.is_playing() {
        true => vec![ButtonAction::Pad.labelled(table, &Phrase::new("button-board"))],
        false => closing_buttons(table),
    };
    general.extend(side.and_then(|side| super::advice::hint_button(table, side)));
    general.push(Button::running(
        "rules",
        format!("rules {}", table.kind().name),
    ));
    general.push(Button::running(
        "words",
        format!("board id:{} as:words", table.id),
    ));
    if table.is_playing() && !table.history().log().is_empty() {
        general.push(Button::running(
            "export",
            format!("game export id:{}", table.id),
        ));
    }
    general.push(Button::running("preferences", "me preferences"));
    let is_asked = state.offer.is_some_and(|offer| Some(!offer.by) == side);
    let ballot = table.ballot_for(&viewer.actor);
    Message::from(titled(table, "menu"))
        .with_buttons(offer_buttons(table).into_iter().filter(|_| is_asked))
        .with_buttons(
            button_actions
                .into_iter()
                .map(|button_action| button_action.button(table)),
        )
        .with_buttons(
            ballot
                .into_iter()
                .flat_map(|ballot| tally::buttons(table, ballot)),
        )
        .with_buttons(general)
}
