//! Working out which game a record is of.

use super::scan::{Scanned, error_at, scan};
use super::{FEN, GAME, Record, VARIANT, foreign};
use crate::games::{Kind, Phrase, decode, excerpt};

type Candidate = (&'static Kind, &'static str);

impl Record {
    /// Reads a record as people really save them, and checks every turn.
    ///
    /// Unless its tags name the game, it has to be legal in just one of `kinds`. Its variant is the
    /// first that fits, the default before others. A refusal names the line and the move.
    pub fn read(bytes: &[u8], kinds: &[&'static Kind], most_turns: usize) -> Result<Self, Phrase> {
        let scanned = scan(&decode(bytes))?;
        if scanned.words.is_empty() && scanned.tag(GAME).is_none() {
            return Err(Phrase::new("record-empty"));
        }
        let is_named = scanned.named(kinds).is_some();
        let titles = |kinds: &[&Kind]| {
            kinds
                .iter()
                .map(|kind| kind.phrase("title"))
                .collect::<Vec<_>>()
        };
        let foreign = || {
            let other = foreign::looks_like(&scanned).filter(|_| !is_named)?;
            Some(
                Phrase::new("record-foreign")
                    .with("other", other)
                    .with("games", titles(kinds)),
            )
        };
        if kinds.len() > 1
            && scanned.tag(FEN).is_none()
            && foreign::is_surely_chess(&scanned)
            && let Some(why) = foreign()
        {
            return Err(why);
        }
        let mut readings: Vec<Self> = Vec::new();
        let mut furthest: Option<(usize, &Kind, Phrase)> = None;
        for (kind, variant) in scanned
            .candidates(kinds)
            .map_err(|why| foreign().unwrap_or(why))?
        {
            if readings
                .iter()
                .any(|reading| reading.kind.name == kind.name)
            {
                continue;
            }
            match scanned.replay(kind, variant, most_turns) {
                Ok(record) => readings.push(record),
                Err((turn, _)) if furthest.as_ref().is_some_and(|best| best.0 >= turn) => {}
                Err((turn, why)) => furthest = Some((turn, kind, why)),
            }
        }
        if readings.iter().any(|reading| scanned.spells(reading)) {
            readings.retain(|reading| scanned.spells(reading));
        }
        if let [first, _, ..] = readings.as_slice() {
            let kinds: Vec<_> = readings.iter().map(|reading| reading.kind).collect();
            return Err(Phrase::new("record-which-game")
                .with("games", titles(&kinds))
                .with("name", first.kind.name));
        }
        readings.pop().ok_or_else(|| match furthest {
            Some((.., why)) if is_named => why,
            _ if let Some(foreign) = foreign() => foreign,
            Some((1, ..))
                if kinds.len() > 1
                    && let Some(word) = scanned.first_move() =>
            {
                error_at("no-game", word.line)
                    .with("word", excerpt(&word.text))
                    .with("games", titles(kinds))
            }
            Some((_, kind, why)) => Phrase::new("record-read-as")
                .with("game", kind.phrase("title"))
                .with("why", why),
            None => Phrase::new("record-empty"),
        })
    }
}

impl Scanned {
    /// The game that a tag names. Chess programs have only `Variant` to name it in.
    fn named(&self, kinds: &[&'static Kind]) -> Option<&'static Kind> {
        let tag = self.tag(GAME).or_else(|| self.tag(VARIANT))?;
        kinds
            .iter()
            .copied()
            .find(|kind| kind.name.eq_ignore_ascii_case(tag.value.trim()))
    }

    /// Whether every turn is written just as that game's own records have it: `g3-h4` is a step,
    /// though it would be understood as two stones placed.
    fn spells(&self, reading: &Record) -> bool {
        let mut words = self.words.iter();
        (reading.turns.iter()).all(|turn| words.any(|word| word.text.ends_with(turn)))
    }

    /// The games and variants that the tags allow, the likeliest first.
    fn candidates(&self, kinds: &[&'static Kind]) -> Result<Vec<Candidate>, Phrase> {
        let kinds = match (self.named(kinds), self.tag(GAME)) {
            (Some(kind), _) => vec![kind],
            (None, None) => kinds.to_vec(),
            (None, Some(tag)) => {
                let names: Vec<_> = kinds.iter().map(|kind| kind.name).collect();
                return Err(error_at("unknown-game", tag.line).with("games", names));
            }
        };
        let variants =
            |&kind: &&'static Kind| kind.variants.iter().map(move |&variant| (kind, variant));
        let mut candidates: Vec<_> = kinds.iter().flat_map(variants).collect();
        // Two squares are a placement on Seega's larger boards, and a step in most other games.
        candidates.sort_by_key(|&(kind, variant)| variant != kind.default_variant());
        let is_a_game = |value: &str| {
            kinds
                .iter()
                .any(|kind| kind.name.eq_ignore_ascii_case(value.trim()))
        };
        if let Some(tag) = self.tag(VARIANT).filter(|tag| !is_a_game(&tag.value)) {
            let mut names: Vec<_> = candidates.iter().map(|&(_, variant)| variant).collect();
            candidates.retain(|(kind, variant)| kind.variant(&tag.value) == Ok(variant));
            if candidates.is_empty() {
                names.sort_unstable();
                names.dedup();
                return Err(error_at("unknown-variant", tag.line).with("variants", names));
            }
        } else {
            // With other pieces a faulty record, or one of chess, could pass for a different game.
            candidates.retain(|(kind, variant)| {
                let start = (kind.set_up)(variant, None).map(|game| game.board());
                start.is_ok_and(|board| !board.is_modern())
            });
        }
        // Free play has no move numbers, so a record that opens with one is unlikely to have it.
        if self.is_numbered() {
            candidates.sort_by_cached_key(|(kind, variant)| {
                (kind.set_up)(variant, None).is_ok_and(|game| game.free_play().is_some())
            });
        }
        Ok(candidates)
    }
}
