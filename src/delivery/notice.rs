//! Direct messages to players.

use super::outbox::{DeliveryError, dedup_key};
use super::{Outbox, Platform, PlatformError};
use crate::games::Side;
use crate::store::{self, Job, StoredTable};
use crate::table::{Actor, ChannelId, Person};
use crate::view::{self, Message, Viewer};

/// The player whom a job is for, unless they have been forgotten.
fn addressee<'a>(stored: &'a StoredTable, job: &Job) -> Option<(Side, &'a Person)> {
    let side = *Side::BOTH.get(job.slot)?;
    Some((side, stored.table.state().seats[side].person()?))
}

impl Outbox {
    /// Calls a player by direct message or, if they take none, in the game's channel.
    pub(super) async fn send_turn_notice(
        &self,
        platform: &dyn Platform,
        job: &Job,
    ) -> Result<(), DeliveryError> {
        let stored = self.table(job).await?;
        let Some((side, person)) = addressee(&stored, job) else {
            return Ok(());
        };
        let turn_notice = |is_alone| {
            let viewer = Viewer {
                actor: Actor {
                    person: person.clone(),
                    venue: None,
                },
                preferences: stored.preferences[side],
                capabilities: platform.capabilities(),
                is_alone,
            };
            view::turn_notice(&stored.table, side, &viewer)
        };
        match self
            .send_direct(platform, job, &stored, person, turn_notice(true))
            .await
        {
            Err(PlatformError::Forbidden | PlatformError::ChannelGone) => {}
            sent => return Ok(sent?),
        }
        let home = stored.table.state().homes[side];
        let (channel, _) = self
            .store
            .card(stored.table.id, home)
            .await?
            .posted
            .ok_or(PlatformError::ChannelGone)?;
        Ok(self
            .post_notice(platform, job, &stored, &channel, turn_notice(false))
            .await?)
    }

    pub(super) async fn send_card_error(
        &self,
        platform: &dyn Platform,
        job: &Job,
    ) -> Result<(), DeliveryError> {
        let stored = self.table(job).await?;
        let card_error = job.detail.parse().map_err(store::Error::from)?;
        if let Some((side, person)) = addressee(&stored, job) {
            let message = view::card_error(&stored.table, side, card_error);
            self.send_direct(platform, job, &stored, person, message)
                .await?;
        }
        Ok(())
    }

    async fn send_direct(
        &self,
        platform: &dyn Platform,
        job: &Job,
        stored: &StoredTable,
        person: &Person,
        message: Message,
    ) -> Result<(), PlatformError> {
        let channel = platform.direct_channel(&person.id).await?;
        self.post_notice(platform, job, stored, &channel, message)
            .await
    }

    async fn post_notice(
        &self,
        platform: &dyn Platform,
        job: &Job,
        stored: &StoredTable,
        channel: &ChannelId,
        message: Message,
    ) -> Result<(), PlatformError> {
        let key = dedup_key(job, stored.table.state().created, job.revision, channel);
        platform
            .post(channel, &self.render(message).await, &key)
            .await
            .map(drop)
    }
}
