//! The honour that a win earns.

use crate::games::Side;
use crate::table::{Ending, HonourAward, Stage, Table};

/// Who earns honour if this game is rated, and how much. A win that ends werera earns none.
pub fn honour_earned(table: &Table) -> Option<(Side, i64)> {
    let outcome = table.game().outcome()?;
    let last = table.history().standing().next_back()?;
    let is_earned = table.state().stage == Stage::Over(Ending::Rules) && !last.in_werera;
    let points = outcome.honour?.points.into();
    is_earned.then_some((outcome.winner?, points))
}

/// The honour that has been won in a server, as it concerns one person.
#[derive(Clone, Copy, Debug)]
pub struct HonourStandings {
    /// All of theirs.
    pub total: i64,
    /// The most that one win of theirs earned.
    pub own_best: Option<i64>,
    /// The most that anybody's earned.
    pub record: Option<i64>,
}

impl HonourStandings {
    /// What it means for them to win this much more.
    pub fn award(self, points: i64) -> HonourAward {
        HonourAward {
            points,
            total: self.total + points,
            is_record: self.record.is_some_and(|record| points > record),
            is_own_best: self.own_best.is_some_and(|best| points > best),
        }
    }
}
