package store

import (
	"context"

	"example.com/arcade/internal/score"
)

// AddResults counts results for a player as the ends of games would.
func (s *Store) AddResults(ctx context.Context, player PlayerID, results []score.Result) error {
	return s.write(ctx, func(t tx) error {
		for _, result := range results {
			if err := addResult(t, player, result); err != nil {
				return err
			}
		}
		return nil
	})
}
