package store_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
)

// fixtureAnn is a player of the first format's fixture. She has won on beginner
// in 10 ms, with 20 opens.
const fixtureAnn store.PlayerID = 4231997788489593

var beginner = score.Board{Game: "minesweeper", Level: "beginner", Class: score.Solo}

// eachWithFirstFormat runs a test on that fixture, in both databases.
func eachWithFirstFormat(t *testing.T, test func(*testing.T, *store.Store)) {
	restore := func(t *testing.T) store.Config {
		config := storetest.SQLite(t)
		expect.NoError(t, os.WriteFile(filepath.Join(config.Dir, store.FileName), expect.Must(os.ReadFile("testdata/format-1.db")), 0o600))
		return config
	}
	t.Run("SQLite", func(t *testing.T) { test(t, storetest.Open(t, restore(t))) })
	t.Run("PostgreSQL", func(t *testing.T) {
		target := storetest.Postgres(t)
		expect.Must(store.Copy(t.Context(), restore(t).Dir, target.URL))
		test(t, storetest.Open(t, target))
	})
}

// fill runs two nodes' fillers at once, and checks that nothing is left.
func fill(t *testing.T, s *store.Store) {
	t.Helper()
	filler := history.Filler{Store: s, Catalog: room.NewCatalog(gametest.Games()), Logger: slog.New(slog.DiscardHandler)}
	var nodes sync.WaitGroup
	for range 2 {
		nodes.Go(func() {
			if err := filler.Fill(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	nodes.Wait()
	expect.Error(t, expect.ErrOf(s.NextUnsummed(t.Context(), 0)), "not found")
}

func TestEarlierGamesGetTheirFigures(t *testing.T) {
	eachWithFirstFormat(t, func(t *testing.T, s *store.Store) {
		fill(t, s)
		expect.Equal(t, describe(t, s), string(expect.Must(os.ReadFile("testdata/format-1.txt"))))
		record := expect.Must(s.Statistics(t.Context(), fixtureAnn))[beginner]
		expect.Equal(t, record.Mastery, 1)
		expect.Equal(t, record.AllWins().Average(), 10)
		expect.Equal(t, record.Measures["no_flags"], score.Sum{Wins: 1, Total: 1})

		figures := expect.Must(s.Leaderboard(t.Context(), beginner, score.By("efficiency").Period(), 1, 0)).Top[0].Figures
		expect.Equal(t, figures[game.Listed]["clicks"], 20)
		expect.Equal(t, record.Measures["efficiency"].Average(), figures[game.Listed]["bbbv"]/20)
		expect.Equal(t, record.Measures["bbbv_per_second"].Average(), figures[game.Listed]["bbbv"]*100)
	})
}

func TestFillingMendsWhatIsLeftHalfDone(t *testing.T) {
	eachWithFirstFormat(t, func(t *testing.T, s *store.Store) {
		ctx := t.Context()
		fill(t, s)
		want := expect.Must(s.Statistics(ctx, fixtureAnn))
		// A node stops before it sums up.
		expect.NoError(t, s.Exec(ctx, `UPDATE records SET record = '{"played":1}'`))
		expect.NoError(t, s.AddFigures(ctx, fixtureAnn, map[score.GameID]score.Figures{"ikotte6zlu": nil}))
		if fill(t, s); !reflect.DeepEqual(expect.Must(s.Statistics(ctx, fixtureAnn)), want) {
			t.Error("after a stop the records differ")
		}
	})
}

func TestAGameWithoutItsLogCountsWithoutFigures(t *testing.T) {
	for _, loss := range []string{`DELETE FROM games`, `UPDATE events SET kind = 'unknown' WHERE kind = 'move'`} {
		eachWithFirstFormat(t, func(t *testing.T, s *store.Store) {
			expect.NoError(t, s.Exec(t.Context(), loss))
			fill(t, s)
			record := expect.Must(s.Statistics(t.Context(), fixtureAnn))[beginner]
			expect.Equal(t, [3]int{record.Won, record.Mastery, len(record.Measures)}, [3]int{1, 1, 0})
		})
	}
}
