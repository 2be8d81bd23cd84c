//! Rating a game in the transaction that ends it, and taking that back when it is voided.

use crate::club::{self, Merit, PAIR_DAY, RATED_A_DAY, Score};
use crate::games::{BySide, Side};
use crate::store::{Result, Transaction};
use crate::table::{Gain, Reckoning, Table, Unrated};

/// Works out and writes what a game that has just ended, or been voided, counts for.
pub(super) async fn reckon(transaction: &mut Transaction, table: &mut Table) -> Result<()> {
    let state = table.state();
    let reckoning = match (table.result(), &state.reckoning, &state.origin) {
        (Some(winner), ..) => Some(rate(transaction, table, winner).await?),
        (None, Some(Reckoning::Rated(_)), Some(server)) => {
            transaction
                .ledger(server, table)
                .await?
                .strike_out()
                .await?;
            None
        }
        (None, ..) => None,
    };
    table.reckon(reckoning);
    Ok(())
}

async fn rate(
    transaction: &mut Transaction,
    table: &Table,
    winner: Option<Side>,
) -> Result<Reckoning> {
    let state = table.state();
    let seated = Side::BOTH.map(|side| state.seats[side].person());
    let (None, Some(server), [Some(first), Some(second)]) =
        (table.unrated(), &state.origin, seated)
    else {
        let why = table.unrated().unwrap_or(Unrated::NotBetweenPeople);
        return Ok(Reckoning::Unrated(why));
    };
    let mut ledger = transaction.ledger(server, table).await?;
    let today = ledger.games_between([&first.id, &second.id], table.now() - PAIR_DAY);
    if today.await? >= RATED_A_DAY {
        return Ok(Reckoning::Unrated(Unrated::TooOften));
    }
    let before = BySide([
        ledger.rating(&first.id).await?,
        ledger.rating(&second.id).await?,
    ]);
    let mut gains = BySide([None; 2]);
    for (side, person) in [(Side::First, first), (Side::Second, second)] {
        let score = Score::of(side, winner);
        let after = before[side].after(&[(before[!side], score)]);
        ledger.rate(person, score, [before[side], after]).await?;
        let mut laurel = None;
        if let Some((_, points)) = club::honour_earned(table).filter(|&(by, _)| by == side) {
            laurel = Some(ledger.laurels(&person.id).await?.crown(points));
            ledger.award(person, Merit::Honour, points).await?;
        }
        gains[side] = Some(Gain {
            rating: after.strength(),
            change: after.strength().points - before[side].strength().points,
            laurel,
        });
    }
    for (adviser, moves) in &state.credits {
        ledger
            .award(adviser, Merit::Advice, (*moves).into())
            .await?;
    }
    Ok(Reckoning::Rated(gains))
}
