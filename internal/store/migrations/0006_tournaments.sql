CREATE TABLE tournaments (
    id         BIGINT PRIMARY KEY,
    code       TEXT NOT NULL UNIQUE,
    organiser  BIGINT,        -- null once their account is deleted
    plan       TEXT NOT NULL, -- JSON
    course     TEXT NOT NULL, -- JSON
    puzzle     TEXT NOT NULL, -- JSON: that of the current round
    listed     BOOLEAN NOT NULL,
    running    BOOLEAN NOT NULL,
    ended      BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
) /*clustered*/;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE INDEX tournaments_running ON tournaments (id) WHERE running;

CREATE TABLE entrants (
    tournament  BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    player      BIGINT,        -- null for a guest or a deleted account
    name        TEXT NOT NULL, -- an account's own name goes before this
    rejoin      BIGINT NOT NULL, -- a hash of a guest's rejoin code, or 0
    origin      TEXT NOT NULL, -- a hash of a guest's user name and address, until the end
    first_round BIGINT NOT NULL,
    removed     BOOLEAN NOT NULL,
    PRIMARY KEY (tournament, number)
) /*clustered*/;
CREATE INDEX entrants_by_player ON entrants (player) WHERE player IS NOT NULL;

-- The room in which an entrant plays a round.
CREATE TABLE heats (
    tournament BIGINT NOT NULL,
    round      BIGINT NOT NULL,
    entrant    BIGINT NOT NULL,
    room       BIGINT NOT NULL UNIQUE,
    result     TEXT NOT NULL, -- JSON
    PRIMARY KEY (tournament, round, entrant)
) /*clustered*/;
