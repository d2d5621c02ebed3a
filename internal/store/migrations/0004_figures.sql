-- JSON: the facts that the game keeps of a result. The first release leaves it
-- null, and it is filled in from the log.
ALTER TABLE results ADD COLUMN figures TEXT;
CREATE INDEX results_unmeasured ON results (player) WHERE figures IS NULL;

-- Whether the record has totals, with the figures that its results have.
ALTER TABLE records ADD COLUMN summed BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX records_unsummed ON records (player) WHERE NOT summed;
