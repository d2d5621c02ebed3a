CREATE TABLE groups (
    code        TEXT PRIMARY KEY,
    title       TEXT NOT NULL,
    season      BIGINT NOT NULL, -- the present one, from 1
    open_until  BIGINT,          -- null while it is closed
    assignments TEXT NOT NULL,   -- JSON
    created_at  BIGINT NOT NULL
) /*clustered*/;

-- A group's members, who play, and its organisers. One account may be both.
CREATE TABLE members (
    group_code     TEXT NOT NULL,
    player         BIGINT NOT NULL,
    plays          BOOLEAN NOT NULL,
    organises      BOOLEAN NOT NULL,
    listed_as      TEXT NOT NULL, -- the key of the name that a list gave them, which outlasts a renaming
    puzzles_before TEXT NOT NULL, -- JSON: for each game, the puzzles solved before some were assigned
    PRIMARY KEY (group_code, player)
) /*clustered*/;
CREATE INDEX members_by_player ON members (player);

-- The group whose roster made the account, or empty for a public one. Such an
-- account's name_key starts with that code, and its standings' board with "roster/".
ALTER TABLE players ADD COLUMN roster TEXT NOT NULL DEFAULT '';
CREATE INDEX players_by_roster ON players (roster) WHERE roster <> '';

ALTER TABLE tournaments ADD COLUMN group_code TEXT;
ALTER TABLE tournaments ADD COLUMN season BIGINT;
CREATE INDEX tournaments_by_group ON tournaments (group_code, season) WHERE group_code IS NOT NULL;

-- In a group's tournament, the points of the rounds that have been scored.
ALTER TABLE entrants ADD COLUMN points BIGINT NOT NULL DEFAULT 0;

-- Those who have played lately are summed up again, for the month's leaderboards.
UPDATE records SET summed = FALSE WHERE player IN
    (SELECT id FROM players WHERE seen_at + 2764800000 > (SELECT max(seen_at) FROM players));
