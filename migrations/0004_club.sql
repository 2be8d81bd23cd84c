-- One row for each player of each rated game. A person's latest row holds their rating.
-- `number` orders a server's rated games; `score` is in half points; the Glicko-2 figures are in billionths.
CREATE TABLE results (
    table_id BIGINT NOT NULL,
    person TEXT NOT NULL,
    name TEXT NOT NULL,
    server TEXT NOT NULL,
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    at BIGINT NOT NULL,
    score BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    gain BIGINT NOT NULL,
    PRIMARY KEY (table_id, person)
);
CREATE INDEX results_by_person ON results (person, server, game, number);
CREATE INDEX results_by_server ON results (server, game, person, number);

-- Honour, and credit for advice, that a rated game gave.
CREATE TABLE merits (
    table_id BIGINT NOT NULL,
    person TEXT NOT NULL,
    name TEXT NOT NULL,
    server TEXT NOT NULL,
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    kind TEXT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (table_id, person, kind)
);
CREATE INDEX merits_by_person ON merits (person);
CREATE INDEX merits_by_server ON merits (server, kind, person, number);

CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    version BIGINT NOT NULL,
    channel TEXT NOT NULL,
    open BIGINT NOT NULL,
    state TEXT NOT NULL,
    deadline BIGINT,
    message TEXT,
    call_number BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX tournaments_by_channel ON tournaments (channel, id);
CREATE INDEX tournaments_by_deadline ON tournaments (deadline) WHERE deadline IS NOT NULL;

-- Everybody whom a tournament's state names.
CREATE TABLE tournament_people (
    tournament BIGINT NOT NULL,
    person TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (tournament, person)
);
CREATE INDEX tournament_people_by_person ON tournament_people (person);

-- The tables that tournaments have made, which count against no limit.
CREATE TABLE fixtures (
    table_id BIGINT PRIMARY KEY
);
