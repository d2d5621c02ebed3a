-- The lessons that a player has done and the patterns that they have practised.
CREATE TABLE learning (
    player   BIGINT NOT NULL,
    game     TEXT NOT NULL,
    progress TEXT NOT NULL, -- JSON
    PRIMARY KEY (player, game)
) /*clustered*/;

-- Each player's best puzzle rush, as a person and as a bot.
CREATE TABLE rushes (
    player BIGINT NOT NULL,
    game   TEXT NOT NULL,
    class  TEXT NOT NULL,
    solved BIGINT NOT NULL,
    at     BIGINT NOT NULL,
    PRIMARY KEY (player, game, class)
) /*clustered*/;
CREATE INDEX rushes_by_rank ON rushes (game, class, solved DESC, at);
