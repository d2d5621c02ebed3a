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

// Number runs a query on the connection that writes.
func (s *Store) Number(ctx context.Context, query string) (int, error) {
	return change(ctx, s, func(t tx) (int, error) { return value[int](t, query) })
}

// ReadOnWritersConnection lets [Store.Number] see what reads leave on a connection.
func (s *Store) ReadOnWritersConnection() {
	_ = s.db.Close()
	s.db = s.writer.db
}

// Exec runs statements, as another version might.
func (s *Store) Exec(ctx context.Context, statements ...string) error {
	return s.write(ctx, func(t tx) error { return t.execAll(statements) })
}
