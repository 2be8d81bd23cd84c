//! The computer never leaves a turn untaken, and never outruns a person in free werera.

use werera::games::Side;
use werera::table::{Opening, Table};

use super::{Invariant, Run, Step, Stepped};

pub struct TheComputerKeepsItsPace;

fn actions(table: &Table, side: Side) -> usize {
    let standing = table.history().standing();
    standing.filter(|played| played.side == Some(side)).count()
}

impl Invariant for TheComputerKeepsItsPace {
    fn check(&mut self, run: &Run, stepped: &Stepped) {
        for (id, before) in &stepped.changed {
            let table = &run.tables[id].table;
            let (Some((side, _)), Some(before)) = (table.computer(), before) else {
                continue;
            };
            let own = actions(table, side);
            if own <= actions(&before.table, side) {
                continue;
            }
            run.note("a computer's turn");
            if matches!(table.state().opening, Opening::Free(_)) {
                assert!(own <= (3 * actions(table, !side)).max(1), "#{id} is rushed");
            }
        }
        if matches!(stepped.step, Step::Work | Step::Restart(_)) {
            for table in run.open() {
                let is_its_turn = table
                    .computer()
                    .is_some_and(|(side, _)| table.mover() == Some(side));
                let is_due = table
                    .computer_due()
                    .is_some_and(|due| due <= run.world.now());
                assert!(
                    !is_its_turn && !is_due,
                    "#{} waits for the computer",
                    table.id
                );
            }
        }
    }
}
