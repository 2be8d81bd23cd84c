//! Direct messages to players.

use super::outbox::{Hitch, once};
use super::{Failure, Outbox, Platform};
use crate::games::Side;
use crate::store::{self, Job, Stored};
use crate::table::{Actor, ChannelId, Person};
use crate::view::{self, Message, Viewer};

/// The player whom a job is for, unless they have been forgotten.
fn addressee<'a>(stored: &'a Stored, job: &Job) -> Option<(Side, &'a Person)> {
    let side = *Side::BOTH.get(job.slot)?;
    Some((side, stored.table.state().seats[side].person()?))
}

impl Outbox {
    /// Calls a player by direct message or, if they take none, in the game's channel.
    pub(super) async fn send_summons(
        &self,
        platform: &dyn Platform,
        job: &Job,
    ) -> Result<(), Hitch> {
        let stored = self.table(job).await?;
        let Some((side, person)) = addressee(&stored, job) else {
            return Ok(());
        };
        let summons = |is_alone| {
            let viewer = Viewer {
                actor: Actor {
                    person: person.clone(),
                    venue: None,
                },
                preferences: stored.preferences[side],
                manners: platform.manners(),
                is_alone,
            };
            view::summons(&stored.table, side, &viewer)
        };
        match self
            .whisper(platform, job, &stored, person, summons(true))
            .await
        {
            Err(Failure::Forbidden | Failure::ChannelGone) => {}
            sent => return Ok(sent?),
        }
        let home = stored.table.state().homes[side];
        let (channel, _) = self
            .store
            .card(stored.table.id, home)
            .await?
            .posted
            .ok_or(Failure::ChannelGone)?;
        Ok(self
            .post_notice(platform, job, &stored, &channel, summons(false))
            .await?)
    }

    pub(super) async fn send_trouble(
        &self,
        platform: &dyn Platform,
        job: &Job,
    ) -> Result<(), Hitch> {
        let stored = self.table(job).await?;
        let trouble = job.detail.parse().map_err(store::Error::from)?;
        if let Some((side, person)) = addressee(&stored, job) {
            let message = view::trouble(&stored.table, side, trouble);
            self.whisper(platform, job, &stored, person, message)
                .await?;
        }
        Ok(())
    }

    async fn whisper(
        &self,
        platform: &dyn Platform,
        job: &Job,
        stored: &Stored,
        person: &Person,
        message: Message,
    ) -> Result<(), Failure> {
        let channel = platform.direct_channel(&person.id).await?;
        self.post_notice(platform, job, stored, &channel, message)
            .await
    }

    async fn post_notice(
        &self,
        platform: &dyn Platform,
        job: &Job,
        stored: &Stored,
        channel: &ChannelId,
        message: Message,
    ) -> Result<(), Failure> {
        let key = once(job, stored.table.state().created, job.revision, channel);
        platform
            .post(channel, &self.render(message).await, &key)
            .await
            .map(drop)
    }
}
