CREATE TABLE matches (
    id         TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    game       TEXT NOT NULL,
    args       TEXT NOT NULL,
    terms      TEXT NOT NULL,    -- JSON
    class      TEXT NOT NULL,
    rated      BOOLEAN NOT NULL,
    group_code TEXT NOT NULL,    -- empty if anyone may take it
    strength   BIGINT NOT NULL,  -- of the computer that the first player plays beside
    pacer      TEXT NOT NULL,    -- JSON: that computer's game
    outpaced   BOOLEAN NOT NULL, -- the first player has beaten it
    address    TEXT,             -- the first player's range, only while it waits for a second
    version    BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT            -- null while it is kept for an account
) /*clustered*/;
CREATE INDEX matches_open ON matches (game, args, class, group_code) WHERE address IS NOT NULL;
CREATE INDEX matches_by_address ON matches (address) WHERE address IS NOT NULL;
CREATE INDEX matches_by_expiry ON matches (expires_at) WHERE expires_at IS NOT NULL;

-- Each match has two, of which side 0 plays first.
CREATE TABLE match_sides (
    match_id   TEXT NOT NULL,
    side       BIGINT NOT NULL,
    player     BIGINT,          -- null for nobody yet, a guest, the computer or a deleted account
    at         BIGINT NOT NULL, -- the latest change that the player's list is ordered by
    room       BIGINT,          -- null until the player commits to play
    game_id    TEXT NOT NULL DEFAULT '',
    deadline   BIGINT,
    round_trip BIGINT NOT NULL DEFAULT 0, -- in nanoseconds
    result     TEXT NOT NULL DEFAULT 'null', -- JSON: how the game ended
    held       TEXT NOT NULL DEFAULT 'null', -- JSON: its row of results, until the match is decided
    status     TEXT NOT NULL DEFAULT 'waiting',
    rating     TEXT NOT NULL DEFAULT 'null', -- JSON: before and after
    PRIMARY KEY (match_id, side)
) /*clustered*/;
CREATE INDEX match_sides_by_time ON match_sides (player, at) WHERE player IS NOT NULL;
CREATE INDEX match_sides_by_player ON match_sides (player, status, at) WHERE player IS NOT NULL;
