package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/arcade/internal/score"
)

// A Leaderboard is the top of a board in one period, and one player's own row.
type Leaderboard struct {
	Top []Place
	Own *Place // nil if the player has no place
}

// A Place is a row of a leaderboard.
type Place struct {
	Rank   int // from 1
	Player PlayerID
	Name   string
	score.Standing
}

// When returns the end of the game that earned the place.
func (p Place) When() time.Time { return time.UnixMilli(p.At).UTC() }

func boardKey(board score.Board, period score.Period) string {
	return fmt.Sprintf("%s/%s/%s/%s", board.Game, board.Level, board.Class, period)
}

// Leaderboard returns the first rows of a leaderboard, and the row of player.
func (s *Store) Leaderboard(ctx context.Context, board score.Board, period score.Period, rows int, player PlayerID) (Leaderboard, error) {
	const places = `SELECT player, (SELECT name FROM players WHERE id = player), sort_order, at, score, games, game_id
		FROM standings WHERE board = $1 `
	into := func(p *Place) []any { return []any{&p.Player, &p.Name, &p.Order, &p.At, &p.Score, &p.Games, &p.Game} }
	key := boardKey(board, period)
	return fetch(ctx, s, func(t tx) (l Leaderboard, err error) {
		if l.Top, err = list(t, into, places+`ORDER BY sort_order, at, player LIMIT $2`, key, rows); err != nil {
			return l, err
		}
		for i := range l.Top {
			if l.Top[i].Rank = i + 1; l.Top[i].Player == player {
				l.Own = &l.Top[i]
			}
		}
		if l.Own != nil {
			return l, nil
		}
		own, err := first(t, into, places+`AND player = $2`, key, player)
		if errors.Is(err, ErrNotFound) {
			return l, nil
		} else if err != nil {
			return l, err
		}
		own.Rank, err = value[int](t, `SELECT
			(SELECT count(*) FROM standings WHERE board = $1 AND sort_order < $2) +
			(SELECT count(*) FROM standings WHERE board = $1 AND sort_order = $2 AND (at, player) <= ($3, $4))`,
			key, own.Order, own.At, player)
		l.Own = &own
		return l, err
	})
}
