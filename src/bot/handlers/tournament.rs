//! The `tournament` commands.

use crate::games::Phrase;
use crate::store;
use std::cmp::Reverse;

use rand::Rng;

use super::options;
use crate::bot::commands::Invocation;
use crate::bot::context::RequestContext;
use crate::bot::error::RequestError;
use crate::bot::response::{HandlerResult, Response};
use crate::bot::{Input, lock};
use crate::club::{Format, Phase, Rating, Tournament, TournamentRefusal};
use crate::table::{Pace, Person, Setup, TimeControl};
use crate::view::{self, RequestRefusal, about_tournament};

impl From<TournamentRefusal> for RequestError {
    fn from(refusal: TournamentRefusal) -> Self {
        RequestRefusal::Tournament(refusal).into()
    }
}

impl RequestContext<'_> {
    pub(super) async fn create_tournament(&self, given: &Invocation) -> HandlerResult {
        let (entry, rules) = (options::game(given)?, self.server_settings().await?);
        if self.is_direct() {
            return Err(RequestRefusal::NeedsServer.into());
        }
        self.must_hold(rules.organisers.as_ref())?;
        let clock = match (options::clock(given)?, rules.clock) {
            (Some(TimeControl::Unlimited), _) => return Err(TournamentRefusal::NeedsClock.into()),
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
        let locked = transaction.admit(tournament).await?;
        let mut locked = locked.ok_or(TournamentRefusal::OneAtATime)?;
        self.bot
            .advance_tournament(&mut transaction, &mut locked)
            .await?;
        transaction.commit().await?;
        self.bot.outbox.wake();
        Ok(Response::receipt(about_tournament(
            &locked.tournament,
            "tournament-created",
        )))
    }

    pub(super) async fn join_tournament(&self, given: &Invocation) -> HandlerResult {
        let found = self.find_tournament(given).await?;
        self.must_not_be_banned(found.venue.server.as_ref()).await?;
        if let Some(host) = &found.host
            && self
                .bot
                .store
                .is_either_blocked(&self.person.id, &host.id)
                .await?
        {
            return Err(RequestRefusal::Blocked.into());
        }
        let joined = self
            .change_tournament(&found, |it| it.join(self.person))
            .await?;
        Ok(Response::receipt(about_tournament(
            &joined,
            "tournament-joined",
        )))
    }

    pub(super) async fn is_sign_up_open(&self, given: &Invocation) -> bool {
        let found = self.find_tournament(given).await;
        found.is_ok_and(|it| it.phase() == Phase::SignUp && self.is_where_played(&it))
    }

    pub(super) async fn leave_tournament(&self, given: &Invocation) -> HandlerResult {
        let found = self.find_tournament(given).await?;
        let leave = |tournament: &mut Tournament| tournament.leave(&self.person.id);
        let is_typed = matches!(self.request.input, Input::Command(_));
        if found.phase() == Phase::Running && !given.flag("confirm").unwrap_or(is_typed) {
            leave(&mut found.clone())?;
            return Ok(Response::private(view::withdrawal(&found)));
        }
        let left = self.change_tournament(&found, leave).await?;
        // The withdrawal is saved. If this fails, the deadline runner does it.
        let _ = self.bot.end_deserted(&left).await;
        let news = match left.phase() {
            Phase::SignUp => "tournament-left",
            _ => "tournament-withdrawn",
        };
        Ok(Response::receipt(about_tournament(&left, news)))
    }

    pub(super) async fn start_tournament(&self, given: &Invocation) -> HandlerResult {
        let found = self.own_tournament(given).await?;
        let server = found
            .venue
            .server
            .as_ref()
            .ok_or(RequestRefusal::NeedsServer)?;
        self.must_not_be_banned(Some(server)).await?;
        let (store, now) = (&self.bot.store, self.bot.now());
        let ratings = store.ratings(server, &found.setup.game, now).await?;
        let seed = |person: &Person| {
            let rated = ratings.iter().find(|each| each.person == *person);
            let strength = rated.map_or(Rating::default().strength(), |each| each.strength);
            (
                Reverse(strength.points),
                lock(&self.bot.rng).random::<u64>(),
            )
        };
        let started = self.change_tournament(&found, |it| it.start(seed)).await?;
        Ok(Response::receipt(about_tournament(
            &started,
            "tournament-started",
        )))
    }

    pub(super) async fn cancel_tournament(&self, given: &Invocation) -> HandlerResult {
        let found = match self.own_tournament(given).await {
            Err(RequestError::Store(store::Error::DamagedTournament(id, _)))
                if self.as_moderator().is_ok() =>
            {
                return self.clear_tournament(id).await;
            }
            found => found?,
        };
        let cancelled = self.change_tournament(&found, Tournament::cancel).await?;
        Ok(Response::public(view::cancellation(&cancelled)))
    }

    async fn clear_tournament(&self, id: i64) -> HandlerResult {
        let mut transaction = self.begin().await?;
        if !transaction
            .clear_tournament(id, self.request.place.with_parent())
            .await?
        {
            return Err(RequestRefusal::DamagedTournament(id).into());
        }
        transaction.commit().await?;
        Ok(Response::public(
            Phrase::new("cleared-tournament").with("id", id),
        ))
    }

    pub(super) async fn standings(&self, given: &Invocation) -> HandlerResult {
        let found = self.find_tournament(given).await?;
        let links = self.bot.store.round_links(&found).await?;
        let standings = view::standings(&found, &links, self.capabilities);
        Ok(match self.is_where_played(&found) {
            true => self.display(standings),
            false => Response::private(standings),
        })
    }

    /// Changes a tournament, and saves it with all that follows.
    async fn change_tournament(
        &self,
        found: &Tournament,
        change: impl FnOnce(&mut Tournament) -> Result<(), TournamentRefusal>,
    ) -> Result<Tournament, RequestError> {
        let mut transaction = self.begin().await?;
        let mut locked = transaction.lock_tournament(found.id).await?;
        change(&mut locked.tournament)?;
        self.bot
            .advance_tournament(&mut transaction, &mut locked)
            .await?;
        transaction.commit().await?;
        self.bot.outbox.wake();
        Ok(locked.tournament)
    }

    /// The tournament that was named; or else this channel's latest, or the person's own.
    async fn find_tournament(&self, given: &Invocation) -> Result<Tournament, RequestError> {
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
        let stored = store
            .tournament(id.ok_or(TournamentRefusal::NoneHere)?)
            .await?;
        let is_visible = |it: &Tournament| {
            self.is_where_played(it)
                || self.moderates(it)
                || it.people().any(|person| person == self.person)
        };
        let found = stored.map(|stored| stored.tournament).filter(is_visible);
        Ok(found.ok_or(TournamentRefusal::NoneHere)?)
    }

    /// The same, if the person may start or cancel it.
    async fn own_tournament(&self, given: &Invocation) -> Result<Tournament, RequestError> {
        let found = self.find_tournament(given).await?;
        let is_in_charge = found.host.as_ref() == Some(self.person) || self.moderates(&found);
        Ok(is_in_charge
            .then_some(found)
            .ok_or(TournamentRefusal::NotInCharge)?)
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
