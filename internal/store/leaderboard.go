package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/score"
)

// A Leaderboard is the top of a board in one period, and one player's own row.
type Leaderboard struct {
	Top []Place
	Own *Place // nil if the player has no place
	// Size counts the rows of a group's whole board. For a public one, see [Store.CountPlaces].
	Size int
}

// A Place is a row of a leaderboard.
type Place struct {
	Rank   int // from 1
	Player PlayerID
	Name   string
	score.LeaderboardRow
	// Figures are those of the game that earned the place.
	Figures score.Figures
}

// When returns the end of the game that earned the place.
func (p Place) When() time.Time { return time.UnixMilli(p.At).UTC() }

func boardKey(board score.Board, period score.Period) string {
	return fmt.Sprintf("%s/%s/%s/%s", board.Game, board.Level, board.Class, period)
}

// bannedPlayers finds the accounts that are banned at the time $2.
const bannedPlayers = `(SELECT player FROM marks JOIN player_keys ON fingerprint = subject
	WHERE kind = '` + string(Ban) + `' AND (marks.expires_at IS NULL OR marks.expires_at > $2))`

// selectPlaces reads what intoPlace takes.
const selectPlaces = `SELECT player, (SELECT name FROM players WHERE id = player), sort_order, at, score, games, game_id,
		coalesce((SELECT figures FROM results
			WHERE results.player = standings.player AND results.at = standings.at AND results.game_id = standings.game_id), 'null')
	FROM standings`

func intoPlace(p *Place) []any {
	return []any{&p.Player, &p.Name, &p.Order, &p.At, &p.Score, &p.Games, &p.Game, asJSON(&p.Figures)}
}

// Leaderboard returns the first rows of a public leaderboard, and the row of player.
// Those who are banned are left out.
func (s *Store) Leaderboard(ctx context.Context, board score.Board, period score.Period, rows int, player PlayerID) (Leaderboard, error) {
	const places = selectPlaces + ` WHERE board = $1 AND player NOT IN ` + bannedPlayers
	key, now := boardKey(board, period), instant(s.Now())
	return fetch(ctx, s, func(t tx) (l Leaderboard, err error) {
		if l.Top, err = list(t, intoPlace, places+` ORDER BY sort_order, at, player LIMIT $3`, key, now, rows); err != nil {
			return l, err
		}
		for i := range l.Top {
			l.Top[i].Rank = i + 1
			if l.Top[i].Player == player {
				l.Own = &l.Top[i]
			}
		}
		if l.Own != nil || player == 0 {
			return l, nil
		}
		own, err := first(t, intoPlace, places+` AND player = $3`, key, now, player)
		if errors.Is(err, ErrNotFound) {
			return l, nil
		} else if err != nil {
			return l, err
		}
		// The banned are few, so they are counted apart and the long count stays plain.
		own.Rank, err = value[int](t, `SELECT
			(SELECT count(*) FROM standings WHERE board = $1 AND sort_order < $3) +
			(SELECT count(*) FROM standings WHERE board = $1 AND sort_order = $3 AND (at, player) <= ($4, $5)) -
			(SELECT count(*) FROM standings WHERE board = $1 AND player IN `+bannedPlayers+` AND (sort_order + 0, at, player) < ($3, $4, $5))`,
			key, now, own.Order, own.At, player)
		client.Charge(ctx, countCost*own.Rank)
		l.Own = &own
		return l, err
	})
}

// CountPlaces returns how many are on a public leaderboard. It reads an entry of an
// index for each of them.
func (s *Store) CountPlaces(ctx context.Context, board score.Board, period score.Period) (int, error) {
	return fetchValue[int](ctx, s, `SELECT (SELECT count(*) FROM standings WHERE board = $1) -
		(SELECT count(*) FROM standings WHERE board = $1 AND player IN `+bannedPlayers+`)`, boardKey(board, period), instant(s.Now()))
}
