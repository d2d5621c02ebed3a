// Package storetest runs a test once on each kind of database.
package storetest

import (
	"errors"
	"log/slog"
	"os"
	"sync"
	"testing"

	"example.com/arcade/internal/store"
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

// SQLite returns where an empty SQLite store is.
func SQLite(tb testing.TB) store.Config {
	tb.Helper()
	return store.Config{Dir: tb.TempDir(), Logger: logger(tb)}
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
	for name, where := range map[string]func(testing.TB) store.Config{"sqlite": SQLite, "postgres": Postgres} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, Open(t, where(t)))
		})
	}
}
