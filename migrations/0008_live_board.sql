-- The live board's links, signed-in browsers and watch-only links. A secret is stored as its hash.
CREATE TABLE passes (
    hash TEXT NOT NULL,
    -- The game that was asked for, or 0.
    table_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    person TEXT NOT NULL,
    name TEXT NOT NULL,
    -- The channel in which it was asked for, and the person's roles there, as JSON.
    standing TEXT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (hash, table_id)
);
CREATE INDEX passes_by_person ON passes (person);
CREATE INDEX passes_by_expiry ON passes (expires);
