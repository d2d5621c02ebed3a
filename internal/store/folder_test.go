package store_test

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
)

func TestAServerHasItsFolderToItself(t *testing.T) {
	t.Parallel()
	ctx, play := t.Context(), storetest.SQLite(t)
	server := play
	server.Exclusive = true

	first := expect.Must(store.Open(ctx, server))
	expect.Error(t, expect.ErrOf(store.Open(ctx, server)), "in use by another arcade")
	expect.Error(t, expect.ErrOf(store.Open(ctx, play)), "in use by a server")
	expect.Error(t, expect.ErrOf(store.Copy(ctx, server.Dir, "no URL")), "in use by another arcade")
	expect.NoError(t, store.Backup(ctx, server.Dir, filepath.Join(t.TempDir(), "backup.db")))
	expect.NoError(t, first.Close())

	storetest.Open(t, play)
	expect.Error(t, expect.ErrOf(store.Open(ctx, server)), "in use by another arcade")
}

func TestFirstRunsTakeTurns(t *testing.T) {
	t.Parallel()
	config := storetest.SQLite(t)
	config.Dir = filepath.Join(config.Dir, "new")
	var runs sync.WaitGroup
	for range 8 {
		runs.Go(func() {
			s, err := store.Open(t.Context(), config)
			if err != nil {
				t.Error(err)
				return
			}
			t.Cleanup(func() { s.Close() })
		})
	}
	runs.Wait()
}

func TestAnEmptyFileIsNoNewArcade(t *testing.T) {
	t.Parallel()
	for _, content := range []string{"", "\n"} { // SQLite takes both for a new database
		config := storetest.SQLite(t)
		path := filepath.Join(config.Dir, store.FileName)
		expect.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		expect.Error(t, expect.ErrOf(store.Open(t.Context(), config)), "it is empty")
		expect.Error(t, store.Backup(t.Context(), config.Dir, path+".copy"), "it is empty")
		expect.Equal(t, string(expect.Must(os.ReadFile(path))), content)
	}
}

func TestWhatAKilledFirstStartLeavesIsHarmless(t *testing.T) {
	t.Parallel()
	config := storetest.SQLite(t)
	for _, suffix := range []string{".new", ".new-journal", ".new-wal", "-wal"} {
		expect.NoError(t, os.WriteFile(filepath.Join(config.Dir, store.FileName+suffix), []byte("half"), 0o600))
	}
	expect.NoError(t, storetest.Open(t, config).Ready(t.Context()))
}

func TestALockedDatabaseIsNotCalledDamaged(t *testing.T) {
	t.Parallel()
	config := storetest.SQLite(t)
	expect.NoError(t, expect.Must(store.Open(t.Context(), config)).Close())
	other := expect.Must(sql.Open("sqlite", filepath.Join(config.Dir, store.FileName)))
	defer other.Close()
	expect.Must(other.ExecContext(t.Context(), `PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE`))
	expect.Error(t, expect.ErrOf(store.Open(t.Context(), config)), "another program holds a lock")
}

func TestABackupBlamesADamagedSource(t *testing.T) {
	t.Parallel()
	content, dir := expect.Must(os.ReadFile("testdata/format-1.db")), t.TempDir()
	path := filepath.Join(dir, store.FileName)
	expect.NoError(t, os.WriteFile(path, content, 0o600))
	db := expect.Must(sql.Open("sqlite", path))
	var events int
	expect.NoError(t, db.QueryRowContext(t.Context(), `SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'events'`).Scan(&events))
	expect.NoError(t, db.Close())
	copy(content[events:], bytes.Repeat([]byte{0xAB}, 100))
	expect.NoError(t, os.WriteFile(path, content, 0o600))
	expect.NoError(t, os.Truncate(path, 257<<20)) // a hole, which makes it too large to check first
	err := store.Backup(t.Context(), dir, filepath.Join(dir, "target"))
	if expect.Error(t, err, path+": it is damaged"); strings.Contains(err.Error(), "target") {
		t.Error(err)
	}
}

func TestCommitsReachTheDiskOfAMac(t *testing.T) {
	t.Parallel()
	expect.Equal(t, expect.Must(storetest.Open(t, storetest.SQLite(t)).Number(t.Context(), `PRAGMA fullfsync`)), 1)
}

func TestPollingRoomsPreparesOneStatement(t *testing.T) {
	t.Parallel()
	s := storetest.Open(t, storetest.Postgres(t))
	s.ReadOnWritersConnection()
	for id := range room.ID(20) {
		expect.Must(s.Heads(t.Context(), []room.ID{id, 1<<62 + id}))
	}
	expect.Equal(t, expect.Must(s.Number(t.Context(), `SELECT count(*) FROM pg_prepared_statements WHERE statement LIKE 'SELECT id%'`)), 1)
	expect.Equal(t, expect.Must(s.Number(t.Context(), `SELECT setting::int FROM pg_settings WHERE name = 'idle_in_transaction_session_timeout'`)), 5000)
}
