-- Each puzzle that a person has had a go at. Their rating in a game is the sum of its changes.
CREATE TABLE puzzle_tries (
    person TEXT NOT NULL,
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    gained BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    -- The last day on which they were shown its solution.
    shown BIGINT,
    PRIMARY KEY (person, game, number)
);

-- The last day on which each person solved the puzzle of the day, and how many days running that was.
CREATE TABLE puzzle_streaks (
    person TEXT PRIMARY KEY,
    day BIGINT NOT NULL,
    length BIGINT NOT NULL
);
