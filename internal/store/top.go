package store

import (
	"context"
	"time"

	"example.com/arcade/internal/score"
)

// Top returns the first rows of a public leaderboard, without their figures. Unlike
// [Store.Leaderboard] it counts nobody's place, so its cost never grows.
func (s *Store) Top(ctx context.Context, board score.Board, period score.Period, rows int) ([]Place, error) {
	return fetch(ctx, s, func(t tx) ([]Place, error) { return topPlaces(t, boardKey(board, period), rows, s.Now()) })
}

func topPlaces(t tx, key string, rows int, now time.Time) ([]Place, error) {
	top, err := list(t, func(p *Place) []any { return []any{&p.Player, &p.Name, &p.Order, &p.Score} },
		`SELECT player, (SELECT name FROM players WHERE id = player), sort_order, score FROM standings
		WHERE board = $1 AND player NOT IN `+bannedPlayers+` ORDER BY sort_order, at, player LIMIT $3`, key, instant(now), rows)
	for i := range top {
		top[i].Rank = i + 1
	}
	return top, err
}
