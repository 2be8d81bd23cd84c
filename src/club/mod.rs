//! A server's competition: ratings, honour, leaderboards and tournaments.

mod honour;
mod rating;
mod records;
mod tournament;

pub use honour::{Laurels, honour_earned};
pub use rating::{PAIR_DAY, RATED_A_DAY, Rating, Score};
pub use records::{Form, Merit, Profile, Ranked, RatedGame};
pub use tournament::{
    Entrant, Format, Meeting, Objection, Phase, Placing, Tie, Tournament, Verdict,
};
