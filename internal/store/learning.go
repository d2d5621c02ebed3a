package store

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
)

// Progress returns what a player has learnt, by game.
func (s *Store) Progress(ctx context.Context, player PlayerID) (map[game.Name]score.Progress, error) {
	return fetch(ctx, s, func(t tx) (map[game.Name]score.Progress, error) { return progressOf(t, player) })
}

func progressOf(t tx, player PlayerID) (map[game.Name]score.Progress, error) {
	into := func(name *game.Name, p *score.Progress) []any { return []any{name, asJSON(p)} }
	return lookupTable(t, into, `SELECT game, progress FROM learning WHERE player = $1`, player)
}

// EditProgress changes a player's progress in a game, keeps what their other
// sessions have changed, and returns the result.
func (s *Store) EditProgress(ctx context.Context, player PlayerID, name game.Name, edit func(*score.Progress)) (score.Progress, error) {
	return change(ctx, s, func(t tx) (score.Progress, error) {
		if err := lockPlayer(t, player, s.Now()); err != nil {
			return score.Progress{}, err
		}
		return editProgress(t, player, name, edit)
	})
}

func editProgress(t tx, player PlayerID, name game.Name, edit func(*score.Progress)) (score.Progress, error) {
	all, err := progressOf(t, player)
	if err != nil {
		return score.Progress{}, err
	}
	progress := all[name]
	edit(&progress)
	return progress, t.exec(`INSERT INTO learning (player, game, progress) VALUES ($1, $2, $3)
		ON CONFLICT (player, game) DO UPDATE SET progress = excluded.progress`, player, name, asJSON(&progress))
}

const keepBetterRush = ` ON CONFLICT (player, game, class) DO UPDATE SET solved = excluded.solved, at = excluded.at
	WHERE excluded.solved > rushes.solved`

// OfferRush keeps a rush if it is the player's best.
func (s *Store) OfferRush(ctx context.Context, player PlayerID, name game.Name, class score.Class, solved int) error {
	return s.write(ctx, func(t tx) error {
		if err := lockPlayer(t, player, s.Now()); err != nil {
			return err
		}
		return t.exec(`INSERT INTO rushes (player, game, class, solved, at) VALUES ($1, $2, $3, $4, $5)`+keepBetterRush,
			player, name, class, solved, instant(s.Now()))
	})
}

// Rushes is the top of a rush leaderboard, and one player's own row.
type Rushes struct {
	Top []Rush
	Own Rush // zero if the player has none
}

// A Rush is a player's best.
type Rush struct {
	Rank   int // from 1
	Name   string
	Solved int
	At     time.Time
}

// Rushes returns the first rows of the rush leaderboard of a group, and the row of player.
// With "" it is the public one, or that of the group that made the player's account. Of
// equals the earlier leads, and those who are banned are left out.
func (s *Store) Rushes(ctx context.Context, group room.Code, name game.Name, class score.Class, rows int, player PlayerID) (Rushes, error) {
	const (
		ranked = ` FROM rushes WHERE game = $1 AND class = $3 AND player NOT IN ` + bannedPlayers + `
			AND CASE WHEN $4 = '' THEN player NOT IN (SELECT id FROM players WHERE roster <> '')
			ELSE player IN (SELECT player FROM members WHERE group_code = $4 AND plays) END`
		bests = `SELECT (SELECT name FROM players WHERE id = player), solved, at` + ranked
	)
	into := func(r *Rush) []any { return []any{&r.Name, &r.Solved, scanTime(&r.At)} }
	now := instant(s.Now())
	return fetch(ctx, s, func(t tx) (r Rushes, err error) {
		if group == "" {
			group, err = value[room.Code](t, `SELECT coalesce((SELECT roster FROM players WHERE id = $1), '')`, player)
			if err != nil {
				return r, err
			}
		}
		if r.Top, err = list(t, into, bests+` ORDER BY solved DESC, at, player LIMIT $5`, name, now, class, group, rows); err != nil {
			return r, err
		}
		for i := range r.Top {
			r.Top[i].Rank = i + 1
		}
		if r.Own, err = first(t, into, bests+` AND player = $5`, name, now, class, group, player); errors.Is(err, ErrNotFound) {
			return r, nil
		} else if err != nil {
			return r, err
		}
		r.Own.Rank, err = value[int](t, `SELECT count(*)`+ranked+` AND (solved > $5 OR solved = $5 AND (at, player) <= ($6, $7))`,
			name, now, class, group, r.Own.Solved, instant(r.Own.At), player)
		client.Charge(ctx, countCost*r.Own.Rank)
		return r, err
	})
}

// mergeLearning gives into all that from has learnt.
func mergeLearning(t tx, into, from PlayerID) error {
	theirs, err := progressOf(t, from)
	if err != nil {
		return err
	}
	for name, progress := range theirs {
		if _, err := editProgress(t, into, name, func(own *score.Progress) { own.Merge(progress) }); err != nil {
			return err
		}
	}
	return t.exec(`INSERT INTO rushes (player, game, class, solved, at)
		SELECT $1, game, class, solved, at FROM rushes WHERE player = $2`+keepBetterRush, into, from)
}
