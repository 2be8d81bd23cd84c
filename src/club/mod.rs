//! A server's competition: ratings, honour, leaderboards and tournaments.

mod honour;
mod rating;
mod records;
mod tournament;

pub use honour::{HonourStandings, honour_earned};
pub use rating::{PAIR_DAY, RATED_A_DAY, Rating, Score};
pub use records::{Form, Merit, Profile, Ranked, RatedGame};
pub use tournament::{
    Entrant, Format, Meeting, Phase, Placing, Tie, Tournament, TournamentRefusal, Verdict,
};
