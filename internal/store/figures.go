package store

import (
	"context"

	"example.com/arcade/internal/score"
)

// NextUnsummed returns the first player after another who has results without
// figures, or records without totals. Format 1 stored both so.
func (s *Store) NextUnsummed(ctx context.Context, after PlayerID) (PlayerID, error) {
	return fetchValue[PlayerID](ctx, s, `SELECT player FROM (
			SELECT min(player) AS player FROM results WHERE figures IS NULL AND player > $1
			UNION ALL SELECT min(player) FROM records WHERE NOT summed AND player > $1
		) AS firsts WHERE player IS NOT NULL ORDER BY player LIMIT 1`, after)
}

// Unmeasured returns some of a player's games whose results have no figures.
func (s *Store) Unmeasured(ctx context.Context, player PlayerID) ([]score.GameID, error) {
	return fetchList(ctx, s, self[score.GameID], `SELECT game_id FROM results WHERE player = $1 AND figures IS NULL LIMIT $2`, player, sweepBatch)
}

// AddFigures gives figures to a player's results that have none. They count
// after [Store.SumUp], and until then [Store.NextUnsummed] finds the player.
func (s *Store) AddFigures(ctx context.Context, player PlayerID, games map[score.GameID]score.Figures) error {
	return s.write(ctx, func(t tx) error {
		if err := t.execAll([]string{lockUnseen, `UPDATE records SET summed = FALSE WHERE player = $1`}, player); err != nil {
			return err
		}
		for id, figures := range games {
			// The sum keeps the planner from reading all of the player's results.
			err := t.exec(`UPDATE results SET figures = $3 WHERE game_id = $1 AND player + 0 = $2 AND figures IS NULL`, id, player, asJSON(&figures))
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// SumUp works out a player's records and standings anew.
func (s *Store) SumUp(ctx context.Context, player PlayerID) error {
	return s.write(ctx, func(t tx) error {
		if err := t.exec(lockUnseen, player); err != nil {
			return err
		}
		return rebuildStatistics(t, player)
	})
}
