//! Actors who advise players, and vote in crowds.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::players::any_turn;
use super::{Run, Step};

pub fn vote(run: &mut Run) -> Option<Step> {
    let in_a_crowd = run.chance(0.7);
    let table = run.table(|table| table.is_playing() && table.round().is_some() == in_a_crowd)?;
    let (id, state) = (table.id, table.state());
    let side = *table.movers().choose(&mut run.dice)?;
    let mut who = run.somebody_in(&state.venues[state.homes[side]].channel);
    if let Some(crowd) = state.seats[side].crowd().filter(|_| table.has_teams()) {
        match crowd.members.choose(&mut run.dice) {
            Some(member) => who.name = member.local.clone(),
            None => {
                return run.types(
                    who,
                    &format!("join id:{id} side:{}", table.kind().sides[side]),
                );
            }
        }
    }
    let choice = match run.dice.random_range(0..12) {
        0..3 => run.pick(&["1", "2"]).to_owned(),
        3 => run.pick(&["draw", "resign", "ready"]).to_owned(),
        _ => any_turn(run, table.game(), side)?.label,
    };
    run.types(who, &format!("vote {choice} id:{id}"))
}

pub fn join(run: &mut Run) -> Option<Step> {
    let table = run.table(|table| table.is_by_vote())?;
    let venue = run.pick(&table.state().venues);
    let (who, command) = (
        run.somebody_in(&venue.channel),
        run.pick(&["join", "follow"]),
    );
    run.types(who, &format!("{command} id:{}", table.id))
}
