package store_test

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
)

// The lobby's tests cover the rest of the store, on both databases too.

func TestMain(m *testing.M) { storetest.Main(m) }

func TestOneOfTwoWritersOfASequenceNumberWins(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, l := t.Context(), newLobby(s)
		seat := expect.Must(visit(t, l, "ann").Play(ctx, l.Catalog.Games()[0], l.Catalog.Games()[0].Levels()[0]))
		log := expect.Must(s.RoomLog(ctx, seat.Spec().ID))
		table, actor := expect.Must(room.Fold(log, l.Catalog.Rules)), room.Actor{ID: expect.Must(seat.Sight()).You, Bot: true}

		errs := make([]error, 8)
		var writers sync.WaitGroup
		for i := range errs {
			move := expect.Must(expect.Must(seat.Sight()).Rules.Variant.ParseMove(fmt.Sprintf("flag %d 1", i+1)))
			commit := expect.Must(table.Propose(room.Request{Command: actor.Play(move, room.Deal{})}, s.Now()))
			writers.Go(func() { errs[i] = s.Append(ctx, commit) })
		}
		writers.Wait()

		winner := slices.Index(errs, nil)
		for i, err := range errs {
			if i != winner && !errors.Is(err, room.ErrConflict) {
				t.Errorf("writer %d got %v, want a conflict", i, err)
			}
		}
		events := expect.Must(s.Events(ctx, log.Spec.ID, table.Seq()+1))
		if len(events) != 2 || events[1].Body != fmt.Sprintf("flag %d 1", winner+1) {
			t.Fatalf("writer %d won, and the log grew by %v", winner, events)
		}
	})
}

func TestARefusedWriteDoesNotHarmThoseThatShareItsCommit(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		const writers, names = 60, 20
		errs := make([]error, writers)
		key := func(i int) client.Fingerprint { return client.Fingerprint(fmt.Sprint("key", i)) }
		var writing sync.WaitGroup
		for i := range errs {
			name := fmt.Sprint("name", i%names)
			writing.Go(func() { _, errs[i] = s.Register(t.Context(), key(i), []store.Name{{Text: name, Key: name}}) })
		}
		writing.Wait()
		for i, err := range errs {
			_, missing := s.PlayerByKey(t.Context(), key(i))
			if stored := err == nil && missing == nil; !stored && (!errors.Is(err, store.ErrNameTaken) || !errors.Is(missing, store.ErrNotFound)) {
				t.Errorf("writer %d got %v, and then %v", i, err, missing)
			}
		}
		if got := len(expect.Must(s.Players(t.Context(), writers, 0))); got != names {
			t.Fatalf("there are %d players, want %d", got, names)
		}
	})
}

func TestTheFirstDailyPuzzleStands(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		first := room.Puzzle{Secret: "1234", Move: "open 1 1"}
		for _, offer := range []room.Puzzle{first, {Secret: "5555"}} {
			if got := expect.Must(s.OfferPuzzle(t.Context(), room.DailySeal("game", "2030-01-01"), offer)); got != first {
				t.Fatalf("got %v, want %v", got, first)
			}
		}
	})
}

func TestALapsedNodeMustReportInWhole(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx := t.Context()
		report := store.Report{Node: 7, Until: s.Now().Add(time.Hour), Whole: true, Sessions: map[int64]json.RawMessage{1: []byte("1"), 2: []byte("2")}}
		expect.NoError(t, s.Report(ctx, report))
		version := expect.Must(s.Nodes(ctx))[0].Version

		report.Whole, report.Sessions = false, map[int64]json.RawMessage{1: nil}
		expect.NoError(t, s.Report(ctx, report))
		if sessions := expect.Must(s.Sessions(ctx, 7)); !slices.Equal(sessions, []string{"2"}) || expect.Must(s.Nodes(ctx))[0].Version <= version {
			t.Fatalf("got the sessions %v of %v", sessions, expect.Must(s.Nodes(ctx)))
		}

		expect.NoError(t, s.Sweep(ctx, report.Until))
		if err := s.Report(ctx, report); !errors.Is(err, store.ErrLapsed) || len(expect.Must(s.Sessions(ctx, 7))) > 0 {
			t.Fatalf("after the sweep a report got %v", err)
		}
	})
}

func TestAnEndedContextIsNoFailureOfTheDatabase(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, cancel := context.WithCancelCause(t.Context())
		cancel(client.ErrIdle)
		if _, err := s.Keys(ctx, 1); !errors.Is(err, client.ErrIdle) {
			t.Fatalf("got %v", err)
		}
		expect.NoError(t, s.Ready(t.Context()))
	})
}

func execSQL(t testing.TB, driver, source, statement string) {
	t.Helper()
	db := expect.Must(sql.Open(driver, source))
	expect.Must(db.ExecContext(t.Context(), statement))
	expect.NoError(t, db.Close())
}

const newerVersion = `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`

func TestAFileThatCannotBeUsedIsRefusedAndLeftUntouched(t *testing.T) {
	sound := expect.Must(os.ReadFile("testdata/format-1.db"))
	scribbled := slices.Clone(sound)
	copy(scribbled[len(sound)/2:], bytes.Repeat([]byte{0xAB}, 3*4096))
	for name, test := range map[string]struct {
		content         []byte
		statement, want string
	}{
		"newer":     {sound, newerVersion, "newer arcade (format 999"},
		"foreign":   {nil, `CREATE TABLE recipes (name TEXT)`, "not an arcade's"},
		"text":      {[]byte(strings.Repeat("not a database\n", 100)), "", "damaged"},
		"truncated": {sound[:len(sound)/2], "", "damaged"},
		"scribbled": {scribbled, "", "damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			config := storetest.SQLite(t)
			path := filepath.Join(config.Dir, store.FileName)
			expect.NoError(t, os.WriteFile(path, test.content, 0o600))
			if test.statement != "" {
				execSQL(t, "sqlite", path, test.statement)
			}
			before := expect.Must(os.ReadFile(path))
			_, err := store.Open(t.Context(), config)
			expect.Error(t, err, test.want)
			expect.Error(t, err, path)
			if !bytes.Equal(expect.Must(os.ReadFile(path)), before) {
				t.Fatal("the file has changed")
			}
		})
	}
}

func TestANewerPostgreSQLDatabaseIsRefused(t *testing.T) {
	config := storetest.Postgres(t)
	storetest.Open(t, config)
	execSQL(t, "pgx", config.URL, newerVersion)
	_, err := store.Open(t.Context(), config)
	expect.Error(t, err, "newer arcade")
}

func TestAFolderMayHaveAnyName(t *testing.T) {
	config := storetest.SQLite(t)
	config.Dir = filepath.Join(config.Dir, "a b#c%20é")
	expect.Must(storetest.Open(t, config).Register(t.Context(), "key", []store.Name{{Text: "ann", Key: "ann"}}))
	if info := expect.Must(os.Stat(filepath.Join(config.Dir, store.FileName))); info.Size() == 0 {
		t.Fatal("the database went elsewhere")
	}
}
