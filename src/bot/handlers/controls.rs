//! Buttons. Each is checked again when it is used, and none acts on a turn that it did not show.

use crate::bot::commands::{FileError, Named, typed};
use crate::bot::context::RequestContext;
use crate::bot::error::RequestError;
use crate::bot::response::{HandlerResult, Response};
use crate::games::{MoveError, Phrase, Step};
use crate::table::{Action, ChannelId, Choice, Move, OfferKind, Proposal, Refusal, RoleId, Table};
use crate::view::{self, ButtonAction, Control, Intent, Listed, Pad, RequestRefusal, Tap};

/// Knows only the channel that a control is used in, since its command names nothing else.
struct Here<'a>(&'a ChannelId);

impl typed::Directory for Here<'_> {
    fn person(&self, _: &str) -> Option<Named> {
        None
    }

    fn channel(&self, word: &str) -> Option<ChannelId> {
        (word == "here").then(|| self.0.clone())
    }

    fn role(&self, _: &str) -> Option<RoleId> {
        None
    }

    fn file(&self, _: Option<&str>) -> Option<Result<Vec<u8>, FileError>> {
        None
    }
}

impl RequestContext<'_> {
    pub(super) async fn control(&self, id: &str) -> HandlerResult {
        match self
            .use_control(id.parse().map_err(|_| RequestRefusal::UnknownControl)?)
            .await
        {
            Err(RequestError::Stale(table)) if self.capabilities.buttons => {
                Ok(self.pad(&table, None, Some(Phrase::new("stale"))))
            }
            outcome => outcome,
        }
    }

    async fn use_control(&self, control: Control) -> HandlerResult {
        match control {
            Control::Command(text) => {
                self.command(
                    &typed::parse(&text, &Here(&self.request.place.channel))
                        .map_err(|_| RequestRefusal::UnknownControl)?,
                )
                .await
            }
            Control::Attempt(page, attempt) => self.attempt(page, &attempt).await,
            Control::ButtonAction {
                table,
                serial,
                button_action,
            } => {
                let table = self.enter_and_look(table).await?;
                match button_action {
                    _ if button_action.keeps() || serial == table.state().serial => {
                        self.button_action(&table, button_action).await
                    }
                    ButtonAction::Accept | ButtonAction::Decline
                        if !table.belongs_to(&self.person.id) && table.is_playing() =>
                    {
                        Err(RequestError::refused(&table, Refusal::AlreadyBegun))
                    }
                    _ => Err(RequestError::Stale(Box::new(table))),
                }
            }
            Control::Tap { table, serial, tap } => {
                self.tap(&self.look_as_shown(table, serial).await?, &tap)
                    .await
            }
            Control::Trial {
                table,
                serial,
                line,
                tap,
            } => self.trial(&self.look_as_shown(table, serial).await?, &line, Some(&tap)),
            Control::Vote {
                table,
                serial,
                number,
            } => {
                let table = self.look_as_shown(table, serial).await?;
                if table.side_of(&self.person.id).is_some() {
                    return self.adopt(&table, number, false).await;
                }
                let (table, event) = self
                    .act(
                        &table,
                        Some(serial),
                        &Action::Vote(None, Choice::Number(number)),
                    )
                    .await?;
                // A mere receipt would take the place of the pad, and a team's tally is only there.
                Ok(
                    match (table.has_teams() || self.is_on_private()) && self.capabilities.buttons {
                        true => self.pad(&table, None, Some(view::receipt(&table, &event))),
                        false => self.report(&table, &event),
                    },
                )
            }
            Control::Unvote {
                table,
                serial,
                number,
                instead,
            } => {
                let unvoted = async {
                    self.press(
                        &self.look_as_shown(table, serial).await?,
                        &Action::Unvote(number, instead),
                        None,
                    )
                    .await
                };
                match unvoted.await {
                    // Tidying an old reaction away needs no answer.
                    Err(error @ (RequestError::Stale(_) | RequestError::Refused(_)))
                        if !self.capabilities.buttons =>
                    {
                        Ok(Response::receipt(Response::from(error).message))
                    }
                    outcome => outcome,
                }
            }
            Control::Adopt {
                table,
                serial,
                number,
            } => {
                self.adopt(&self.look_as_shown(table, serial).await?, number, true)
                    .await
            }
        }
    }

    async fn look_as_shown(
        &self,
        id: crate::table::TableId,
        serial: u32,
    ) -> Result<Table, RequestError> {
        let table = self.enter_and_look(id).await?;
        if table.state().serial == serial {
            Ok(table)
        } else {
            Err(RequestError::Stale(Box::new(table)))
        }
    }

    async fn button_action(&self, table: &Table, button_action: ButtonAction) -> HandlerResult {
        let action = match button_action {
            ButtonAction::Pad => return Ok(self.pad(table, None, None)),
            ButtonAction::Next => return self.next_game(table).await,
            ButtonAction::Menu => {
                return Ok(Response::private(view::menu(table, &self.viewer(table))));
            }
            ButtonAction::AskResign => return Ok(Response::private(view::resignation(table))),
            ButtonAction::Rematch | ButtonAction::RematchSafely => {
                return self
                    .rematch(table, button_action == ButtonAction::RematchSafely)
                    .await;
            }
            ButtonAction::Accept => Action::Answer(true),
            ButtonAction::Decline => Action::Answer(false),
            ButtonAction::AcceptDraw => Action::AnswerOffer(OfferKind::Draw, true),
            ButtonAction::DeclineDraw => Action::AnswerOffer(OfferKind::Draw, false),
            ButtonAction::AcceptTakeback => Action::AnswerOffer(OfferKind::Takeback, true),
            ButtonAction::DeclineTakeback => Action::AnswerOffer(OfferKind::Takeback, false),
            ButtonAction::Ready | ButtonAction::Done => Action::Ready,
            ButtonAction::Withdraw => Action::Play(Move::Withdrawal),
            ButtonAction::Draw => Action::Offer(OfferKind::Draw),
            ButtonAction::Takeback => Action::Offer(OfferKind::Takeback),
            ButtonAction::GiveTime => Action::GiveTime,
            ButtonAction::Resign => Action::Resign,
            ButtonAction::Abort => Action::Abort,
            ButtonAction::CloseRound => Action::CloseRound,
            ButtonAction::Follow => Action::Follow,
            ButtonAction::VoteDraw => Action::Vote(None, Choice::Proposal(Proposal::Draw)),
            ButtonAction::VoteResign => Action::Vote(None, Choice::Proposal(Proposal::Resign)),
            ButtonAction::VoteEmpty => Action::Vote(None, Choice::Move(Move::seen(&[]))),
        };
        self.press(table, &action, None).await
    }

    async fn tap(&self, table: &Table, tap: &Tap) -> HandlerResult {
        let viewer = self.viewer(table);
        let pad = Pad {
            table,
            viewer: &viewer,
        };
        let is_player = table.side_of(&self.person.id).is_some();
        let Some(partial) = pad.walk(tap) else {
            return match (table.advisable(&viewer.actor), obstacle(table, tap)) {
                (Err(why), _) if !is_player => Err(RequestError::refused(table, why)),
                (_, Some(why)) => Ok(self.answering(table, &Tap::start(tap.side), why)),
                _ => Err(RequestError::Stale(Box::new(table.clone()))),
            };
        };
        if partial.turns.is_empty() || (tap.intent == Intent::Go && !partial.next.is_empty()) {
            return Ok(self.pad(table, Some(tap), None));
        }
        self.bot.count(self.request)?;
        let turns = [pad.draft(tap.side), partial.turns].concat();
        let what = Move::Seen {
            turns: turns.iter().map(|turn| turn.canonical.clone()).collect(),
            captures: tap.captures,
        };
        let yes = Tap {
            intent: Intent::Confirm,
            ..tap.clone()
        };
        let yes = Control::Tap {
            table: table.id,
            serial: table.state().serial,
            tap: yes,
        };
        let is_allowed = turns
            .first()
            .is_some_and(|first| table.allows(first).is_ok());
        let action = match is_player {
            true if tap.intent != Intent::Confirm
                && is_allowed
                && let Some(question) = view::confirmation(&pad, &turns, &yes) =>
            {
                return Ok(Response::private(question));
            }
            true => Action::Play(what),
            false => Action::Vote(Some(tap.side), Choice::Move(what)),
        };
        self.press_on_pad(table, &action, tap).await
    }

    async fn next_game(&self, from: &Table) -> HandlerResult {
        if let Some(fixture) = from
            .state()
            .setup
            .fixture
            .filter(|_| !from.state().is_open())
        {
            return self.next_fixture(from, fixture.tournament).await;
        }
        let own = self.own_tables().await?;
        let listed = Listed::sorted(&own, &self.person.id);
        Ok(match listed.iter().find(|each| each.is_urgent) {
            Some(next) => self.pad(next.table, None, None),
            None => self.pad(from, None, Some(Phrase::new("next-none"))),
        })
    }
}

/// Why a move that was shown in werera can no longer be made.
fn obstacle(table: &Table, tap: &Tap) -> Option<Phrase> {
    let (&[Step::At(from), Step::At(to)], Some(free)) =
        (tap.steps.as_slice(), table.game().free_play())
    else {
        return None;
    };
    // A piece that has gone was moved by its own player, so the tap is only late.
    table.game().board().at(from)?;
    let MoveError::Illegal { why, .. } = free.read_first(tap.side, &format!("{from}{to}")).err()?
    else {
        return None;
    };
    Some(
        Phrase::new("blocked-move")
            .with("from", from)
            .with("to", to)
            .with("why", why),
    )
}
