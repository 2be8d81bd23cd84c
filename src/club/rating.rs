//! Glicko-2, with each game as a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use crate::games::Side;
use crate::table::{Span, Strength};

/// How many games between the same two people are rated in any [`PAIR_DAY`].
pub const RATED_A_DAY: usize = 3;
/// The stretch of time over which a pair's games are counted.
pub const PAIR_DAY: Span = Span::days(1);
/// A rating is provisional while its deviation is above this.
const PROVISIONAL: f64 = 110.0;
/// Each of these without a game is an empty rating period.
const IDLE_PERIOD: Span = Span::days(7);

/// How a game went for one player. Its number is in half points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Score {
    /// They lost.
    Loss = 0,
    /// They drew.
    Draw = 1,
    /// They won.
    Win = 2,
}

impl Score {
    /// One side's score in a game with this winner, or with none.
    pub fn of(side: Side, winner: Option<Side>) -> Self {
        match winner {
            None => Self::Draw,
            Some(winner) if winner == side => Self::Win,
            Some(_) => Self::Loss,
        }
    }
}

/// How strong somebody is at one game in one server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The best guess.
    pub value: f64,
    /// How far out that may be.
    pub deviation: f64,
    /// How erratic their results are.
    pub volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Glicko2Rating::new().into()
    }
}

impl Rating {
    /// The rating after a period with these games, each against an opponent's rating.
    #[must_use]
    pub fn after(self, games: &[(Self, Score)]) -> Self {
        let game = |&(opponent, score): &(Self, Score)| {
            let outcome = match score {
                Score::Loss => Outcomes::LOSS,
                Score::Draw => Outcomes::DRAW,
                Score::Win => Outcomes::WIN,
            };
            (opponent.into(), outcome)
        };
        let games: Vec<_> = games.iter().map(game).collect();
        glicko2_rating_period(&self.into(), &games, &Glicko2Config::new()).into()
    }

    /// The rating after this long without a game, which is less certain.
    #[must_use]
    pub fn rested(self, idle: Span) -> Self {
        let periods = 0..idle.0 / IDLE_PERIOD.0;
        let rested = periods.fold(self.into(), |rating, _| decay_deviation(&rating));
        rested.into()
    }

    /// The rating as people are shown it.
    pub fn strength(self) -> Strength {
        Strength {
            points: self.value.round() as i64,
            is_provisional: self.deviation > PROVISIONAL,
        }
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(theirs: Glicko2Rating) -> Self {
        Self {
            value: theirs.rating,
            deviation: theirs.deviation,
            volatility: theirs.volatility,
        }
    }
}

impl From<Rating> for Glicko2Rating {
    fn from(ours: Rating) -> Self {
        (ours.value, ours.deviation, ours.volatility).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(value: f64, deviation: f64) -> Rating {
        Rating {
            value,
            deviation,
            ..Rating::default()
        }
    }

    #[test]
    fn glickmans_worked_example_comes_out() {
        let after = rating(1500.0, 200.0).after(&[
            (rating(1400.0, 30.0), Score::Win),
            (rating(1550.0, 100.0), Score::Loss),
            (rating(1700.0, 300.0), Score::Loss),
        ]);
        assert!((after.value - 1464.05).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.02, "{after:?}");
    }

    #[test]
    fn a_rating_settles_with_play_and_unsettles_with_years_of_rest() {
        let draw = |rating: &Rating| Some(rating.after(&[(*rating, Score::Draw)]));
        let mut career = std::iter::successors(Some(Rating::default()), draw).take(30);
        let settled = career.find(|rating| !rating.strength().is_provisional);
        let settled = settled.unwrap();
        assert_eq!(settled.rested(Span::days(6)), settled);
        let rested = settled.rested(Span::days(730)).strength();
        assert_eq!((rested.points, rested.is_provisional), (1500, true));
    }
}
