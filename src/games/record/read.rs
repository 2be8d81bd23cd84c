use super::scan::{LONGEST, Scanned, Tag, Word, error_at, scan};
use super::{FEN, GAME, POSITION, RESULT, Record, VARIANT, is_reserved, score};
use crate::games::notation::typed;
use crate::games::{Game, Kind, MoveError, Phrase, Side, decode, excerpt};

/// A refusal, with the number of turns that were read before it.
type ReadError = (usize, Phrase);

impl Record {
    /// Reads a record as people really save them, and checks every turn.
    ///
    /// Without a `Game` or `Variant` tag, it is the first of `kinds` in which all the turns are legal,
    /// default variants before others. A refusal names the line and the move.
    pub fn read(bytes: &[u8], kinds: &[&'static Kind], most_turns: usize) -> Result<Self, Phrase> {
        let scanned = scan(&decode(bytes))?;
        if scanned.words.is_empty() && scanned.tag(GAME).is_none() {
            return Err(Phrase::new("record-empty"));
        }
        let mut furthest: Option<ReadError> = None;
        for (kind, variant) in scanned.candidates(kinds)? {
            match scanned.replay(kind, variant, most_turns) {
                Ok(record) => return Ok(record),
                Err(failure) if furthest.as_ref().is_some_and(|best| best.0 >= failure.0) => {}
                Err(failure) => furthest = Some(failure),
            }
        }
        Err(furthest.map_or_else(|| Phrase::new("record-empty"), |(_, why)| why))
    }
}

impl Scanned {
    fn tag(&self, name: &str) -> Option<&Tag> {
        let mut filled = self
            .tags
            .iter()
            .filter(|tag| !matches!(tag.value.trim(), "" | "?"));
        filled.find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// The games and variants that the tags allow, the likeliest first.
    fn candidates(
        &self,
        kinds: &[&'static Kind],
    ) -> Result<Vec<(&'static Kind, &'static str)>, Phrase> {
        let variants =
            |&kind: &&'static Kind| kind.variants.iter().map(move |&variant| (kind, variant));
        let mut candidates: Vec<_> = kinds.iter().flat_map(variants).collect();
        // Two squares are a placement on Seega's larger boards, and a step in most other games.
        candidates.sort_by_key(|&(kind, variant)| variant != kind.default_variant());
        if let Some(tag) = self.tag(GAME) {
            candidates.retain(|(kind, _)| kind.name.eq_ignore_ascii_case(tag.value.trim()));
            if candidates.is_empty() {
                let names: Vec<_> = kinds.iter().map(|kind| kind.name).collect();
                return Err(error_at("unknown-game", tag.line).with("games", names));
            }
        }
        if let Some(tag) = self.tag(VARIANT) {
            let mut names: Vec<_> = candidates.iter().map(|&(_, variant)| variant).collect();
            candidates.retain(|(kind, variant)| kind.variant(&tag.value) == Ok(variant));
            if candidates.is_empty() {
                names.sort_unstable();
                names.dedup();
                return Err(error_at("unknown-variant", tag.line).with("variants", names));
            }
        }
        // Free play has no move numbers, so a record that opens with one is unlikely to have it.
        if self
            .words
            .first()
            .is_some_and(|word| word.text.starts_with("1."))
        {
            candidates.sort_by_cached_key(|(kind, variant)| {
                (kind.set_up)(variant, None).is_ok_and(|game| game.free_play().is_some())
            });
        }
        Ok(candidates)
    }

    fn replay(
        &self,
        kind: &'static Kind,
        variant: &str,
        most_turns: usize,
    ) -> Result<Record, ReadError> {
        let start = self.tag(POSITION).or_else(|| self.tag(FEN));
        let game = (kind.set_up)(variant, start.map(|tag| tag.value.as_str()));
        let line = start.map_or(1, |tag| tag.line);
        let mut game = game.map_err(|why| (0, error_at("bad-position", line).with("why", why)))?;
        let position = start.map(|_| game.position());
        let mut turns = Vec::new();
        let result = self.play_out(kind, game.as_mut(), &mut turns, most_turns);
        let result = result.map_err(|why| (1 + turns.len(), why))?;
        let others = self.tags.iter().filter(|tag| !is_reserved(&tag.name));
        Ok(Record {
            tags: others
                .map(|tag| (tag.name.clone(), tag.value.clone()))
                .collect(),
            kind,
            variant: variant.to_owned(),
            position,
            turns,
            result,
        })
    }

    /// Plays the words into `game` and `turns`, and gives the result.
    fn play_out(
        &self,
        kind: &Kind,
        game: &mut dyn Game,
        turns: &mut Vec<String>,
        most_turns: usize,
    ) -> Result<Option<Option<Side>>, Phrase> {
        let mut stated = self
            .tag(RESULT)
            .and_then(|tag| Some((read_score(&tag.value)?, tag.line)));
        let mut side = None;
        let mut words = self.words.iter();
        while let Some(&Word { ref text, line }) = words.next() {
            if let Some(result) = read_score(text) {
                if let (Some(_), Some((tagged @ Some(_), _))) = (result, stated)
                    && tagged != result
                {
                    return Err(error_at("two-results", line).with("result", score(tagged)));
                }
                stated = result.map(|_| (result, line)).or(stated);
                match words.next() {
                    Some(extra) => return Err(error_at("second-game", extra.line)),
                    None => break,
                }
            }
            let text = without_heading(kind, text, &mut side);
            if text.starts_with('$') || typed::tidy(text).is_empty() {
                continue;
            }
            if turns.len() >= most_turns {
                return Err(error_at("too-long", line).with("most", most_turns));
            }
            turns.push(play(game, side, text, &mut words).map_err(|misread| {
                let refusal = error_at("bad-move", line).with("turn", turns.len() + 1);
                refusal
                    .with("move", excerpt(text))
                    .with("why", misread.phrase())
            })?);
        }
        let played = game.outcome().map(|outcome| outcome.winner);
        match (played, stated) {
            (Some(_), Some((result @ Some(_), line))) if result != played => {
                Err(error_at("wrong-result", line).with("result", score(played)))
            }
            _ => Ok(played.or(stated.and_then(|(result, _)| result))),
        }
    }
}

/// Takes any move number or `green:` off the front of a word, noting the side.
fn without_heading<'a>(kind: &Kind, word: &'a str, side: &mut Option<Side>) -> &'a str {
    if let Some((name, rest)) = word.split_once(':')
        && let Some((named, _)) = kind
            .sides
            .iter()
            .find(|(_, side)| side.eq_ignore_ascii_case(name))
    {
        *side = Some(named);
        return rest;
    }
    typed::unnumbered(word)
}

/// Plays one word, or joins it to the `later` ones if a space or a wrapped line has split the turn.
fn play(
    game: &mut dyn Game,
    side: Option<Side>,
    word: &str,
    later: &mut std::slice::Iter<Word>,
) -> Result<String, MoveError> {
    let mut text = word.to_owned();
    let joins = |c: char| matches!(c, 'x' | 'X' | '×' | '-' | '–' | ',');
    let goes_on = |text: &str, next: &Word| {
        text.ends_with(|c| c != ',' && joins(c)) || next.text.starts_with(joins)
    };
    while text.len() < LONGEST
        && let Some(next) = later.as_slice().first().filter(|next| goes_on(&text, next))
    {
        text.push_str(&next.text);
        later.next();
    }
    let closes = |closing: &str| typed::bare(closing) == typed::bare(&text);
    let side = side.filter(|_| {
        game.free_play()
            .is_some_and(|free| !closes(free.closing_action()))
    });
    let turn = game.read(side, &text).or_else(|misread| {
        let next = later.next().map_or("", |next| &next.text);
        game.read(side, &format!("{text} {next}"))
            .map_err(|_| misread)
    })?;
    game.play(&turn.canonical)?;
    Ok(turn.canonical)
}

fn read_score(word: &str) -> Option<Option<Option<Side>>> {
    // Tidying turns `½` into digits round a fraction slash.
    match typed::tidy(word).replace('⁄', "/").as_str() {
        "*" => Some(None),
        "1-0" => Some(Some(Some(Side::First))),
        "0-1" => Some(Some(Some(Side::Second))),
        "1/2-1/2" | "1/2" | "0.5-0.5" => Some(Some(None)),
        _ => None,
    }
}
