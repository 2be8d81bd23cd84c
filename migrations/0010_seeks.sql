-- People who are waiting for an opponent, and where each asked. `due` is when to look at it again.
CREATE TABLE seeks (
    person TEXT NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    clock TEXT NOT NULL,
    name TEXT NOT NULL,
    channel TEXT NOT NULL,
    server TEXT,
    threaded BIGINT NOT NULL,
    reach BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    since BIGINT NOT NULL,
    lapses BIGINT NOT NULL,
    live BIGINT NOT NULL,
    due BIGINT NOT NULL,
    PRIMARY KEY (person, game, variant, clock)
);
CREATE INDEX seeks_by_terms ON seeks (game, variant, clock, rating);
CREATE INDEX seeks_by_due ON seeks (due);

-- When two seekers were last paired, once each way round.
CREATE TABLE pairings (
    person TEXT NOT NULL,
    paired_person TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (person, paired_person)
);

-- The games against strangers that people have walked away from.
CREATE TABLE desertions (
    person TEXT NOT NULL,
    at BIGINT NOT NULL
);
CREATE INDEX desertions_by_person ON desertions (person, at);

-- The server of a challenge that anyone may accept.
ALTER TABLE tables ADD COLUMN offered_in TEXT;
CREATE INDEX tables_by_offered_in ON tables (offered_in) WHERE offered_in IS NOT NULL;
