//! The private board on which a game is played, or a move suggested, by tapping.

use super::card::{challenge, closing_buttons, join_buttons, offer_buttons};
use super::status::{self, about, titled};
use super::{Button, ButtonAction, Control, Keypad, Look, Message, Picture, Tap, Viewer};
use super::{board, refusal, tally, turn_label};
use crate::games::{Game, Partial, Phrase, Side, Step, Turn};
use crate::picture::Scene;
use crate::table::{BATCH, Ballot, Opening, Refusal, Stage, Table};

/// One person's pad for one game.
pub struct Pad<'a> {
    /// The game.
    pub table: &'a Table,
    /// Whose pad it is.
    pub viewer: &'a Viewer,
}

impl Pad<'_> {
    /// The sides that the viewer may tap out a turn for.
    pub fn sides(&self) -> Vec<Side> {
        match self.own_side() {
            Some(side) => self
                .table
                .movers()
                .into_iter()
                .filter(|&each| each == side)
                .collect(),
            None => self.table.advisable(&self.viewer.actor).unwrap_or_default(),
        }
    }

    /// The batch that a voter has put together so far, if another action may be added to it.
    pub fn draft(&self, side: Side) -> Vec<Turn> {
        let ballot = self.table.ballot_for(&self.viewer.actor);
        let vote = ballot.and_then(|ballot| ballot.vote_of(&self.viewer.actor.person.id, side));
        let vote = vote.filter(|_| self.table.is_voting_on_batches());
        let turns = vote.and_then(|vote| self.table.preview(side, &vote.as_move()).ok());
        let has_room = |turns: &Vec<Turn>| turns.len() < BATCH && !turns.iter().any(Turn::is_blow);
        turns.filter(has_room).unwrap_or_default()
    }

    /// Where a tap's steps lead, if the viewer may take them.
    pub fn walk(&self, tap: &Tap) -> Option<Partial> {
        let game = self.table.game().after(&self.draft(tap.side));
        let is_same_piece = match (tap.piece, tap.steps.first()) {
            (Some(letter), Some(&Step::At(from))) => game
                .board()
                .at(from)
                .is_some_and(|stack| stack.top.letter == letter),
            _ => true,
        };
        game.walk(tap.side, &tap.steps)
            .filter(|_| is_same_piece && self.sides().contains(&tap.side))
    }

    /// The pad, with `news` on top. It goes on from `tap` if it still can.
    pub fn show(&self, tap: Option<&Tap>, news: Option<Phrase>) -> Message {
        let (table, sides) = (self.table, self.sides());
        let fresh = match sides.as_slice() {
            &[side] => Some(Tap::start(side)),
            _ => tap.map(|tap| Tap::start(tap.side)),
        };
        let walk = |tap: &Tap| {
            Some((
                tap.clone(),
                self.walk(tap).filter(|partial| !partial.next.is_empty())?,
            ))
        };
        let making = tap.and_then(walk).or_else(|| walk(fresh.as_ref()?));
        let tells_last_move = news
            .as_ref()
            .is_some_and(|news| ["event-played", "event-withdrew"].contains(&news.id.as_str()))
            && table.game().last_turn().map(|turn| turn.side) == self.own_side();
        let mut phrases = Vec::from_iter(news);
        phrases.extend(self.summary(!tells_last_move));
        let draft = making
            .as_ref()
            .map(|(tap, _)| self.draft(tap.side))
            .unwrap_or_default();
        let game = table.game().after(&draft);
        let mut scene = self.scene(game.as_ref());
        let buttons = match &making {
            Some((tap, partial)) => {
                let keypad = Keypad {
                    kind: table.kind(),
                    tap,
                    partial,
                    bottom: scene.bottom,
                    control: &|tap| self.control(tap),
                };
                keypad.mark(&mut scene);
                let id = match self.own_side() {
                    Some(_) => "prompt-player",
                    None if !draft.is_empty() => "prompt-batch",
                    None if table.is_by_vote() => "prompt-voter",
                    None => "prompt-adviser",
                };
                if self.viewer.capabilities.buttons {
                    phrases.push(about(table, tap.side, id).with("prompt", partial.prompt.clone()));
                }
                let mut rows = keypad.rows(self.extras(tap));
                let has_room = tap.steps.is_empty() && rows.len() < Button::IN_A_ROW;
                let ballot = self.ballot().filter(|_| has_room);
                rows.extend(ballot.map(|ballot| tally::buttons(table, ballot)));
                rows.retain(|row| !row.is_empty());
                rows
            }
            None => {
                phrases.extend(self.why_idle(&sides));
                Message::default()
                    .with_buttons(self.idle_buttons(&sides))
                    .buttons
            }
        };
        Message {
            picture: Some(Picture::of(table.entry(), game.as_ref(), scene)),
            buttons,
            subject: Some(super::Subject {
                table: table.id,
                serial: table.state().serial,
            }),
            ..Message::from_iter(phrases)
        }
    }

    fn own_side(&self) -> Option<Side> {
        self.table.side_of(&self.viewer.actor.person.id)
    }

    fn ballot(&self) -> Option<&Ballot> {
        self.viewer.ballot(self.table)
    }

    fn control(&self, tap: Tap) -> Control {
        Control::Tap {
            table: self.table.id,
            serial: self.table.state().serial,
            tap,
        }
    }

    fn summary(&self, with_last_move: bool) -> Vec<Phrase> {
        let table = self.table;
        if table.state().stage == Stage::Challenge {
            return [vec![status::heading(table)], challenge(table)].concat();
        }
        let mut phrases = vec![match self.own_side().filter(|_| table.has_begun()) {
            Some(side) => (titled(table, "pad-heading").with("side", table.kind().side_name(side)))
                .with("mark", status::mark(table, side))
                .with("opponent", status::seat_name(table, !side)),
            None => titled(table, "title"),
        }];
        phrases.extend(status::last_move(table).filter(|_| with_last_move));
        phrases.extend(status::state_of_play(table, self.viewer.has_a_vote(table)));
        phrases.extend(
            self.ballot()
                .into_iter()
                .flat_map(|ballot| tally::lines(table, ballot, self.viewer.preferences.words)),
        );
        phrases
    }

    /// The table's scene, with the pieces as they stand in `game`.
    fn scene(&self, game: &dyn Game) -> Scene {
        let table = board::scene(self.table, self.ballot());
        let is_ahead = game.position() != self.table.game().position();
        let scene = if is_ahead {
            Scene {
                to_act: table.to_act,
                ..Scene::of(game, table.caption)
            }
        } else {
            table
        };
        Scene {
            bottom: self.viewer.bottom(self.table),
            ..scene
        }
    }

    fn extras(&self, tap: &Tap) -> Vec<Button> {
        let table = self.table;
        let mut buttons = Vec::new();
        if !tap.steps.is_empty() {
            return buttons;
        }
        if self.own_side().is_some() {
            buttons.extend(self.answers());
            if let Opening::Paced(_) = table.state().opening {
                buttons.push(ButtonAction::Done.button(table));
            }
            if table
                .game()
                .free_play()
                .is_some_and(|free| free.withdrawal(tap.side).is_ok())
            {
                buttons.push(ButtonAction::Withdraw.button(table));
            }
            buttons.extend(super::advice::hint_button(table, tap.side));
        } else if self.sides().len() > 1 {
            buttons.push(self.side_button(!tap.side));
        } else if table.is_voting_on_batches() {
            let vote = self
                .ballot()
                .and_then(|ballot| ballot.vote_of(&self.viewer.actor.person.id, tap.side));
            buttons.push(vote.map_or(ButtonAction::VoteEmpty.button(table), |vote| {
                let control = Control::Unvote {
                    table: table.id,
                    serial: table.state().serial,
                    number: vote.number,
                    instead: None,
                };
                Button::new(&Phrase::new("button-start-again"), &control)
            }));
        }
        buttons.push(ButtonAction::Menu.button(table));
        buttons
    }

    /// The answers to an offer that has been made to the viewer.
    fn answers(&self) -> Vec<Button> {
        match self.table.state().offer {
            Some(offer) if Some(!offer.by) == self.own_side() => offer_buttons(self.table),
            _ => Vec::new(),
        }
    }

    fn side_button(&self, side: Side) -> Button {
        Button::new(
            &about(self.table, side, "button-advise"),
            &self.control(Tap::start(side)),
        )
    }

    fn why_idle(&self, sides: &[Side]) -> Option<Phrase> {
        if sides.len() > 1 {
            return Some(Phrase::new("prompt-which-side"));
        }
        match self.table.advisable(&self.viewer.actor) {
            Err(why @ (Refusal::Official | Refusal::JoinFirst)) => Some(refusal(self.table, &why)),
            _ => None,
        }
    }

    fn idle_buttons(&self, sides: &[Side]) -> Vec<Button> {
        let (table, state) = (self.table, self.table.state());
        let is_player = self.own_side().is_some();
        let mut buttons = match state.stage {
            Stage::Over(_) => closing_buttons(table),
            Stage::Challenge if table.is_hosted_by(&self.viewer.actor.person.id) => {
                vec![ButtonAction::Decline.labelled(table, &Phrase::new("button-cancel"))]
            }
            Stage::Challenge => vec![
                ButtonAction::Accept.button(table),
                ButtonAction::Decline.button(table),
            ],
            _ if sides.len() > 1 => sides.iter().map(|&side| self.side_button(side)).collect(),
            _ if table.has_teams() && self.viewer.side(table).is_none() => {
                join_buttons(table).into()
            }
            _ if is_player
                && (table.is_resuming() || matches!(state.opening, Opening::Gathering { .. })) =>
            {
                vec![ButtonAction::Ready.button(table)]
            }
            _ if is_player && matches!(state.opening, Opening::Paced(_)) && !sides.is_empty() => {
                vec![ButtonAction::Done.button(table)]
            }
            _ => vec![
                ButtonAction::Pad
                    .labelled(table, &Phrase::new("button-refresh"))
                    .looking(Look::Plain),
            ],
        };
        buttons.extend(self.answers());
        if self.own_side().is_some_and(|side| !table.is_present(!side)) && table.has_begun() {
            buttons.push(ButtonAction::Next.button(table));
        }
        buttons.extend(table.is_playing().then(|| ButtonAction::Menu.button(table)));
        buttons
    }
}

/// Asks before `turns` are played, where there is reason to: they would draw the game, or the
/// opponent is not there and the player likes to be asked.
pub fn confirmation(pad: &Pad<'_>, turns: &[Turn], yes: &Control) -> Option<Message> {
    let (table, turn) = (pad.table, turns.last()?);
    let game = table.game().after(turns);
    let draw = game.outcome().filter(|outcome| outcome.winner.is_none());
    let is_undoable = game.free_play().is_some() && !turn.is_blow();
    let is_careful = pad.viewer.preferences.confirm && matches!(yes, Control::Tap { .. });
    let is_hurried = table.mover().is_none() || table.is_present(!turn.side);
    let question = match draw {
        Some(draw) => Phrase::new("confirm-draw").with("why", draw.words),
        None if is_careful && !is_undoable && !is_hurried => Phrase::new("confirm-move"),
        None => return None,
    };
    let scene = Scene {
        bottom: pad.viewer.bottom(table),
        to_act: vec![turn.side],
        ..Scene::of(game.as_ref(), Phrase::new("caption-unconfirmed"))
    };
    let question = question
        .with("turn", turn_label(turn))
        .with("label", turn.label.as_str());
    let mut phrases = vec![titled(table, "title"), question.clone()];
    if !pad.viewer.capabilities.buttons {
        phrases.push(Phrase {
            id: "confirm-by-typing".to_owned(),
            ..question
        });
    }
    let message = Message {
        picture: Some(Picture::of(table.entry(), game.as_ref(), scene)),
        ..Message::from_iter(phrases)
    };
    Some(message.with_buttons([
        Button::new(&Phrase::new("button-confirm"), yes).looking(Look::Good),
        Button::new(
            &Phrase::new("button-back"),
            &pad.control(Tap::start(turn.side)),
        ),
    ]))
}

/// Asks before a player resigns.
pub fn resignation(table: &Table) -> Message {
    Message::from(titled(table, "confirm-resign")).with_buttons([
        ButtonAction::Resign.button(table),
        ButtonAction::Pad.labelled(table, &Phrase::new("button-play-on")),
    ])
}
