-- A shared room's seats and score as each game began, so that loading a game
-- does not read those before it. Rooms from before get theirs when first read.
CREATE TABLE checkpoints (
    room   BIGINT NOT NULL,
    seq    BIGINT NOT NULL,
    roster TEXT NOT NULL, -- JSON
    PRIMARY KEY (room, seq)
) /*clustered*/;

CREATE INDEX events_of_chat ON events (room, seq) WHERE kind = 'say';

-- JSON: what is played now. The other columns say what the room was opened with.
ALTER TABLE rooms ADD COLUMN setup TEXT NOT NULL DEFAULT 'null';

-- JSON: who played a game together, and their places.
ALTER TABLE games ADD COLUMN lineup TEXT NOT NULL DEFAULT 'null';
