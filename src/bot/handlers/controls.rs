//! Buttons. Each is checked again when it is used, and none acts on a turn that it did not show.

use crate::bot::commands::{FileFault, Named, typed};
use crate::bot::error::Fault;
use crate::bot::response::{Outcome, Said};
use crate::bot::visit::Visit;
use crate::games::Phrase;
use crate::table::{Action, ChannelId, Choice, Move, OfferKind, Proposal, Refusal, RoleId, Table};
use crate::view::{self, Control, Denial, Errand, Intent, Listed, Pad, Tap};

/// Finds nothing, since a control's command names nothing.
struct Nowhere;

impl typed::Directory for Nowhere {
    fn person(&self, _: &str) -> Option<Named> {
        None
    }

    fn channel(&self, _: &str) -> Option<ChannelId> {
        None
    }

    fn role(&self, _: &str) -> Option<RoleId> {
        None
    }

    fn file(&self, _: Option<&str>) -> Option<Result<Vec<u8>, FileFault>> {
        None
    }
}

impl Visit<'_> {
    pub(super) async fn control(&self, id: &str) -> Outcome {
        match self
            .use_control(id.parse().map_err(|_| Denial::UnknownControl)?)
            .await
        {
            Err(Fault::Stale(table)) if self.manners.buttons => {
                Ok(self.pad(&table, None, Some(Phrase::new("stale"))))
            }
            outcome => outcome,
        }
    }

    async fn use_control(&self, control: Control) -> Outcome {
        match control {
            Control::Command(text) => {
                self.command(&typed::parse(&text, &Nowhere).map_err(|_| Denial::UnknownControl)?)
                    .await
            }
            Control::Attempt(page, attempt) => self.attempt(page, &attempt).await,
            Control::Errand {
                table,
                serial,
                errand,
            } => {
                let table = self.look(table).await?;
                match errand {
                    _ if errand.keeps() || serial == table.state().serial => {
                        self.errand(&table, errand).await
                    }
                    Errand::Accept | Errand::Decline
                        if !table.belongs_to(&self.person.id) && table.is_playing() =>
                    {
                        Err(Fault::refused(&table, Refusal::AlreadyBegun))
                    }
                    _ => Err(Fault::Stale(Box::new(table))),
                }
            }
            Control::Tap { table, serial, tap } => {
                self.tap(&self.look_as_shown(table, serial).await?, &tap)
                    .await
            }
            Control::Vote {
                table,
                serial,
                number,
            } => {
                self.count()?;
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
                // A team's tally is only on the pad, which a mere receipt would take the place of.
                Ok(match table.has_teams() && self.manners.buttons {
                    true => self.pad(&table, None, Some(view::receipt(&table, &event))),
                    false => self.report(&table, &event),
                })
            }
            Control::Unvote {
                table,
                serial,
                number,
            } => {
                self.count()?;
                let unvoted = async {
                    self.press(
                        &self.look_as_shown(table, serial).await?,
                        &Action::Unvote(number),
                        None,
                    )
                    .await
                };
                match unvoted.await {
                    // Tidying an old reaction away needs no answer.
                    Err(fault @ (Fault::Stale(_) | Fault::Refused(_))) if !self.manners.buttons => {
                        Ok(Said::receipt(Said::from(fault).message))
                    }
                    outcome => outcome,
                }
            }
            Control::Adopt {
                table,
                serial,
                number,
            } => {
                self.count()?;
                self.adopt(&self.look_as_shown(table, serial).await?, number, true)
                    .await
            }
        }
    }

    async fn look_as_shown(&self, id: crate::table::TableId, serial: u32) -> Result<Table, Fault> {
        let table = self.look(id).await?;
        if table.state().serial == serial {
            Ok(table)
        } else {
            Err(Fault::Stale(Box::new(table)))
        }
    }

    async fn errand(&self, table: &Table, errand: Errand) -> Outcome {
        let action = match errand {
            Errand::Pad => return Ok(self.pad(table, None, None)),
            Errand::Next => return self.next_game(table).await,
            Errand::Menu => return Ok(Said::private(view::menu(table, &self.viewer(table)))),
            Errand::AskResign => return Ok(Said::private(view::resignation(table))),
            Errand::Rematch | Errand::RematchSafely => {
                self.count()?;
                return self.rematch(table, errand == Errand::RematchSafely).await;
            }
            Errand::Accept => Action::Answer(true),
            Errand::Decline => Action::Answer(false),
            Errand::AcceptDraw => Action::AnswerOffer(OfferKind::Draw, true),
            Errand::DeclineDraw => Action::AnswerOffer(OfferKind::Draw, false),
            Errand::AcceptTakeback => Action::AnswerOffer(OfferKind::Takeback, true),
            Errand::DeclineTakeback => Action::AnswerOffer(OfferKind::Takeback, false),
            Errand::Ready | Errand::Done => Action::Ready,
            Errand::Withdraw => Action::Play(Move::Withdrawal),
            Errand::Draw => Action::Offer(OfferKind::Draw),
            Errand::Takeback => Action::Offer(OfferKind::Takeback),
            Errand::GiveTime => Action::GiveTime,
            Errand::Resign => Action::Resign,
            Errand::Abort => Action::Abort,
            Errand::Follow => Action::Follow,
            Errand::VoteDraw => Action::Vote(None, Choice::Proposal(Proposal::Draw)),
            Errand::VoteResign => Action::Vote(None, Choice::Proposal(Proposal::Resign)),
            Errand::VoteEmpty => Action::Vote(None, Choice::Move(Move::seen(&[]))),
        };
        self.count()?;
        self.press(table, &action, None).await
    }

    async fn tap(&self, table: &Table, tap: &Tap) -> Outcome {
        let viewer = self.viewer(table);
        let pad = Pad {
            table,
            viewer: &viewer,
        };
        let is_player = table.side_of(&self.person.id).is_some();
        let Some(partial) = pad.walk(tap) else {
            return Err(match table.advisable(&viewer.actor) {
                Err(why) if !is_player => Fault::refused(table, why),
                _ => Fault::Stale(Box::new(table.clone())),
            });
        };
        if partial.turns.is_empty() || (tap.intent == Intent::Go && !partial.next.is_empty()) {
            return Ok(self.pad(table, Some(tap), None));
        }
        self.count()?;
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
                return Ok(Said::private(question));
            }
            true => Action::Play(what),
            false => Action::Vote(Some(tap.side), Choice::Move(what)),
        };
        match self
            .press(table, &action, Some(&Tap::start(tap.side)))
            .await
        {
            // On the pad itself, so that in werera nothing has to be dismissed before trying again.
            Err(Fault::Refused(refused)) => Ok(self.pad(
                &refused.0,
                Some(&tap.back()),
                Some(view::refusal(&refused.0, &refused.1)),
            )),
            outcome => outcome,
        }
    }

    async fn next_game(&self, from: &Table) -> Outcome {
        let own = self.own_tables().await?;
        let listed = Listed::sorted(&own, &self.person.id);
        Ok(match listed.iter().find(|each| each.is_urgent) {
            Some(next) => self.pad(next.table, None, None),
            None => self.pad(from, None, Some(Phrase::new("next-none"))),
        })
    }
}
