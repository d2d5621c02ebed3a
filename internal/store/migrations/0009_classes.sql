-- A tournament that has begun is kept until it is deleted, and its replays with it.
UPDATE tournaments SET expires_at = 9007199254740991 WHERE CAST(course/*json*/ ->> 'round' AS BIGINT) > 0;
UPDATE games SET expires_at = 9007199254740991
    WHERE expires_at > 0 AND room IN (SELECT room FROM heats WHERE result <> '{}');

-- Results count the mines that were hit, of which the logs know.
UPDATE heats SET result = replace(result, '{"game"',
    '{"hits":' || (SELECT count(*) FROM events WHERE room = heats.room AND kind = 'penalty') || ',"game"');

-- Tournaments that follow each other with the same players are a series, which
-- has the id of the first. Guests' rejoin codes hold for all of it.
ALTER TABLE tournaments ADD COLUMN series BIGINT NOT NULL DEFAULT 0;
UPDATE tournaments SET series = id;
CREATE INDEX tournaments_by_series ON tournaments (series);

-- Listings are shared out by this short hash of the address that set one up.
ALTER TABLE tournaments ADD COLUMN share BIGINT NOT NULL DEFAULT 0;
UPDATE tournaments SET share = coalesce(organiser, 0);
CREATE INDEX tournaments_listed ON tournaments (id) WHERE listed AND NOT ended;
CREATE INDEX tournaments_by_expiry ON tournaments (expires_at);

-- Set once the organiser has chosen the name, which then goes before an account's.
ALTER TABLE entrants ADD COLUMN renamed BOOLEAN NOT NULL DEFAULT FALSE;

-- Each time that a guest has taken a seat in a shared room or a tournament.
CREATE TABLE visits (
    place   BIGINT NOT NULL,  -- a room, or a series of tournaments
    seat    BIGINT NOT NULL,  -- the hash of the seat's first rejoin code
    number  BIGINT NOT NULL,  -- counts the seat's visits from 1
    rejoin  BIGINT NOT NULL,  -- the hash of this visit's rejoin code
    login   TEXT NOT NULL,    -- a hash of the address and the SSH user name
    address TEXT NOT NULL,    -- a hash of the address
    private BOOLEAN NOT NULL, -- the address is one of a private network
    at      BIGINT NOT NULL,
    PRIMARY KEY (place, seat, number)
) /*clustered*/;
INSERT INTO visits (place, seat, number, rejoin, login, address, private, at)
    SELECT tournament, rejoin, 1, rejoin, min(origin), '', FALSE, min(created_at)
    FROM entrants JOIN tournaments ON tournaments.id = tournament WHERE origin <> '' GROUP BY tournament, rejoin;
CREATE INDEX visits_by_age ON visits (at);
ALTER TABLE entrants DROP COLUMN origin;

-- A name that an admin gave a guest is no longer held against their login name.
DELETE FROM marks WHERE kind = 'name-lock' AND subject LIKE 'guest:%';
