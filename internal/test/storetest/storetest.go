// Package storetest runs a test once on each kind of database.
package storetest

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/pgtest"
)

// A package's tests share one PostgreSQL, which the first of them starts.
var postgres struct {
	once   sync.Once
	server *pgtest.Server
	err    error
}

// Main is the TestMain of a package that uses [Postgres] or [Each].
func Main(m *testing.M) {
	m.Run()
	if postgres.server != nil {
		_ = postgres.server.Close()
	}
}

// SQLite returns a place for a SQLite store, with no file in it yet.
func SQLite(tb testing.TB) store.Config {
	tb.Helper()
	return store.Config{Dir: tb.TempDir(), Logger: logger(tb)}
}

// migrated is the file of a SQLite store that has just been made.
var migrated = sync.OnceValues(func() ([]byte, error) {
	dir, err := os.MkdirTemp("", "arcade-store-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	s, err := store.Open(context.Background(), store.Config{Dir: dir, Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return nil, err
	}
	if err := s.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, store.FileName))
})

// PutSQLite puts an empty store into a folder. Running the migrations would take
// longer than most tests do.
func PutSQLite(tb testing.TB, dir string) {
	tb.Helper()
	file, err := migrated()
	expect.NoError(tb, err)
	expect.NoError(tb, os.MkdirAll(dir, 0o700))
	expect.NoError(tb, os.WriteFile(filepath.Join(dir, store.FileName), file, 0o600))
}

// OpenSQLite opens an empty SQLite store until the test ends.
func OpenSQLite(tb testing.TB) *store.Store {
	tb.Helper()
	config := SQLite(tb)
	PutSQLite(tb, config.Dir)
	return Open(tb, config)
}

// Postgres returns where an empty PostgreSQL store is. Without PostgreSQL it
// skips the test, or under CI=true fails it.
func Postgres(tb testing.TB) store.Config {
	tb.Helper()
	postgres.once.Do(func() { postgres.server, postgres.err = pgtest.New(false) })
	if errors.Is(postgres.err, pgtest.ErrMissing) && os.Getenv("CI") != "true" {
		tb.Skip(postgres.err)
	} else if postgres.err != nil {
		tb.Fatal(postgres.err)
	}
	return store.Config{URL: postgres.server.Database(tb), Logger: logger(tb)}
}

func logger(tb testing.TB) *slog.Logger { return slog.New(slog.NewTextHandler(tb.Output(), nil)) }

// Open opens a store until the test ends.
func Open(tb testing.TB, config store.Config) *store.Store {
	tb.Helper()
	s, err := store.Open(tb.Context(), config)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = s.Close() })
	return s
}

// Each runs a test on an empty store of each kind, in parallel with others.
func Each(t *testing.T, test func(t *testing.T, s *store.Store)) {
	t.Helper()
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) {
		t.Parallel()
		test(t, OpenSQLite(t))
	})
	t.Run("postgres", func(t *testing.T) {
		if testing.Short() {
			t.Skip("the race detector, which runs with -short, meets PostgreSQL in the tests of several nodes")
		}
		t.Parallel()
		test(t, Open(t, Postgres(t)))
	})
}
