-- Whether a game has to wait for its players after an outage.
ALTER TABLE tables ADD COLUMN live BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tables_live ON tables (id) WHERE live = 1;

-- What forgotten people had used of their limits, under a digest of their id.
CREATE TABLE spent (
    pseudonym TEXT NOT NULL,
    kind TEXT NOT NULL,
    since BIGINT NOT NULL,
    until BIGINT NOT NULL,
    expires BIGINT NOT NULL
);
CREATE INDEX spent_by_pseudonym ON spent (pseudonym, kind);

-- Each person's direct messages with the bot, where opening them is rate-limited.
CREATE TABLE direct_channels (
    person TEXT PRIMARY KEY,
    channel TEXT NOT NULL
);

-- Rows that could not be read. A game or a tournament stays in its own table, and has no
-- `contents` here. Any other row is moved here, as JSON.
CREATE TABLE set_aside (
    source TEXT NOT NULL,
    row_key TEXT NOT NULL,
    reason TEXT NOT NULL,
    contents TEXT,
    at BIGINT NOT NULL
);
CREATE INDEX set_aside_by_row ON set_aside (source, row_key);
