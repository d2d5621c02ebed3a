-- One schema for SQLite and PostgreSQL. Times are Unix milliseconds.
-- In SQLite the mark /*clustered*/ stands for WITHOUT ROWID.

CREATE TABLE players (
    id          BIGINT PRIMARY KEY,
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL UNIQUE, -- the name without case or invisible characters
    preferences TEXT NOT NULL,        -- JSON
    created_at  BIGINT NOT NULL,
    seen_at     BIGINT NOT NULL       -- to within a day
) /*clustered*/;

CREATE TABLE player_keys (
    fingerprint TEXT PRIMARY KEY,
    player      BIGINT NOT NULL,
    added_at    BIGINT NOT NULL
) /*clustered*/;
CREATE INDEX player_keys_by_player ON player_keys (player);

-- Bans, mutes and daily attempts are held against keys, so they outlive accounts.
CREATE TABLE marks (
    subject    TEXT NOT NULL, -- a key's fingerprint or an address range
    kind       TEXT NOT NULL,
    label      TEXT NOT NULL,
    reason     TEXT NOT NULL,
    expires_at BIGINT,
    PRIMARY KEY (subject, kind)
) /*clustered*/;
CREATE INDEX marks_by_kind ON marks (kind);

-- Link codes and invites that have not been used.
CREATE TABLE tickets (
    hash       TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    player     BIGINT NOT NULL, -- who issued it
    expires_at BIGINT NOT NULL
) /*clustered*/;

CREATE TABLE invited_keys (
    fingerprint TEXT PRIMARY KEY,
    added_at    BIGINT NOT NULL
) /*clustered*/;

CREATE TABLE rooms (
    id         BIGINT PRIMARY KEY,
    code       TEXT UNIQUE, -- null once closed
    mode       TEXT NOT NULL,
    game       TEXT NOT NULL,
    args       TEXT NOT NULL,
    listed     BOOLEAN NOT NULL,
    day        TEXT NOT NULL,
    load_from  BIGINT NOT NULL,
    unfinished BOOLEAN NOT NULL,
    check_at   BIGINT -- when the sweep should look at it next
) /*clustered*/;
CREATE INDEX rooms_by_check ON rooms (check_at) WHERE check_at IS NOT NULL;

-- Who the members of a log are.
CREATE TABLE seats (
    room   BIGINT NOT NULL,
    member BIGINT NOT NULL,
    player BIGINT, -- null for a guest or a deleted account
    name   TEXT NOT NULL,
    held   BOOLEAN NOT NULL,
    slot   TEXT, -- gives a player one open solo room for each game and settings
    PRIMARY KEY (room, member)
) /*clustered*/;
CREATE UNIQUE INDEX seats_by_player ON seats (player, slot);

CREATE TABLE events (
    room    BIGINT NOT NULL,
    seq     BIGINT NOT NULL,
    at      BIGINT NOT NULL,
    kind    TEXT NOT NULL,
    member  BIGINT NOT NULL,
    command BIGINT NOT NULL,
    body    TEXT NOT NULL,
    PRIMARY KEY (room, seq)
) /*clustered*/;

-- Finished games, as stretches of a room's log.
CREATE TABLE games (
    id         TEXT PRIMARY KEY,
    room       BIGINT NOT NULL,
    first_seq  BIGINT NOT NULL,
    last_seq   BIGINT NOT NULL,
    expires_at BIGINT
) /*clustered*/;
CREATE INDEX games_by_room ON games (room);
CREATE INDEX games_by_expiry ON games (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE results (
    player   BIGINT NOT NULL,
    at       BIGINT NOT NULL,
    game_id  TEXT NOT NULL,
    game     TEXT NOT NULL,
    level    TEXT NOT NULL,
    class    TEXT NOT NULL,
    ranking  TEXT NOT NULL,
    won      BOOLEAN NOT NULL,
    score    BIGINT NOT NULL,
    unranked TEXT NOT NULL,
    day      TEXT NOT NULL,
    PRIMARY KEY (player, at, game_id)
) /*clustered*/;
CREATE INDEX results_by_game ON results (game_id);

-- Records and standings follow from results, and keep pages quick at any size.
CREATE TABLE records (
    player BIGINT NOT NULL,
    game   TEXT NOT NULL,
    level  TEXT NOT NULL,
    class  TEXT NOT NULL,
    record TEXT NOT NULL, -- JSON
    PRIMARY KEY (player, game, level, class)
) /*clustered*/;

CREATE TABLE standings (
    player     BIGINT NOT NULL,
    board      TEXT NOT NULL, -- game/level/class/period
    sort_order BIGINT NOT NULL,
    at         BIGINT NOT NULL,
    score      BIGINT NOT NULL,
    games      BIGINT NOT NULL,
    game_id    TEXT NOT NULL,
    expires_at BIGINT,
    PRIMARY KEY (player, board)
) /*clustered*/;
CREATE INDEX standings_by_order ON standings (board, sort_order, at, player);
CREATE INDEX standings_by_expiry ON standings (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE dailies (
    game       TEXT NOT NULL,
    day        TEXT NOT NULL,
    secret     TEXT NOT NULL,
    move       TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (game, day)
) /*clustered*/;

-- What nodes tell each other. None of it outlives them for long.
CREATE TABLE nodes (
    id         BIGINT PRIMARY KEY,
    version    BIGINT NOT NULL, -- grows whenever its sessions change
    expires_at BIGINT NOT NULL
) /*clustered*/;

CREATE TABLE sessions (
    node     BIGINT NOT NULL,
    id       BIGINT NOT NULL,
    presence TEXT NOT NULL, -- JSON
    PRIMARY KEY (node, id)
) /*clustered*/;

CREATE TABLE notices (
    id         BIGINT PRIMARY KEY,
    notice     TEXT NOT NULL, -- JSON
    expires_at BIGINT NOT NULL
) /*clustered*/;
