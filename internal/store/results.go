package store

import (
	"context"
	"errors"
	"time"

	"example.com/arcade/internal/score"
)

const resultColumns = `at, game_id, game, level, class, ranking, won, score, unranked, day, forfeit`

// selectResults reads what intoResult takes.
const selectResults = `SELECT ` + resultColumns + `, coalesce(figures, 'null') FROM results`

func intoResult(r *score.Result) []any {
	return []any{scanTime(&r.At), &r.ID, &r.Game, &r.Level, &r.Class, &r.Ranking, &r.Won, &r.Score, &r.Unranked, &r.Day, &r.Forfeit, asJSON(&r.Figures)}
}

// sameMoment is how close two games' ends must be to count in the order of their
// commits. Else play in two windows would keep rereading a player's whole past.
const sameMoment = 10 * time.Second

// addResult counts a result, which may be older than some that are counted: the
// sweep ends an abandoned daily after the next one may have been played.
func addResult(t tx, player PlayerID, r score.Result) error {
	if err := lockPlayer(t, player, r.At); err != nil {
		return err
	}
	err := t.require(ErrNotFound, `INSERT INTO results (player, `+resultColumns+`, figures)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) ON CONFLICT DO NOTHING`,
		player, instant(r.At), r.ID, r.Game, r.Level, r.Class, r.Ranking, r.Won, r.Score, r.Unranked, r.Day, r.Forfeit, asJSON(&r.Figures))
	if err != nil {
		return err
	}
	for _, counted := range r.Counted() {
		rebuilt, err := countResult(t, player, counted)
		if err != nil || rebuilt {
			return err
		}
	}
	return nil
}

// countResult adds a stored result to its record, or rebuilds all of the player's.
func countResult(t tx, player PlayerID, r score.Result) (rebuilt bool, _ error) {
	var overtaken bool
	record, err := first(t, func(r *score.Statistics) []any { return []any{asJSON(r), &overtaken} },
		`SELECT record, EXISTS (SELECT 1 FROM results
				WHERE player = $1 AND at > $5 AND game = $2 AND level = $3 AND class = $4 AND day = $6)
			FROM records WHERE player = $1 AND game = $2 AND level = $3 AND class = $4`,
		player, r.Game, r.Level, r.Class, instant(r.At.Add(sameMoment)), r.Day)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return false, err
	}
	if overtaken || !record.Precedes(r.Day) {
		return true, rebuildStatistics(t, player)
	}
	saved := record.Rows()
	record.Add(r)
	if err := saveStatistics(t, player, r.Board, &record, saved); err != nil {
		return false, err
	}
	return false, tellPodium(t, player, r, saved, record.Standings)
}

// saveStatistics writes them, and those of their rows that are not saved yet.
func saveStatistics(t tx, player PlayerID, board score.Board, record *score.Statistics, saved map[score.Period]score.LeaderboardRow) error {
	for period, row := range record.Rows() {
		if row == saved[period] {
			continue
		}
		err := t.exec(`INSERT INTO standings (player, board, sort_order, at, score, games, game_id, expires_at)
			VALUES ($1, `+boardPrefixOfPlayer+` || $2, $3, $4, $5, $6, $7, $8)
			ON CONFLICT (player, board) DO UPDATE SET sort_order = excluded.sort_order, at = excluded.at,
				score = excluded.score, games = excluded.games, game_id = excluded.game_id, expires_at = excluded.expires_at`,
			player, boardKey(board, period), row.Order, row.At, row.Score, row.Games, row.Game, instant(row.Until.Start()))
		if err != nil {
			return err
		}
	}
	return t.exec(`INSERT INTO records (player, game, level, class, record, summed) VALUES ($1, $2, $3, $4, $5, TRUE)
		ON CONFLICT (player, game, level, class) DO UPDATE SET record = excluded.record`,
		player, board.Game, board.Level, board.Class, asJSON(record))
}

// rebuildStatistics works out a player's statistics and rows from their results.
func rebuildStatistics(t tx, player PlayerID) error {
	results, err := list(t, intoResult, selectResults+` WHERE player = $1 ORDER BY day, at, game_id`, player)
	if err != nil {
		return err
	}
	records := map[score.Board]*score.Statistics{}
	for _, result := range results {
		for _, counted := range result.Counted() {
			if records[counted.Board] == nil {
				records[counted.Board] = &score.Statistics{}
			}
			records[counted.Board].Add(counted)
		}
	}
	if err := t.execAll([]string{`DELETE FROM records WHERE player = $1`, `DELETE FROM standings WHERE player = $1`}, player); err != nil {
		return err
	}
	for board, record := range records {
		if err := saveStatistics(t, player, board, record, nil); err != nil {
			return err
		}
	}
	return nil
}

// lockUnseen is lockPlayer for a change that is not the player's own doing.
const lockUnseen = `UPDATE players SET name = name WHERE id = $1`

// Unrank takes a game off the leaderboards. Its player's next best takes its place.
func (s *Store) Unrank(ctx context.Context, id score.GameID) error {
	return s.write(ctx, func(t tx) error {
		player, err := value[PlayerID](t, `UPDATE results SET unranked = $2
			WHERE game_id = $1 AND unranked = '' RETURNING player`, id, score.ByAdmin)
		if err != nil {
			return err
		}
		if err := t.exec(lockUnseen, player); err != nil {
			return err
		}
		return rebuildStatistics(t, player)
	})
}

// Results lists a player's results, the latest first. It continues after the
// result after, if that is not zero.
func (s *Store) Results(ctx context.Context, player PlayerID, after score.Result, limit int) ([]score.Result, error) {
	if after.ID == "" {
		after.At = time.UnixMilli(1 << 53)
	}
	return fetchList(ctx, s, intoResult, selectResults+` WHERE player = $1 AND (at, game_id) < ($2, $3)
		ORDER BY at DESC, game_id DESC LIMIT $4`, player, instant(after.At), after.ID, limit)
}

// Statistics returns a player's on each board that they have played on.
func (s *Store) Statistics(ctx context.Context, player PlayerID) (map[score.Board]score.Statistics, error) {
	into := func(b *score.Board, r *score.Statistics) []any { return []any{&b.Game, &b.Level, &b.Class, asJSON(r)} }
	return fetch(ctx, s, func(t tx) (map[score.Board]score.Statistics, error) {
		return lookupTable(t, into, `SELECT game, level, class, record FROM records WHERE player = $1`, player)
	})
}
