//! What servers, other people and the limits allow, beyond a table's own rules.

use super::Visit;
use crate::bot::error::Fault;
use crate::bot::limits::room_for_one;
use crate::table::{
    Action, HouseRules, PersonId, RoleId, Seat, ServerId, Stage, State, Table, Venue,
};
use crate::view::{Denial, Limit};

impl Visit<'_> {
    pub(in crate::bot) async fn house_rules(&self) -> Result<HouseRules, Fault> {
        match &self.request.place.server {
            Some(server) => Ok(self.bot.store.house_rules(server).await?),
            None => Ok(HouseRules::default()),
        }
    }

    /// The server, if the person may manage it.
    pub(in crate::bot) fn as_moderator(&self) -> Result<&ServerId, Denial> {
        let server = self
            .request
            .place
            .server
            .as_ref()
            .ok_or(Denial::NeedsServer)?;
        self.request
            .member
            .moderator
            .then_some(server)
            .ok_or(Denial::NotModerator)
    }

    pub(in crate::bot) fn must_be_alone(&self) -> Result<(), Denial> {
        self.is_alone().then_some(()).ok_or(Denial::NeedsPrivacy)
    }

    /// Moderators need no role.
    pub(in crate::bot) fn must_hold(&self, role: Option<&RoleId>) -> Result<(), Denial> {
        let member = &self.request.member;
        match role {
            Some(role) if !member.moderator && !member.roles.contains(role) => {
                Err(Denial::NeedsRole(role.clone()))
            }
            _ => Ok(()),
        }
    }

    /// This channel as a venue, if the person may bring a game to it.
    pub(in crate::bot) async fn venue(
        &self,
        rules: &HouseRules,
        by_vote: bool,
    ) -> Result<Venue, Fault> {
        let (place, limits) = (&self.request.place, &self.bot.limits);
        self.must_not_be_banned(place.server.as_ref()).await?;
        let is_allowed = |channel| rules.channels.contains(channel);
        if !rules.channels.is_empty()
            && !is_allowed(&place.channel)
            && !place.parent.as_ref().is_some_and(is_allowed)
        {
            return Err(Denial::WrongChannel(rules.channels.clone()).into());
        }
        if !place.lacks.is_empty() {
            return Err(Denial::Lacks(place.lacks.clone()).into());
        }
        let (games, crowd_games) = self.bot.store.count_open_at(&place.channel).await?;
        room_for_one(Limit::ChannelGames, games, limits.channel_games)?;
        if by_vote {
            place.server.as_ref().ok_or(Denial::NeedsServer)?;
            self.must_hold(rules.organisers.as_ref())?;
            room_for_one(Limit::CrowdGames, crowd_games, limits.crowd_games)?;
        }
        Ok(Venue {
            channel: place.channel.clone(),
            server: place.server.clone(),
            threaded: rules.threads && place.parent.is_none(),
        })
    }

    /// Checks that the person has room for a new game that they have set up.
    pub(in crate::bot) async fn permit_new(&self, table: &Table) -> Result<(), Fault> {
        let (limits, own) = (&self.bot.limits, self.own_games(&self.person.id).await?);
        room_for_one(Limit::Games, own.len(), limits.games)?;
        if table.state().stage == Stage::Challenge {
            let waiting = own
                .iter()
                .filter(|state| state.stage == Stage::Challenge)
                .count();
            room_for_one(Limit::Challenges, waiting, limits.challenges)?;
        }
        if table.computer().is_some() {
            let has_computer = |state: &&State| {
                state
                    .seats
                    .0
                    .iter()
                    .any(|seat| matches!(seat, Seat::Computer(_)))
            };
            room_for_one(
                Limit::ComputerGames,
                own.iter().filter(has_computer).count(),
                limits.computer_games,
            )?;
        }
        if let Some(invited) = table
            .vacancy()
            .and_then(|side| table.state().seats[side].person())
        {
            room_for_one(
                Limit::OpponentGames,
                self.own_games(&invited.id).await?.len(),
                limits.games,
            )?;
        }
        self.must_be_welcome(table).await
    }

    /// Checks an action against all that its table does not know of.
    pub(in crate::bot) async fn permit(&self, table: &Table, action: &Action) -> Result<(), Fault> {
        if matches!(
            action,
            Action::Resign | Action::Abort | Action::Answer(false) | Action::Unvote(_)
        ) {
            return Ok(());
        }
        // A ban follows a player into their direct messages.
        let state = table.state();
        let home = table
            .side_of(&self.person.id)
            .and_then(|side| state.venues.get(state.homes[side]));
        self.must_not_be_banned(
            home.map_or(&self.request.place.server, |home| &home.server)
                .as_ref(),
        )
        .await?;
        match action {
            Action::Answer(true) | Action::Redeem(..) if state.stage == Stage::Challenge => {
                let own = self.own_games(&self.person.id).await?.len();
                room_for_one(Limit::Games, own, self.bot.limits.games)?;
                self.must_be_welcome(table).await
            }
            Action::Vote(..) | Action::Join(_) if table.side_of(&self.person.id).is_none() => {
                self.must_have_a_voice(table).await
            }
            _ => Ok(()),
        }
    }

    async fn must_have_a_voice(&self, table: &Table) -> Result<(), Fault> {
        let (rules, member) = (self.house_rules().await?, &self.request.member);
        self.must_hold(rules.voters.as_ref())?;
        let of_age = member
            .joined
            .zip(rules.membership)
            .map(|(joined, wait)| joined + wait);
        if let Some(of_age) = of_age.filter(|&of_age| table.now() < of_age && !member.moderator) {
            return Err(Denial::TooNew(of_age).into());
        }
        match (table.is_by_vote(), rules.audience) {
            (true, _) => Ok(()),
            (false, true) => self.must_be_welcome(table).await,
            (false, false) => Err(Denial::NoAudience.into()),
        }
    }

    async fn must_be_welcome(&self, table: &Table) -> Result<(), Fault> {
        for seat in &table.state().seats.0 {
            if let Some(other) = seat.person().filter(|&other| other != self.person)
                && self
                    .bot
                    .store
                    .are_estranged(&self.person.id, &other.id)
                    .await?
            {
                return Err(Denial::Blocked.into());
            }
        }
        Ok(())
    }

    pub(in crate::bot) async fn must_not_be_banned(
        &self,
        server: Option<&ServerId>,
    ) -> Result<(), Fault> {
        match server {
            Some(server) if self.bot.store.is_banned(&self.person.id, server).await? => {
                Err(Denial::Banned.into())
            }
            _ => Ok(()),
        }
    }

    /// The open games that count against a person. A challenge to them does not, or others could use up their room.
    /// Nor does a tournament's.
    async fn own_games(&self, person: &PersonId) -> Result<Vec<State>, Fault> {
        let is_invited =
            |seat: &Seat| matches!(seat, Seat::Invited(invited) if invited.id == *person);
        let states = self
            .bot
            .store
            .open_states_of(person)
            .await?
            .into_iter()
            .map(|(_, state)| state);
        Ok(states
            .filter(|state| !state.seats.0.iter().any(is_invited) && state.setup.fixture.is_none())
            .collect())
    }
}
