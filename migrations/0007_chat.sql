-- Who reacted, until the reaction is removed, so that their other reaction can take over the vote.
ALTER TABLE matrix_reactions ADD COLUMN person TEXT;
CREATE INDEX matrix_reactions_by_person ON matrix_reactions (person, room) WHERE person IS NOT NULL;

-- Commands that were not carried out, and are tried again if they are edited.
CREATE TABLE matrix_refusals (
    event TEXT PRIMARY KEY,
    at BIGINT NOT NULL
);

-- The people whom the bot has invited to a direct room, which it does once.
CREATE TABLE matrix_invitations (
    person TEXT PRIMARY KEY
);

-- The werera moves that each person has kept, to play with one tap.
CREATE TABLE formations (
    person TEXT NOT NULL,
    game TEXT NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (person, game)
);
