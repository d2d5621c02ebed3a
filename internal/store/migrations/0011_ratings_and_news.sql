-- A player's rating in a game. The class keeps bots apart from people.
CREATE TABLE ratings (
    player BIGINT NOT NULL,
    game   TEXT NOT NULL,
    class  TEXT NOT NULL,
    points BIGINT NOT NULL, -- the rounded value, for sorting
    rating TEXT NOT NULL,   -- JSON
    PRIMARY KEY (player, game, class)
) /*clustered*/;
CREATE INDEX ratings_by_points ON ratings (game, class, points DESC, player);

-- The points after each of a player's last matches.
CREATE TABLE rating_history (
    player BIGINT NOT NULL,
    game   TEXT NOT NULL,
    class  TEXT NOT NULL,
    number BIGINT NOT NULL, -- of the match, from 1
    at     BIGINT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (player, game, class, number)
) /*clustered*/;

-- What has happened that concerns a player. Names are looked up as it is read.
CREATE TABLE news (
    player     BIGINT NOT NULL,
    subject    TEXT NOT NULL,   -- the match, game, leaderboard or tournament
    other      BIGINT NOT NULL, -- the account that did it, or 0
    kind       TEXT NOT NULL,
    facts      TEXT NOT NULL,   -- JSON
    at         BIGINT NOT NULL,
    seen_at    BIGINT,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (player, subject, other)
) /*clustered*/;
CREATE INDEX news_by_subject ON news (subject);
CREATE INDEX news_by_other ON news (other) WHERE other <> 0;
CREATE INDEX news_by_expiry ON news (expires_at);

-- The menu finds a player's saved games without reading their finished ones.
CREATE INDEX seats_held ON seats (player) WHERE held;

-- Each of the computer's levels that a player has beaten. It outlasts the
-- match, which is deleted if nobody takes it.
CREATE TABLE computer_wins (
    player   BIGINT NOT NULL,
    game     TEXT NOT NULL,
    class    TEXT NOT NULL,
    strength BIGINT NOT NULL,
    PRIMARY KEY (player, game, class, strength)
) /*clustered*/;
