-- Puzzles that each player gets once: dailies, tournaments' rounds and matches.
-- Until opens_at, no game of one is shown to anybody but its player. An attempt at
-- one is a mark on the player's keys, whose kind is the puzzle's id.
CREATE TABLE puzzles (
    id       TEXT PRIMARY KEY,
    secret   TEXT NOT NULL,
    move     TEXT NOT NULL,
    opens_at BIGINT NOT NULL
) /*clustered*/;
CREATE INDEX puzzles_by_opening ON puzzles (opens_at);

ALTER TABLE rooms ADD COLUMN puzzle TEXT NOT NULL DEFAULT '';

-- Dailies and their attempts expired a day after their own day's end. Those that
-- deal to each player anew are known only by the attempts.
UPDATE rooms SET puzzle = 'daily ' || game || ' ' || day WHERE day <> '';
INSERT INTO puzzles (id, secret, move, opens_at)
    SELECT 'daily ' || game || ' ' || day, secret, move, expires_at - 86400000 FROM dailies;
INSERT INTO puzzles (id, secret, move, opens_at)
    SELECT kind, '', '', max(expires_at) - 86400000 FROM marks
    WHERE kind LIKE 'daily %' AND kind NOT IN (SELECT id FROM puzzles) GROUP BY kind;
DROP TABLE dailies;

-- A round that is under way stays sealed until it has been scored. In PostgreSQL
-- the mark after a column's name is a cast to JSON.
UPDATE rooms SET puzzle = (SELECT 'round ' || tournament || ' ' || round FROM heats WHERE room = rooms.id)
    WHERE id IN (SELECT room FROM heats);
INSERT INTO puzzles (id, secret, move, opens_at)
    SELECT 'round ' || id || ' ' || (course/*json*/ ->> 'round'),
        puzzle/*json*/ ->> 'secret', coalesce(puzzle/*json*/ ->> 'move', ''), expires_at
    FROM tournaments WHERE course/*json*/ ->> 'stage' IN ('playing', 'scoring');
ALTER TABLE tournaments DROP COLUMN puzzle;

INSERT INTO marks (subject, kind, label, reason, expires_at)
    SELECT DISTINCT fingerprint, puzzles.id, '', '', opens_at
    FROM puzzles JOIN rooms ON rooms.puzzle = puzzles.id JOIN seats ON seats.room = rooms.id JOIN player_keys USING (player)
    WHERE puzzles.id LIKE 'round %';
INSERT INTO marks (subject, kind, label, reason)
    SELECT fingerprint, 'removed from ' || tournament, CAST(max(number) AS TEXT), ''
    FROM entrants JOIN player_keys USING (player) JOIN tournaments ON tournaments.id = tournament
    WHERE removed AND NOT ended GROUP BY fingerprint, tournament;

-- In a self-paced tournament each player plays when they like, until the deadline.
-- Only its heats say whether they have ended, as their results are stored at once.
ALTER TABLE tournaments ADD COLUMN deadline BIGINT;
CREATE INDEX tournaments_by_deadline ON tournaments (deadline) WHERE deadline IS NOT NULL AND NOT ended;
ALTER TABLE heats ADD COLUMN ended BOOLEAN NOT NULL DEFAULT FALSE;
