-- When the computer next has something to do in a game. On PostgreSQL a lease puts it off.
ALTER TABLE tables ADD COLUMN computer_due BIGINT;
CREATE INDEX tables_by_computer_due ON tables (computer_due) WHERE computer_due IS NOT NULL;

-- What stands on the board of an unfinished game between people, unless that is a usual start.
ALTER TABLE tables ADD COLUMN contested TEXT;
CREATE INDEX tables_by_contested ON tables (contested) WHERE contested IS NOT NULL;

-- The lesson or puzzle that each person was last shown, for the answers that they type.
CREATE TABLE bookmarks (
    person TEXT PRIMARY KEY,
    channel TEXT NOT NULL,
    page TEXT NOT NULL,
    daily BIGINT,
    at BIGINT NOT NULL
);

CREATE TABLE imports (
    table_id BIGINT PRIMARY KEY,
    person TEXT NOT NULL,
    at BIGINT NOT NULL
);
CREATE INDEX imports_by_person ON imports (person, at);

CREATE TABLE analyses (
    table_id BIGINT PRIMARY KEY,
    analysis TEXT NOT NULL
);

-- Each server that has asked for a daily puzzle, and the latest that was posted there.
CREATE TABLE dailies (
    id BIGINT PRIMARY KEY,
    server TEXT NOT NULL UNIQUE,
    day BIGINT,
    channel TEXT,
    message TEXT
);

-- Who has solved a server's puzzle of a day, or asked for its solution first.
CREATE TABLE solvers (
    daily BIGINT NOT NULL,
    day BIGINT NOT NULL,
    person TEXT NOT NULL,
    name TEXT NOT NULL,
    solved BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (daily, day, person)
);
CREATE INDEX solvers_by_person ON solvers (person);
