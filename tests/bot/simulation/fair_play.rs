//! A hostile player, a silent gateway and damaged rows, and what none of them may bring about.

use werera::delivery::{Platform, PlatformError};
use werera::games::Side;
use werera::table::{Abort, Ending, Stage, Table};

use super::{Invariant, Run, Step, Stepped};

/// A player tries on their game whatever a moderator can, from a server of their own.
pub fn cheat(run: &mut Run) -> Option<Step> {
    let table = run.table(|table| table.is_playing())?;
    let (id, side, seats) = (table.id, run.pick(&Side::BOTH), &table.state().seats);
    let player = seats[side].person().or(table.state().host.as_ref())?;
    let rival = seats[!side]
        .person()
        .map_or("nobody", |rival| &rival.id.local);
    let command = run.pick(&[
        format!("board id:{id}"),
        format!("board id:{id}"),
        format!("server end id:{id} void:true"),
        format!("server ban @{rival}"),
        format!("vote resign id:{id}"),
        format!("game close-round id:{id}"),
    ]);
    let lair = format!("own-{}", run.pick(&[1, 2]));
    let who = run.at_home(&table, &player.id).at(&lair).moderator();
    run.types(who, &command)
}

pub fn toggle_silence(run: &mut Run) -> Option<Step> {
    let is_silent = run.world.discord.heard().is_some();
    (run.world.discord.is_up() && (is_silent || run.chance(0.2)))
        .then_some(Step::Silence(!is_silent))
}

/// Adds a row that cannot be read, where the deadline runner or the outbox will meet it first.
pub fn damage_a_row(run: &mut Run) -> Option<Step> {
    let id = -i64::try_from(run.asked.len()).unwrap() - 1;
    let row = run.pick(&[
        format!("tables (id, version, game, by_vote, state, logged, deadline, touched) VALUES ({id}, 1, 'kaseh', 0, '{{', 0, 0, 0)"),
        format!("outbox VALUES ('cart', {id}, 0, 'discord', NULL, '', 1, 1, 0, 0, 0, 0, 0)"),
        format!("outbox VALUES ('sweep', {id}, 0, 'matrix', 'nowhere', '', 1, 1, 0, 0, 0, 0, 0)"),
    ]);
    Some(Step::Damage(format!(
        "INSERT INTO {row} ON CONFLICT DO NOTHING"
    )))
}

/// A game's homes never change, and only their moderators stop it.
pub struct AuthorityStaysAtHome;

impl Invariant for AuthorityStaysAtHome {
    fn check(&mut self, run: &Run, stepped: &Stepped) {
        for (id, before) in &stepped.changed {
            let Some(before) = before
                .as_ref()
                .map(|stored| &stored.table)
                .filter(|table| table.has_begun())
            else {
                continue;
            };
            let (after, state) = (&run.tables[id].table, before.state());
            let homes = |table: &Table| {
                table
                    .state()
                    .homes
                    .0
                    .map(|home| table.state().venues[home].clone())
            };
            for (old, new) in homes(before).iter().zip(homes(after)) {
                assert!(
                    *old == new || (old.server.is_none() && new.is_erased()),
                    "a home of #{id} moved"
                );
            }
            for (venue, ballot) in after.state().ballots.iter().enumerate() {
                assert!(
                    after.is_home(venue) || ballot.turnout() == 0,
                    "strangers vote in #{id}"
                );
            }
            if after.state().venues.len() > state.venues.len() {
                run.note("a card away from home");
            }
            let is_stopped = matches!(
                after.state().stage,
                Stage::Over(Ending::Aborted(Abort::Stopped | Abort::Voided))
            );
            if is_stopped && after.state().stage != state.stage {
                let Step::Ask(request) = &stepped.step else {
                    panic!("#{id} stopped by itself")
                };
                let is_home = homes(before)
                    .iter()
                    .any(|home| home.server.is_some() && home.server == request.place.server);
                assert!(
                    request.member.moderator && is_home,
                    "#{id} was stopped from elsewhere"
                );
            }
        }
    }
}

/// No game is lost on time while its platform is silent, and no card is refused in silence.
pub struct NobodyIsLeftUnaware;

impl Invariant for NobodyIsLeftUnaware {
    fn check(&mut self, run: &Run, stepped: &Stepped) {
        for (id, before) in &stepped.changed {
            let state = run.tables[id].table.state();
            if let (Some(before), Stage::Over(Ending::OutOfTime(side))) = (before, state.stage) {
                let heard = run
                    .chat(state.venues[state.homes[side]].channel.network)
                    .heard();
                let ends = before.table.ends().filter(|_| before.table.is_playing());
                assert!(
                    heard.zip(ends).is_none_or(|(heard, ends)| ends <= heard),
                    "#{id} was judged unheard"
                );
            }
        }
        if !matches!(stepped.step, Step::Work) {
            return;
        }
        for (&(id, venue), card) in &run.cards {
            let table = &run.tables[&id].table;
            let channel = card
                .thread
                .as_ref()
                .unwrap_or(&table.state().venues[venue].channel);
            let failure = run
                .chat(channel.network)
                .scene()
                .broken
                .get(channel)
                .cloned();
            let is_refused = matches!(failure, Some(PlatformError::Rejected(_)))
                && run.chat(channel.network).is_up();
            if is_refused && table.is_playing() && run.first_tries.contains(&(id, venue)) {
                assert!(card.told, "the players of #{id} were not told");
            }
        }
    }
}
