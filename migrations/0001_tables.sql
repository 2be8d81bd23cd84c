-- The same statements run on SQLite and PostgreSQL, so every column is BIGINT or TEXT.
-- Times are milliseconds since 1970; flags are 0 or 1; people, channels and servers are `platform:id`.

CREATE TABLE counters (
    name TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);

CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    version BIGINT NOT NULL,
    game TEXT NOT NULL,
    by_vote BIGINT NOT NULL,
    state TEXT NOT NULL,
    logged BIGINT NOT NULL,
    code TEXT,
    deadline BIGINT,
    touched BIGINT NOT NULL
);
CREATE INDEX tables_by_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
CREATE UNIQUE INDEX tables_by_code ON tables (code) WHERE code IS NOT NULL;

-- Append-only. A takeback is an entry with no action, and the number of turns that it undoes.
CREATE TABLE log (
    table_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    at BIGINT NOT NULL,
    side BIGINT,
    action TEXT,
    undoes BIGINT NOT NULL,
    bank BIGINT NOT NULL,
    forced BIGINT NOT NULL,
    in_werera BIGINT NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- Everybody whom a table's state names. `own` marks its players and whoever started it.
CREATE TABLE table_people (
    table_id BIGINT NOT NULL,
    person TEXT NOT NULL,
    own BIGINT NOT NULL,
    open BIGINT NOT NULL,
    PRIMARY KEY (table_id, person)
);
CREATE INDEX table_people_by_person ON table_people (person, own, open);

-- Where each venue's card belongs, and what was last posted there.
CREATE TABLE cards (
    table_id BIGINT NOT NULL,
    venue BIGINT NOT NULL,
    channel TEXT NOT NULL,
    open BIGINT NOT NULL,
    thread TEXT,
    posted_in TEXT,
    message TEXT,
    call_number BIGINT NOT NULL DEFAULT 0,
    logged BIGINT NOT NULL DEFAULT 0,
    sent BIGINT NOT NULL DEFAULT 0,
    told BIGINT NOT NULL DEFAULT 0,
    held_serial BIGINT,
    PRIMARY KEY (table_id, venue)
);
CREATE INDEX cards_by_channel ON cards (channel, open);
CREATE INDEX cards_by_thread ON cards (thread) WHERE thread IS NOT NULL;

CREATE TABLE outbox (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    slot BIGINT NOT NULL,
    network TEXT NOT NULL,
    channel TEXT,
    detail TEXT NOT NULL,
    revision BIGINT NOT NULL,
    urgent_revision BIGINT NOT NULL,
    priority BIGINT NOT NULL,
    since BIGINT NOT NULL,
    not_before BIGINT NOT NULL,
    attempts BIGINT NOT NULL DEFAULT 0,
    leased_until BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject, slot)
);
CREATE INDEX outbox_in_order ON outbox (network, priority, since);

-- Requests that have been carried out, so that one that arrives twice acts once.
CREATE TABLE requests (
    id TEXT PRIMARY KEY,
    at BIGINT NOT NULL
);
CREATE INDEX requests_by_age ON requests (at);

CREATE TABLE heartbeats (
    network TEXT PRIMARY KEY,
    beat BIGINT NOT NULL,
    down BIGINT NOT NULL
);

CREATE TABLE outages (
    network TEXT NOT NULL,
    since BIGINT NOT NULL,
    until BIGINT NOT NULL
);
CREATE INDEX outages_by_end ON outages (network, until);

-- A clock that waits for a card of this revision.
CREATE TABLE holds (
    table_id BIGINT NOT NULL,
    venue BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    since BIGINT NOT NULL,
    until BIGINT NOT NULL,
    PRIMARY KEY (table_id, venue, revision)
);

CREATE TABLE absences (
    person TEXT NOT NULL,
    since BIGINT NOT NULL,
    until BIGINT NOT NULL
);
CREATE INDEX absences_by_person ON absences (person, until);

CREATE TABLE preferences (
    person TEXT PRIMARY KEY,
    preferences TEXT NOT NULL
);

CREATE TABLE blocks (
    person TEXT NOT NULL,
    blocked_person TEXT NOT NULL,
    PRIMARY KEY (person, blocked_person)
);

CREATE TABLE pings (
    person TEXT NOT NULL,
    pinged_person TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (person, pinged_person)
);

CREATE TABLE servers (
    server TEXT PRIMARY KEY,
    rules TEXT NOT NULL
);

CREATE TABLE bans (
    person TEXT NOT NULL,
    server TEXT NOT NULL,
    PRIMARY KEY (person, server)
);
