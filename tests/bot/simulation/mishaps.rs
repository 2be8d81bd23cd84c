//! Actors who are nobody: time, crashes, outages and failed deliveries.

use std::time::Duration;

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use werera::delivery::PlatformError;
use werera::table::{Span, Table};

use super::run::NETWORKS;
use super::{Run, Step};

/// Delivers a request again: one of the last few as after a reconnection, or any at all.
pub fn repeat(run: &mut Run) -> Option<Step> {
    let reach = run.pick(&[1, 5, usize::MAX]);
    let (request, _) = run.asked.iter().rev().take(reach).choose(&mut run.dice)?;
    Some(Step::Ask(Box::new(request.clone())))
}

/// Mostly seconds, so that games are played; now and then days, so that they are lost.
fn any_span(run: &mut Run) -> Span {
    let scales = [
        (70, Span::seconds(15)),
        (20, Span::minutes(8)),
        (8, Span::hours(14)),
        (2, Span::days(4)),
    ];
    let (_, longest) = scales
        .choose_weighted(&mut run.dice, |(weight, _)| *weight)
        .unwrap();
    Span(run.dice.random_range(1..=longest.0))
}

pub fn pass_time(run: &mut Run) -> Option<Step> {
    Some(Step::Pass(any_span(run)))
}

/// Goes to the next deadline or a slow game's, or to the millisecond before it.
pub fn reach_a_deadline(run: &mut Run) -> Option<Step> {
    let is_slow = |table: &Table| {
        table.mover().is_some() && !table.is_by_vote() && table.state().setup.clock.is_slow()
    };
    let deadline = match run.table(is_slow).filter(|_| run.chance(0.5)) {
        Some(table) => run.deadlines.get(&table.id),
        None => run.deadlines.values().min(),
    };
    let left = *deadline? - run.world.now() - Span(run.pick(&[0, 0, 1]));
    (left > Span::ZERO).then_some(Step::Pass(left))
}

pub fn restart(run: &mut Run) -> Option<Step> {
    let long = Span::days(run.pick(&[0, 0, 4]));
    Some(Step::Restart(any_span(run) + long))
}

pub fn toggle_outage(run: &mut Run) -> Option<Step> {
    if run.world.discord.scene().silent_since.is_some() {
        return None;
    }
    let down = NETWORKS
        .into_iter()
        .find(|&each| run.chat(each).scene().is_down);
    let network = down.or_else(|| run.chance(0.3).then(|| run.pick(&NETWORKS)))?;
    run.chat(network).scene().is_down = down.is_none();
    Some(Step::Meddle(format!(
        "{network:?} is down: {}",
        down.is_none()
    )))
}

pub fn spoil_delivery(run: &mut Run) -> Option<Step> {
    let (channel, message) = run
        .cards
        .values()
        .rev()
        .take(10)
        .choose(&mut run.dice)?
        .posted
        .clone()?;
    let failure = run.pick(&[
        PlatformError::Later(Duration::from_secs(4)),
        PlatformError::Unreachable("502".to_owned()),
        PlatformError::ChannelGone,
        PlatformError::Forbidden,
        PlatformError::Rejected("400".to_owned()),
    ]);
    let (kind, name) = (run.dice.random_range(0..12), run.anybody().name);
    let mut scene = run.chat(channel.network).scene();
    let what = match kind {
        0..3 => {
            scene.broken.insert(channel.clone(), failure.clone());
            failure.to_string()
        }
        3 => {
            let direct = werera::table::Id::new(channel.network, format!("direct-{name}"));
            scene.broken.insert(direct, PlatformError::Forbidden);
            format!("{name} takes no direct messages")
        }
        4 => {
            scene.messages[message.parse::<usize>().unwrap()].is_deleted = true;
            format!("message {message} is deleted")
        }
        5 => {
            scene.buried.insert(message.clone());
            format!("message {message} is buried")
        }
        6 => {
            scene.loses_answers = true;
            "posts land, but time out".to_owned()
        }
        _ => {
            scene.broken.clear();
            scene.loses_answers = false;
            "the platform is mended".to_owned()
        }
    };
    Some(Step::Meddle(format!("{channel}: {what}")))
}
