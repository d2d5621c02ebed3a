package store_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
)

// readableIn returns all that the files of a database hold.
func readableIn(dir string) (all []byte) {
	for _, path := range expect.Must(filepath.Glob(filepath.Join(dir, store.FileName+"*"))) {
		all = append(all, expect.Must(os.ReadFile(path))...)
	}
	return all
}

// There are enough accounts for their rows to move between pages, and to leave copies there.
func TestDeletedNamesAreInNoFile(t *testing.T) {
	t.Parallel()
	ctx, config := t.Context(), storetest.SQLite(t)
	s := storetest.Open(t, config)
	random := rand.New(rand.NewPCG(1, 1))
	players := make([]store.Player, 2000)
	var work sync.WaitGroup
	for i := range players {
		name := fmt.Sprintf("n%015d", random.Int64N(1e15))
		work.Go(func() {
			players[i] = expect.Must(s.Register(ctx, client.Fingerprint(fmt.Sprint(i)), []store.Name{{Text: name, Key: name, Resembles: name}}))
		})
	}
	work.Wait()
	deleted, kept := players[:len(players)/4], players[len(players)-1]
	for _, player := range deleted {
		work.Go(func() { expect.NoError(t, s.DeletePlayer(ctx, player.ID)) })
	}
	work.Wait()
	expect.NoError(t, s.Rewrite(ctx))

	readable := readableIn(config.Dir)
	expect.Equal(t, bytes.Contains(readable, []byte(kept.Name)), true)
	for _, player := range deleted {
		expect.EqualFor(t, player.Name+" is readable", bytes.Contains(readable, []byte(player.Name)), false)
	}
}

func TestTheFileIsRewrittenAfterADeletionOnceNobodyIsThere(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := storetest.OpenSQLite(t)
		l := newLobby(s)
		var sweeping sync.WaitGroup
		t.Cleanup(sweeping.Wait)
		sweeping.Go(func() { l.Rooms.Run(t.Context()) })
		dueAfterAnHour := func() bool {
			time.Sleep(time.Hour + time.Minute)
			return expect.Must(s.Number(t.Context(), `PRAGMA user_version`)) != 0
		}

		for _, name := range []string{"ann", "bob"} {
			v := visit(t, l, name)
			expect.Equal(t, dueAfterAnHour(), false)
			expect.NoError(t, s.DeletePlayer(t.Context(), v.Account.ID()))
			expect.Equal(t, dueAfterAnHour(), true)
			v.SignOut()
			expect.Equal(t, dueAfterAnHour(), false)
		}
	})
}

func withFirstFormat(t *testing.T) store.Config {
	t.Helper()
	config := storetest.SQLite(t)
	expect.NoError(t, os.WriteFile(filepath.Join(config.Dir, store.FileName), expect.Must(os.ReadFile("testdata/format-1.db")), 0o600))
	return config
}

func TestTheCopyFromBeforeAnUpgradeLastsThirtyDays(t *testing.T) {
	t.Parallel()
	s := storetest.Open(t, withFirstFormat(t))
	path := s.Found().Copy
	own := filepath.Join(filepath.Dir(path), "mine.db")
	expect.NoError(t, os.WriteFile(own, nil, 0o600))

	expect.NoError(t, s.Sweep(t.Context(), time.Now().Add(store.CopyLife-time.Hour)))
	expect.Equal(t, formatOf(t, path), 1)
	expect.NoError(t, s.Sweep(t.Context(), time.Now().Add(store.CopyLife+time.Hour)))
	expect.Error(t, expect.ErrOf(os.Stat(path)), "no such file")
	expect.Must(os.Stat(own))
}

func TestAnUpgradeThatFailsHalfwayChangesNothing(t *testing.T) {
	t.Parallel()
	config := withFirstFormat(t)
	path := filepath.Join(config.Dir, store.FileName)
	expect.Must(openFile(t, path).ExecContext(t.Context(), `CREATE TABLE heats (x BIGINT)`)) // as a later migration does
	expect.Error(t, expect.ErrOf(store.Open(t.Context(), config)), "heats")
	expect.Equal(t, formatOf(t, path), 1)
}

func TestAnUpgradeErasesWhatEarlierVersionsDeleted(t *testing.T) {
	t.Parallel()
	config := withFirstFormat(t)
	db := openFile(t, filepath.Join(config.Dir, store.FileName))
	expect.Must(db.ExecContext(t.Context(), `INSERT INTO players VALUES (7, 'forgotten', 'forgotten', '{}', 0, 0); DELETE FROM players WHERE id = 7`))
	expect.NoError(t, db.Close())
	expect.Equal(t, bytes.Contains(readableIn(config.Dir), []byte("forgotten")), true)
	storetest.Open(t, config)
	expect.Equal(t, bytes.Contains(readableIn(config.Dir), []byte("forgotten")), false)
}

func openFile(t *testing.T, path string) *sql.DB {
	t.Helper()
	db := expect.Must(sql.Open("sqlite", path))
	t.Cleanup(func() { db.Close() })
	return db
}

func formatOf(t *testing.T, path string) (format int) {
	t.Helper()
	expect.NoError(t, openFile(t, path).QueryRowContext(t.Context(), `SELECT max(version_id) FROM goose_db_version`).Scan(&format))
	return format
}
