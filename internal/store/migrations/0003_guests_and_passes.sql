-- A pass is a row among the keys, under a random fingerprint, so that bans,
-- mutes and daily attempts hold against it as they do against a key.
ALTER TABLE player_keys ADD COLUMN pass_hash TEXT;
CREATE UNIQUE INDEX player_keys_by_pass ON player_keys (pass_hash) WHERE pass_hash IS NOT NULL;

-- The names that guests have now, where several nodes share the database.
CREATE TABLE guest_names (
    name_key   TEXT PRIMARY KEY,
    node       BIGINT NOT NULL,
    session    BIGINT NOT NULL,
    claimed_at BIGINT NOT NULL
) /*clustered*/;

-- The key of the name in Latin letters that an account's could be taken for. An
-- account from before gets it when it is next seen.
ALTER TABLE players ADD COLUMN resembles TEXT NOT NULL DEFAULT '';
CREATE INDEX players_by_resemblance ON players (resembles) WHERE resembles <> '';
