-- The last event that was dealt with in each room; empty while the bot has yet to see itself join.
CREATE TABLE matrix_cursors (
    room TEXT PRIMARY KEY,
    event TEXT NOT NULL
);

-- Reactions that were votes, with the control that takes each back. Who reacted is not kept.
CREATE TABLE matrix_reactions (
    room TEXT NOT NULL,
    event TEXT NOT NULL,
    undoing TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (room, event)
);
CREATE INDEX matrix_reactions_by_age ON matrix_reactions (at);
