//! The `tournament` commands.

use std::cmp::Reverse;

use rand::Rng;

use super::options;
use crate::bot::commands::Invocation;
use crate::bot::error::Fault;
use crate::bot::response::{Outcome, Said};
use crate::bot::visit::Visit;
use crate::bot::{Input, lock};
use crate::club::{Format, Objection, Phase, Rating, Tournament};
use crate::table::{Pace, Person, Setup, TimeControl};
use crate::view::{self, Denial, about_tournament};

impl From<Objection> for Fault {
    fn from(objection: Objection) -> Self {
        Denial::Tournament(objection).into()
    }
}

impl Visit<'_> {
    pub(super) async fn create_tournament(&self, given: &Invocation) -> Outcome {
        let (entry, rules) = (options::game(given)?, self.house_rules().await?);
        if self.is_direct() {
            return Err(Denial::NeedsServer.into());
        }
        self.must_hold(rules.organisers.as_ref())?;
        let clock = match (options::clock(given)?, rules.clock) {
            (Some(TimeControl::Unlimited), _) => return Err(Objection::NeedsClock.into()),
            (None, TimeControl::Unlimited) => TimeControl::default(),
            (asked, usual) => asked.unwrap_or(usual),
        };
        let setup = Setup {
            variant: options::variant(given, entry.kind)?.to_owned(),
            clock,
            pace: if clock.is_slow() {
                Pace::Paced
            } else {
                Pace::Free
            },
            audience: rules.audience && given.flag("audience").unwrap_or(false),
            rated: given.flag("rated").unwrap_or(true),
            ..Setup::new(entry.kind)
        };
        let format = options::word(given, "format")?.and_then(|word| word.parse().ok());
        let tournament = Tournament::new(
            format.unwrap_or(Format::RoundRobin),
            setup,
            self.venue(&rules, false).await?,
            self.person.clone(),
            self.bot.now(),
        );
        let mut transaction = self.begin().await?;
        let held = transaction.admit(tournament).await?;
        let mut held = held.ok_or(Objection::OneAtATime)?;
        self.bot.carry_on(&mut transaction, &mut held).await?;
        transaction.commit().await?;
        self.bot.outbox.ring();
        Ok(Said::receipt(about_tournament(
            &held.tournament,
            "tournament-created",
        )))
    }

    pub(super) async fn join_tournament(&self, given: &Invocation) -> Outcome {
        let found = self.find_tournament(given).await?;
        self.must_not_be_banned(found.venue.server.as_ref()).await?;
        if let Some(host) = &found.host
            && self
                .bot
                .store
                .are_estranged(&self.person.id, &host.id)
                .await?
        {
            return Err(Denial::Blocked.into());
        }
        let joined = self.amend(&found, |it| it.join(self.person)).await?;
        Ok(Said::receipt(about_tournament(
            &joined,
            "tournament-joined",
        )))
    }

    pub(super) async fn is_sign_up_open(&self, given: &Invocation) -> bool {
        let found = self.find_tournament(given).await;
        found.is_ok_and(|it| it.phase() == Phase::SignUp && self.is_where_played(&it))
    }

    pub(super) async fn leave_tournament(&self, given: &Invocation) -> Outcome {
        let found = self.find_tournament(given).await?;
        let leave = |tournament: &mut Tournament| tournament.leave(&self.person.id);
        let is_typed = matches!(self.request.input, Input::Command(_));
        if found.phase() == Phase::Running && !given.flag("confirm").unwrap_or(is_typed) {
            leave(&mut found.clone())?;
            return Ok(Said::private(view::withdrawal(&found)));
        }
        let left = self.amend(&found, leave).await?;
        // The withdrawal is saved. If this fails, the deadline runner does it.
        let _ = self.bot.end_deserted(&left).await;
        let news = match left.phase() {
            Phase::SignUp => "tournament-left",
            _ => "tournament-withdrawn",
        };
        Ok(Said::receipt(about_tournament(&left, news)))
    }

    pub(super) async fn start_tournament(&self, given: &Invocation) -> Outcome {
        let found = self.own_tournament(given).await?;
        let server = found.venue.server.as_ref().ok_or(Denial::NeedsServer)?;
        self.must_not_be_banned(Some(server)).await?;
        let (store, now) = (&self.bot.store, self.bot.now());
        let ratings = store.ratings(server, &found.setup.game, now).await?;
        let seed = |person: &Person| {
            let rated = ratings.iter().find(|each| each.person == *person);
            let strength = rated.map_or(Rating::default().strength(), |each| each.strength);
            (
                Reverse(strength.points),
                lock(&self.bot.dice).random::<u64>(),
            )
        };
        let started = self.amend(&found, |it| it.start(seed)).await?;
        Ok(Said::receipt(about_tournament(
            &started,
            "tournament-started",
        )))
    }

    pub(super) async fn cancel_tournament(&self, given: &Invocation) -> Outcome {
        let found = self.own_tournament(given).await?;
        let cancelled = self.amend(&found, Tournament::cancel).await?;
        Ok(Said::public(view::cancellation(&cancelled)))
    }

    pub(super) async fn standings(&self, given: &Invocation) -> Outcome {
        let found = self.find_tournament(given).await?;
        let standings = view::standings(&found, self.manners);
        Ok(match self.is_where_played(&found) {
            true => self.display(standings),
            false => Said::private(standings),
        })
    }

    /// Changes a tournament, and saves it with all that follows.
    async fn amend(
        &self,
        found: &Tournament,
        change: impl FnOnce(&mut Tournament) -> Result<(), Objection>,
    ) -> Result<Tournament, Fault> {
        let mut transaction = self.begin().await?;
        let mut held = transaction.hold_tournament(found.id).await?;
        change(&mut held.tournament)?;
        self.bot.carry_on(&mut transaction, &mut held).await?;
        transaction.commit().await?;
        self.bot.outbox.ring();
        Ok(held.tournament)
    }

    /// The tournament that was named; or else this channel's latest, or the person's own.
    async fn find_tournament(&self, given: &Invocation) -> Result<Tournament, Fault> {
        let (store, place) = (&self.bot.store, &self.request.place);
        let id = match given.number("id") {
            Some(id) => Some(id),
            None => {
                let (channel, parent) = (&place.channel, place.parent.as_ref());
                store
                    .tournament_near(channel, parent, &self.person.id)
                    .await?
            }
        };
        let billed = store.tournament(id.ok_or(Objection::NoneHere)?).await?;
        let is_visible = |it: &Tournament| {
            self.is_where_played(it)
                || self.moderates(it)
                || it.people().any(|person| person == self.person)
        };
        let found = billed.map(|billed| billed.tournament).filter(is_visible);
        Ok(found.ok_or(Objection::NoneHere)?)
    }

    /// The same, if the person may start or cancel it.
    async fn own_tournament(&self, given: &Invocation) -> Result<Tournament, Fault> {
        let found = self.find_tournament(given).await?;
        let is_in_charge = found.host.as_ref() == Some(self.person) || self.moderates(&found);
        Ok(is_in_charge
            .then_some(found)
            .ok_or(Objection::NotInCharge)?)
    }

    fn is_where_played(&self, tournament: &Tournament) -> bool {
        let (place, channel) = (&self.request.place, &tournament.venue.channel);
        place.channel == *channel || place.parent.as_ref() == Some(channel)
    }

    fn moderates(&self, tournament: &Tournament) -> bool {
        let server = self.as_moderator();
        server.is_ok_and(|server| tournament.venue.server.as_ref() == Some(server))
    }
}
