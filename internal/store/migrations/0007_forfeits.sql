-- The score of the loss that a game counts as, if its player took help or let a
-- script move while it was ranked and under way. Otherwise zero.
ALTER TABLE results ADD COLUMN forfeit BIGINT NOT NULL DEFAULT 0;
