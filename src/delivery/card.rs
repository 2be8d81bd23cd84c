//! Posts or edits a game's card.

use super::outbox::{DeliveryError, dedup_key};
use super::{Outbox, Platform, PlatformError};
use crate::games::{Phrase, Side};
use crate::store::{Card, Job, JobKind, Priority, StoredTable, Transaction};
use crate::table::{ChannelId, Person, Pings, Reason, Span, Venue};
use crate::view::{self, CardError};

/// One attempt at one card.
struct Sending<'a> {
    outbox: &'a Outbox,
    platform: &'a dyn Platform,
    job: &'a Job,
    stored: &'a StoredTable,
    venue: &'a Venue,
    card: Card,
    /// What has to be sent once the card has been.
    sequels: Vec<Job>,
}

impl Outbox {
    pub(super) async fn send_card(
        &self,
        platform: &dyn Platform,
        job: &Job,
    ) -> Result<(), DeliveryError> {
        let card = self
            .store
            .card(crate::table::TableId(job.subject), job.slot)
            .await?;
        let early = card.sent + self.tally_pause - (self.now)();
        if job.priority == Priority::Tally && early > Span::ZERO {
            return Err(PlatformError::Later(early.min(self.tally_pause).into()).into());
        }
        let stored = self.table(job).await?;
        let venue = stored.table.state().venues.get(job.slot);
        let venue = venue
            .filter(|venue| !venue.is_erased())
            .ok_or(PlatformError::ChannelGone)?;
        let mut sending = Sending {
            outbox: self,
            platform,
            job,
            stored: &stored,
            venue,
            card,
            sequels: Vec::new(),
        };
        let sent = sending.send().await;
        let card_error = match &sent {
            Err(DeliveryError::Platform(PlatformError::ChannelGone)) => Some(CardError::Gone),
            Err(DeliveryError::Platform(PlatformError::Forbidden)) => Some(CardError::Forbidden),
            Err(DeliveryError::Platform(PlatformError::Later(_)) | DeliveryError::Store(_)) => {
                return sent;
            }
            Err(DeliveryError::Platform(_)) | Ok(()) => None,
        };
        sending.sequels.extend(
            card_error
                .into_iter()
                .flat_map(|card_error| sending.warnings(card_error))
                .collect::<Vec<_>>(),
        );
        sending.card.told = sent.is_err() && (sending.card.told || card_error.is_some());
        let (id, serial) = (stored.table.id, stored.table.state().serial);
        let held = std::mem::replace(&mut sending.card.held, sent.is_err().then_some(serial));
        let mut transaction = sending.note().await?;
        if sent.is_ok() {
            if stored.has_holds {
                transaction.release(id, job.slot, stored.version).await?;
            }
            transaction.finish(job, stored.version).await?;
        } else if held != Some(serial) {
            // Once a turn, or a reminder that fails in its turn would hold the clock afresh.
            let since = if held.is_some() {
                stored.table.now()
            } else {
                job.since
            };
            transaction.hold(id, job.slot, job.revision, since).await?;
        }
        transaction.commit().await?;
        sent
    }
}

impl Sending<'_> {
    async fn send(&mut self) -> Result<(), DeliveryError> {
        let channel = self.channel().await?;
        match self.write(&channel).await {
            // The thread is locked or deleted, so the game goes on in its channel.
            Err(PlatformError::ChannelGone | PlatformError::Forbidden)
                if channel != self.venue.channel =>
            {
                self.card.thread = Some(self.venue.channel.clone());
                Ok(self.write(&self.venue.channel).await?)
            }
            written => Ok(written?),
        }
    }

    /// Where the card belongs. A game gets its thread when it begins.
    async fn channel(&mut self) -> Result<ChannelId, DeliveryError> {
        let (table, parent) = (&self.stored.table, &self.venue.channel);
        if self.card.thread.is_none() && self.venue.threaded && table.is_playing() {
            let title: Phrase = view::table_label(table);
            self.card.thread = match self
                .platform
                .open_thread(parent, &self.outbox.language.plain(&title))
                .await
            {
                Ok(thread) => Some(thread),
                Err(failure @ (PlatformError::Later(_) | PlatformError::Unreachable(_))) => {
                    return Err(failure.into());
                }
                Err(_) => Some(parent.clone()),
            };
            self.note().await?.commit().await?;
        }
        Ok(self.card.thread.as_ref().unwrap_or(parent).clone())
    }

    async fn write(&mut self, channel: &ChannelId) -> Result<(), PlatformError> {
        let table = &self.stored.table;
        let logged = table.history().log().len();
        let old = self
            .card
            .posted
            .as_ref()
            .filter(|(posted_in, _)| posted_in == channel);
        let is_called = table.state().call.number != self.card.call;
        let is_scrolled_away = old.is_some_and(|(_, message)| {
            logged != self.card.logged && self.platform.is_scrolled_away(channel, message)
        });
        let mut wanted: Vec<Side> = match (is_called, is_scrolled_away) {
            (true, _) => table.called().map(|(side, _)| side).collect(),
            (false, true) => Vec::from_iter(table.mover()),
            (false, false) => Vec::new(),
        };
        if old.is_none() && *channel != self.venue.channel {
            // Being mentioned is what brings somebody into a thread.
            wanted = Side::BOTH.into();
        }
        let edited = match old.filter(|_| !is_called && !is_scrolled_away) {
            Some((_, message)) => {
                self.platform
                    .edit(channel, message, &self.render(&[]).await)
                    .await
            }
            None => Err(PlatformError::MessageGone),
        };
        match edited {
            Err(PlatformError::MessageGone) => self.post(channel, &wanted, is_called).await?,
            edited => edited?,
        }
        self.card.call = table.state().call.number;
        self.card.logged = logged;
        self.card.sent = (self.outbox.now)();
        Ok(())
    }

    async fn post(
        &mut self,
        channel: &ChannelId,
        wanted: &[Side],
        is_called: bool,
    ) -> Result<(), PlatformError> {
        let (stored, table) = (self.stored, &self.stored.table);
        let mut pinged = Vec::new();
        let mut sequels = Vec::new();
        for (side, person) in self.players().filter(|(side, _)| wanted.contains(side)) {
            match stored.preferences[side].pings {
                Pings::None => {}
                Pings::Direct if self.venue.server.is_some() => {
                    sequels.push(Job::about(
                        stored,
                        JobKind::TurnNotice,
                        side as usize,
                        person.id.network,
                    ));
                }
                Pings::Direct | Pings::Channel => pinged.push(person.clone()),
            }
        }
        if is_called {
            pinged.extend(self.followers());
        }
        let key = dedup_key(self.job, table.state().created, stored.version, channel);
        let message = self
            .platform
            .post(channel, &self.render(&pinged).await, &key)
            .await?;
        let old = self.card.posted.replace((channel.clone(), message.clone()));
        let is_swept =
            |(_, old): &(_, String)| *old != message && !self.platform.capabilities().rate_limited;
        if let Some((posted_in, old)) = old.filter(is_swept) {
            // Each old card needs a job of its own.
            let slot = usize::try_from(stored.version).unwrap_or_default() * 2 + self.job.slot;
            sequels.push(Job {
                detail: old,
                priority: Priority::Tally,
                channel: Some(posted_in.clone()),
                ..Job::about(stored, JobKind::DeleteCard, slot, posted_in.network)
            });
        }
        self.sequels = sequels;
        Ok(())
    }

    async fn render(&self, pinged: &[Person]) -> view::RenderedMessage {
        let card = view::card(
            &self.stored.table,
            self.job.slot,
            self.platform.capabilities(),
            pinged,
        );
        self.outbox.render_card(card).await
    }

    /// The players who sit in this venue.
    fn players(&self) -> impl Iterator<Item = (Side, &Person)> {
        let state = self.stored.table.state();
        let seats = state
            .seats
            .iter()
            .filter(|&(side, _)| state.homes[side] == self.job.slot);
        seats.filter_map(|(side, seat)| Some((side, seat.person()?)))
    }

    /// Those who have asked to hear of the round that is starting here, or of the game's end.
    fn followers(&self) -> Vec<Person> {
        let (table, state) = (&self.stored.table, self.stored.table.state());
        let concerns = |side: Side| match state.call.reason {
            Reason::Turn => table.round().is_some_and(|(voting, ..)| voting == side),
            Reason::Ended => state.seats[side].crowd().is_some(),
            _ => false,
        };
        let is_here = |person: &&Person| {
            let may_vote_for = |side: Side| {
                state.homes[side] == self.job.slot && table.team_of(&person.id) != Some(!side)
            };
            person.id.network == self.job.network
                && table.side_of(&person.id).is_none()
                && (Side::BOTH.into_iter()).any(|side| concerns(side) && may_vote_for(side))
        };
        state.followers.iter().filter(is_here).cloned().collect()
    }

    /// Tells the players of an open game, once, what is wrong.
    fn warnings(&self, card_error: CardError) -> Vec<Job> {
        let is_news = !self.card.told && self.stored.table.state().is_open();
        let warning = |(side, person): (Side, &Person)| Job {
            detail: <&str>::from(card_error).to_owned(),
            ..Job::about(
                self.stored,
                JobKind::CardErrorNotice,
                side as usize,
                person.id.network,
            )
        };
        self.players().filter(|_| is_news).map(warning).collect()
    }

    /// Begins a transaction that holds what has become of the card.
    async fn note(&mut self) -> Result<Transaction, DeliveryError> {
        let mut transaction = self.outbox.begin().await?;
        transaction
            .save_card(self.stored.table.id, self.job.slot, self.venue, &self.card)
            .await?;
        for sequel in std::mem::take(&mut self.sequels) {
            transaction.queue(&sequel).await?;
        }
        Ok(transaction)
    }
}
