// Package archive gives an empty arcade a past, for benchmarks. It writes rows in
// bulk, since playing a million games would take hours.
package archive

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// GamesEach is how many games each player has finished.
const GamesEach = 10

// Board is where all the games were played, and won today. Every player thus has
// a row on each of its leaderboards, which is the hardest case for them.
var Board = score.Board{Game: "minesweeper", Level: "expert", Class: score.Solo}

// Key returns the key of a player. Players count from 1, in order of rank.
func Key(player store.PlayerID) client.Fingerprint {
	return client.Fingerprint(fmt.Sprint("SHA256:past", player))
}

// The statements select from "player" or "game", which count from 1 in column n.
// A player has one room. A game is four events, which stand in for a real log.
var statements = []string{
	`INSERT INTO players (id, name, name_key, preferences, created_at, seen_at)
		SELECT n, 'past' || n, 'past' || n, '{}', {now}, {now} FROM {player}`,
	`INSERT INTO player_keys (fingerprint, player, added_at) SELECT 'SHA256:past' || n, n, {now} FROM {player}`,
	`INSERT INTO rooms (id, code, mode, game, args, listed, day, load_from, unfinished)
		SELECT n, 'past' || n, 'solo', 'minesweeper', 'expert', FALSE, '', 1, TRUE FROM {player}`,
	`INSERT INTO seats (room, member, player, name, held, slot) SELECT n, n, n, 'past' || n, TRUE, 'past' FROM {player}`,
	`INSERT INTO events (room, seq, at, kind, member, command, body)
		SELECT (n - 1) / (4 * {each}) + 1, (n - 1) % (4 * {each}) + 1, {now}, 'move', 1, n, 'flag 10 10' FROM {event}`,
	`INSERT INTO games (id, room, first_seq, last_seq)
		SELECT {id}, (n - 1) / {each} + 1, (n - 1) % {each} * 4 + 1, (n - 1) % {each} * 4 + 4 FROM {game}`,
	`INSERT INTO results (player, at, game_id, game, level, class, ranking, won, score, unranked, day, figures)
		SELECT (n - 1) / {each} + 1, {now} + n % {each}, {id}, 'minesweeper', 'expert', 'solo', '{ranking}', TRUE, 60000 + n, '', '{day}', '{}'
		FROM {game}`,
	`INSERT INTO records (player, game, level, class, record, summed)
		SELECT n, 'minesweeper', 'expert', 'solo', '{record}', TRUE FROM {player}`,
	`INSERT INTO standings (player, board, sort_order, at, score, games, game_id)
		SELECT n, 'minesweeper/expert/solo/' || period, 60000 + n, {now}, 60000 + n, 1, {id}
		FROM {player} CROSS JOIN (SELECT '{day}' AS period UNION SELECT '{week}' UNION SELECT 'all') periods`,
}

// Fill creates the database that config names, with a number of finished games.
func Fill(ctx context.Context, config store.Config, games int) error {
	created, err := store.Open(ctx, config)
	if err != nil {
		return err
	}
	if err := created.Close(); err != nil {
		return err
	}
	driver, source, last := "sqlite", filepath.Join(config.Dir, store.FileName), "PRAGMA wal_checkpoint(TRUNCATE)"
	if config.URL != "" {
		driver, source, last = "pgx", config.URL, "VACUUM ANALYZE" // as autovacuum would have by now
	}
	db, err := sql.Open(driver, source)
	if err != nil {
		return err
	}
	defer db.Close()
	blanks, err := fillings(games, time.Now())
	if err != nil {
		return err
	}
	for _, statement := range statements {
		if _, err := db.ExecContext(ctx, blanks.Replace(statement)); err != nil {
			return fmt.Errorf("store past games: %w", err)
		}
	}
	_, err = db.ExecContext(ctx, last)
	return err
}

func fillings(games int, now time.Time) (*strings.Replacer, error) {
	today, players := score.DayOf(now), max(games/GamesEach, 1)
	var record score.Statistics
	for range GamesEach {
		record.Add(score.Result{Board: Board, ID: "past", Ranking: game.BestTime, Won: true, Score: 60000, At: now, Day: today})
	}
	encoded, err := json.Marshal(record)
	return strings.NewReplacer(
		"{player}", count(players), "{game}", count(players*GamesEach), "{event}", count(4*players*GamesEach),
		"{each}", fmt.Sprint(GamesEach), "{now}", fmt.Sprint(now.UnixMilli()), "{id}", "'g' || (1000000000 + n)",
		"{day}", string(today), "{week}", string(score.ThisWeek.Period(today)),
		"{ranking}", string(game.BestTime), "{record}", string(encoded),
	), err
}

// count returns a table of the numbers from 1 to last.
func count(last int) string {
	return fmt.Sprintf(`(WITH RECURSIVE up (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n < %d)
		SELECT n FROM up) numbers`, last)
}
