//! What a table knows of each person, and forgetting it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Abort, Ballot, Ending, PersonId, Proposal, Reckoning, Seat, Stage, Table};
use crate::games::Side;

/// All that one table holds about one person.
#[derive(Debug, Serialize)]
pub struct Involvement {
    started_it: bool,
    plays: Option<&'static str>,
    name: Option<String>,
    team: Option<&'static str>,
    plans: Vec<Vec<String>>,
    suggestions: Vec<String>,
    votes: Vec<String>,
    proposals: Vec<Proposal>,
    moves_credited: u32,
    follows: bool,
}

impl Table {
    /// Everybody whom the table names, and whether it is one of their own games.
    pub fn people(&self) -> BTreeMap<PersonId, bool> {
        let state = &self.state;
        let suggestions = state.ballots.iter().flat_map(Ballot::suggestions);
        let named = (suggestions.filter_map(|each| each.author.as_ref()))
            .chain(&state.adviser)
            .chain(&state.followers)
            .chain(state.credits.iter().map(|(person, _)| person));
        let crowds = state.seats.0.iter().filter_map(Seat::crowd);
        let others = (named.map(|person| &person.id))
            .chain(state.ballots.iter().flat_map(Ballot::voters))
            .chain(crowds.flat_map(|crowd| &crowd.members));
        let own = state
            .seats
            .0
            .iter()
            .filter_map(Seat::person)
            .chain(&state.host);
        let others = others.map(|id| (id.clone(), false));
        others
            .chain(own.map(|person| (person.id.clone(), true)))
            .collect()
    }

    /// What the table holds about a person.
    pub fn involvement(&self, person: &PersonId) -> Involvement {
        let state = &self.state;
        let side = self.side_of(person);
        let credit = state.credits.iter().find(|(each, _)| each.id == *person);
        let seated = side.and_then(|side| state.seats[side].person());
        let suggestions = state.ballots.iter().flat_map(Ballot::suggestions);
        let own =
            suggestions.filter(|each| each.author.as_ref().is_some_and(|by| by.id == *person));
        let votes = state
            .ballots
            .iter()
            .flat_map(|ballot| Side::BOTH.map(|side| ballot.vote_of(person, side)));
        Involvement {
            started_it: self.is_hosted_by(person),
            plays: side.map(|side| self.kind().sides[side]),
            name: seated
                .or(credit.map(|(each, _)| each))
                .map(|each| each.name.clone()),
            team: self.team_of(person).map(|side| self.kind().sides[side]),
            plans: side
                .map(|side| state.plans[side].clone())
                .unwrap_or_default(),
            suggestions: own.map(|each| each.label.clone()).collect(),
            votes: votes.flatten().map(|each| each.label.clone()).collect(),
            proposals: state
                .ballots
                .iter()
                .filter_map(|ballot| ballot.proposal_of(person))
                .collect(),
            moves_credited: credit.map_or(0, |&(_, count)| count),
            follows: state.followers.iter().any(|each| each.id == *person),
        }
    }

    /// Ends a person's game, and takes them out of everything.
    pub fn forget(&mut self, person: &PersonId) {
        let side = self.side_of(person);
        match (self.state.stage, side) {
            (Stage::Challenge, _) if self.belongs_to(person) => {
                self.finish(Ending::Aborted(Abort::Cancelled));
            }
            (Stage::Playing, Some(side)) => self.forfeit(side),
            (Stage::Playing, None) => self.announce_tally(),
            _ => {}
        }
        let hosted = self.is_hosted_by(person).then_some(0);
        let home = side.map(|side| self.state.homes[side]).or(hosted);
        let state = &mut self.state;
        if let Some(venue) = home.and_then(|home| state.venues.get_mut(home))
            && venue.server.is_none()
        {
            venue.channel.local.clear();
        }
        if let Some(side) = side {
            state.seats[side] = Seat::Anonymous;
            state.seen[side] = None;
            if let Some(Reckoning::Rated(gains)) = &mut state.reckoning {
                gains[side] = None;
            }
        }
        for seat in &mut state.seats.0 {
            if let Seat::Crowd(crowd) = seat {
                crowd.members.retain(|member| member != person);
            }
        }
        state
            .ballots
            .iter_mut()
            .for_each(|ballot| ballot.forget(person));
        state.host.take_if(|host| host.id == *person);
        state.adviser.take_if(|adviser| adviser.id == *person);
        state.followers.retain(|each| each.id != *person);
        state.credits.retain(|(each, _)| each.id != *person);
    }
}
