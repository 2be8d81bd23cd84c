//! What is legal, as steps that the page follows without knowing any rules.

use serde::Serialize;

use super::Sketch;
use super::board::StackView;
use crate::catalog::Entry;
use crate::games::{Game, MoveError, Next, Partial, Phrase, Side, Square, Step, Turn};
use crate::view::Language;

/// One moment in the making of a turn.
#[derive(Debug, Serialize)]
pub struct Node {
    prompt: String,
    next: Vec<Branch>,
    /// Whether the turn may end here.
    stops: bool,
    /// The board, once the turn has changed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    stacks: Option<Vec<StackView>>,
}

/// A step that may follow.
#[derive(Debug, Serialize)]
struct Branch {
    step: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    captures: bool,
    /// The label of a step that is no square.
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<String>,
    /// Where a step that picks a piece up leads. The page asks about any other.
    #[serde(skip_serializing_if = "Option::is_none")]
    node: Option<Node>,
}

impl Node {
    fn of(partial: &Partial, language: Language, ahead: &dyn Fn(Step) -> Option<Self>) -> Self {
        let branch = |next: &Next| Branch {
            step: match next.step {
                Step::At(square) => square.to_string(),
                Step::Choose(letter) => letter.to_string(),
            },
            captures: next.captures,
            words: matches!(next.step, Step::Choose(_)).then(|| language.plain(&next.words)),
            node: ahead(next.step),
        };
        Self {
            prompt: language.plain(&partial.prompt),
            next: partial.next.iter().map(branch).collect(),
            stops: !partial.turns.is_empty(),
            stacks: None,
        }
    }

    /// A turn's start, with each piece's destinations, so that picking one up needs no answer.
    pub(super) fn root(game: &dyn Game, side: Side, language: Language) -> Option<Self> {
        let start = game.walk(side, &[])?;
        let pick_up = |step: Step| match step {
            Step::At(square) if start.board.at(square).is_some() => {
                Some(Self::of(&game.walk(side, &[step])?, language, &|_| None))
            }
            _ => None,
        };
        Some(Self::of(&start, language, &pick_up))
    }
}

/// A step as the page writes it.
pub fn read_step(text: &str) -> Option<Step> {
    match *text.chars().take(3).collect::<Vec<_>>() {
        [letter @ 'j'..='z'] => Some(Step::Choose(letter)),
        [letter, digit] => Square::named(letter, digit).map(Step::At),
        _ => None,
    }
}

/// Where some steps lead.
pub enum Walked {
    /// To a choice.
    Unfinished(Node),
    /// To the end of a turn, or in werera of a few actions.
    Finished(Vec<Turn>),
    /// Nowhere, for this reason.
    Illegal(Phrase),
}

/// Follows steps. With `stops`, a turn that could go on ends.
pub fn walk(
    sketch: &mut Sketch,
    entry: &'static Entry,
    game: &dyn Game,
    side: Side,
    steps: &[Step],
    stops: bool,
) -> Walked {
    let Some(partial) = game.walk(side, steps) else {
        let square = |step: &Step| match step {
            Step::At(square) => Some(square.to_string()),
            Step::Choose(_) => None,
        };
        let squares: Vec<_> = steps.iter().filter_map(square).collect();
        return Walked::Illegal(match game.read(Some(side), &squares.join("-")) {
            Err(MoveError::Illegal { why, .. }) => why,
            _ => Phrase::new("live-illegal"),
        });
    };
    if !partial.turns.is_empty() && (stops || partial.next.is_empty()) {
        return Walked::Finished(partial.turns);
    }
    let node = Node::of(&partial, sketch.language, &|_| None);
    let stacks =
        (partial.board != game.board()).then(|| sketch.stacks(entry, &partial.board, game));
    Walked::Unfinished(Node { stacks, ..node })
}
