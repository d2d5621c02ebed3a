package store_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
	"example.com/arcade/internal/tournament"
)

// What testdata/format-6.db holds of its tournament, in which Bøb solved round 1.
const (
	fixtureTournament tournament.ID = 1885579267481839743
	fixtureHeatGame                 = "27zmn7plwk"
)

// upgrades returns the ways in which format 6 reaches this version, after an edit.
func upgrades(edit string) map[string]func(*testing.T) store.Config {
	restore := func(t *testing.T) (store.Config, *sql.DB) {
		config := storetest.SQLite(t)
		path := filepath.Join(config.Dir, store.FileName)
		expect.NoError(t, os.WriteFile(path, expect.Must(os.ReadFile("testdata/format-6.db")), 0o600))
		db := expect.Must(sql.Open("sqlite", path))
		t.Cleanup(func() { _ = db.Close() })
		expect.Must(db.ExecContext(t.Context(), edit))
		return config, db
	}
	return map[string]func(*testing.T) store.Config{
		"SQLite": func(t *testing.T) store.Config {
			config, _ := restore(t)
			return config
		},
		"PostgreSQL": func(t *testing.T) store.Config {
			target := storetest.Postgres(t)
			_, db := restore(t)
			expect.NoError(t, store.CopyAsFormat(t.Context(), 6, db, target.URL))
			return target
		},
		"copied": func(t *testing.T) store.Config {
			target := storetest.Postgres(t)
			source, _ := restore(t)
			expect.Must(store.Copy(t.Context(), source.Dir, target.URL))
			return target
		},
	}
}

func TestARoundUnderWayStaysSealedThroughTheMigration(t *testing.T) {
	t.Parallel()
	const underWay = `UPDATE tournaments SET running = TRUE, expires_at = 4102444800000,
		course = '{"stage":"playing","round":1,"starts":"2099-01-01T00:00:00Z"}'`
	for name, upgrade := range upgrades(underWay) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx, s := t.Context(), storetest.Open(t, upgrade(t))
			reader, bob := visit(t, newLobby(s), "laptop"), expect.Must(s.PlayerByKey(ctx, "SHA256:Bøb"))
			record := expect.Must(s.Tournament(ctx, fixtureTournament))
			expect.Equal(t, expect.Must(s.Puzzle(ctx, record.Seal(1).Puzzle)), room.Puzzle{Secret: "8x8:BgIAAISISgA", Move: "open 8 5"})
			expect.Error(t, expect.ErrOf(reader.History.Replay(ctx, fixtureHeatGame)), "until the round ends")

			for _, change := range []tournament.Change{tournament.Stop(1), tournament.Conclude(1)} {
				expect.NoError(t, s.ChangeCourse(ctx, fixtureTournament, change, room.Puzzle{}))
			}
			expect.Equal(t, expect.Must(reader.History.Replay(ctx, fixtureHeatGame)).Boards[0].Player, bob.Name)
		})
	}
}

func TestAttemptsAndRemovalsOutliveAnAccountThroughTheMigration(t *testing.T) {
	t.Parallel()
	for edit, want := range map[string]error{
		`UPDATE tournaments SET expires_at = 4102444800000, course = '{"stage":"scoring","round":1}'`: store.ErrAttempted,
		`UPDATE entrants SET removed = TRUE`: tournament.ErrRemoved,
	} {
		for name, upgrade := range upgrades(edit) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				ctx, s := t.Context(), storetest.Open(t, upgrade(t))
				expect.NoError(t, s.DeletePlayer(ctx, expect.Must(s.PlayerByKey(ctx, "SHA256:Bøb")).ID))
				again := store.Identity{Player: visit(t, newLobby(s), "Bøb").Account.ID()}
				expect.Equal(t, expect.ErrOf(s.Enter(ctx, fixtureTournament, again, "Bøb")), want)
			})
		}
	}
}
