/// One small board of a game's lesson, which asks for one turn.
///
/// Its words are the game's messages `drill-NAME`, `drill-NAME-rule`, `drill-NAME-task` and
/// `drill-NAME-done`.
#[derive(Debug)]
pub struct Drill {
    /// The name by which its words are found.
    pub name: &'static str,
    /// The variant, unless it is the default.
    pub variant: Option<&'static str>,
    /// The position, unless it is the usual start.
    pub position: Option<&'static str>,
    /// Canonical turns that are played before the board is shown.
    pub before: &'static [&'static str],
    /// The canonical turn that it asks for.
    pub answer: &'static str,
    /// What else will do.
    pub accepted: AcceptedTurns,
}

/// Which turns solve an exercise besides its own answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AcceptedTurns {
    /// No others.
    None,
    /// Any that touches this square.
    Touching(&'static str),
    /// Any that does not end the game.
    PlayingOn,
}

impl Drill {
    /// A board at the usual start.
    pub(super) const fn opening(name: &'static str, answer: &'static str) -> Self {
        Self {
            name,
            variant: None,
            position: None,
            before: &[],
            answer,
            accepted: AcceptedTurns::None,
        }
    }

    /// A board at a set position.
    pub(super) const fn at(
        name: &'static str,
        position: &'static str,
        answer: &'static str,
    ) -> Self {
        Self {
            position: Some(position),
            ..Self::opening(name, answer)
        }
    }

    pub(super) const fn after(self, before: &'static [&'static str]) -> Self {
        Self { before, ..self }
    }

    pub(super) const fn or(self, accepted: AcceptedTurns) -> Self {
        Self { accepted, ..self }
    }

    pub(super) const fn under(self, variant: &'static str) -> Self {
        Self {
            variant: Some(variant),
            ..self
        }
    }
}
