//! A table's board: as a picture, as letters and in words.

use super::args::joined;
use super::diagram::result_caption;
use super::last_move;
use super::{ButtonAction, Figure, Message, Picture, Viewer, status, tally, text_board};
use crate::catalog::Entry;
use crate::games::{Game, Kind, Phrase, Side, Square};
use crate::picture::{Scene, Trace};
use crate::table::{Ballot, Stage, Table};

/// What a table's picture shows.
pub(super) fn scene(table: &Table, ballot: Option<&Ballot>) -> Scene {
    let (kind, movers) = (table.kind(), table.movers());
    let caption = match (table.state().stage, table.result(), movers.as_slice()) {
        (_, Some(winner), _) => result_caption(kind, winner),
        (Stage::Over(_), None, _) => Phrase::new("caption-aborted"),
        (_, None, []) => Phrase::new("caption-challenge"),
        (_, None, &[side]) => Phrase::new("caption-to-move").with("side", kind.side_name(side)),
        (_, None, _) => Phrase::new("caption-free-play"),
    };
    let threats = Side::BOTH
        .into_iter()
        .flat_map(|side| status::threats(table, side));
    Scene {
        to_act: movers,
        suggestions: ballot
            .map(|ballot| tally::marks(table, ballot))
            .unwrap_or_default(),
        threats: threats.map(|threat| Trace::from(&threat.turn)).collect(),
        ..Scene::of(table.game(), caption)
    }
}

impl Picture {
    /// A scene from `game`, with the position in words as its alt text.
    pub fn of(entry: &'static Entry, game: &dyn Game, scene: Scene) -> Self {
        let title = Phrase::new("alt-text").with("game", entry.kind.phrase("title"));
        let title = title.with("caption", scene.caption.clone());

        Self {
            figure: Figure::Board(entry, Box::new(scene)),
            alt: [vec![title], in_words(entry.kind, game)].concat(),
        }
    }
}

/// Where each side's pieces stand, a line a side.
pub(super) fn in_words(kind: &Kind, game: &dyn Game) -> Vec<Phrase> {
    let mut stacks = game.board().stacks;
    stacks.sort_by_key(|stack| stack.square);
    let line = |side: Side| {
        let mut groups: Vec<(Phrase, Vec<Square>)> = Vec::new();
        let own = stacks.iter().filter(|stack| stack.top.side == side);
        for (piece, square) in
            own.filter_map(|stack| Some((game.describe(stack.square)?, stack.square)))
        {
            match groups.iter_mut().find(|(each, _)| *each == piece) {
                Some((_, squares)) => squares.push(square),
                None => groups.push((piece, vec![square])),
            }
        }
        let line = Phrase::new(if groups.is_empty() {
            "words-none"
        } else {
            "words-side"
        });
        let group = |(piece, squares)| {
            Phrase::new("words-group")
                .with("piece", piece)
                .with("squares", squares)
        };
        let groups = joined(groups.into_iter().map(group), "list-semicolon");
        line.with("side", kind.side_name(side))
            .with("groups", groups)
    };
    Side::BOTH.map(line).into()
}

fn without_picture(table: &Table, viewer: &Viewer, board: Vec<Phrase>) -> Message {
    let mut phrases = vec![status::heading(table)];
    phrases.extend(board);
    if table.has_begun() {
        phrases.extend(status::players(table));
        phrases.extend(last_move::last_move(table));
        phrases.extend(status::state_of_play(table, viewer.has_a_vote(table)));
        let ballot = viewer.ballot(table).into_iter();
        phrases.extend(ballot.flat_map(|ballot| tally::lines(table, ballot, true)));
    }
    phrases.push(Phrase::new("code").with("text", table.game().position()));
    Message::from_iter(phrases)
        .with_buttons(table.is_playing().then(|| ButtonAction::Pad.button(table)))
}

/// The board in letters, ending with the position string.
pub fn board_in_text(table: &Table, viewer: &Viewer) -> Message {
    let letters = text_board(&table.game().board(), viewer.bottom(table));
    let block = Phrase::new("block").with("text", letters);
    without_picture(table, viewer, vec![block, table.kind().phrase("legend")])
}

/// The board in words, ending with the position string.
pub fn board_in_words(table: &Table, viewer: &Viewer) -> Message {
    without_picture(table, viewer, in_words(table.kind(), table.game()))
}

/// The picture, with the second side at the bottom.
pub fn flipped_board(table: &Table, viewer: &Viewer) -> Message {
    let ballot = viewer
        .actor
        .venue
        .and_then(|venue| table.public_ballot(venue));
    let scene = Scene {
        bottom: Side::Second,
        ..scene(table, ballot)
    };
    Message {
        picture: Some(Picture::of(table.entry(), table.game(), scene)),
        ..Message::from_iter(
            [status::heading(table)]
                .into_iter()
                .chain(last_move::last_move(table)),
        )
    }
}
