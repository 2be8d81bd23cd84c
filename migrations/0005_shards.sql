-- Processes divide a platform by its shards, so each shard has its own heartbeat and outages.
-- `shard` counts from 0, and `shards` is how many there were in all.

DROP TABLE heartbeats;
CREATE TABLE heartbeats (
    network TEXT NOT NULL,
    shard BIGINT NOT NULL,
    shards BIGINT NOT NULL,
    beat BIGINT NOT NULL,
    down BIGINT NOT NULL,
    PRIMARY KEY (network, shard, shards)
);

ALTER TABLE outages ADD COLUMN shard BIGINT NOT NULL DEFAULT 0;
ALTER TABLE outages ADD COLUMN shards BIGINT NOT NULL DEFAULT 1;
