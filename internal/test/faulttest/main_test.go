package faulttest

import (
	"context"
	"database/sql"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver

	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/pgtest"
)

func TestMain(m *testing.M) {
	arcadetest.Main(m)
	if sharedServer != nil {
		_ = sharedServer.Close()
	}
}

// sharedServer is for the tests that leave PostgreSQL itself running.
var sharedServer *pgtest.Server

var startSharedServer = sync.OnceValue(func() (err error) {
	if sharedServer, err = pgtest.New(false); err != nil {
		return err
	}
	url, err := sharedServer.CreateDatabase(context.Background())
	if err != nil {
		return err
	}
	db, err := sql.Open("pgx", url)
	if err != nil {
		return err
	}
	defer db.Close()
	if _, err := db.Exec(`ALTER SYSTEM SET max_connections = 400`); err != nil {
		return err
	}
	sharedServer.Crash()
	return sharedServer.Restart()
})

// newDatabase returns the URL of an empty PostgreSQL database.
func newDatabase(t *testing.T) string {
	t.Helper()
	err := startSharedServer()
	if errors.Is(err, pgtest.ErrMissing) && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	expect.NoError(t, err)
	return sharedServer.Database(t)
}

// startNode starts a server on the database at url.
func startNode(t *testing.T, url string, args ...string) *arcadetest.Server {
	t.Helper()
	return arcadetest.Start(t, append([]string{"--database", url, "--metrics", "127.0.0.1:0"}, args...)...)
}

// startPair starts two nodes on a new database.
func startPair(t *testing.T, args ...string) (a, b *arcadetest.Server) {
	t.Helper()
	url := newDatabase(t)
	return startNode(t, url, args...), startNode(t, url, args...)
}

// onOneNodeAndTwo runs a test with a and b as one server on SQLite, and again as
// two nodes on PostgreSQL.
func onOneNodeAndTwo(t *testing.T, test func(t *testing.T, a, b *arcadetest.Server)) {
	t.Run("one node", func(t *testing.T) {
		t.Parallel()
		server := arcadetest.Start(t)
		test(t, server, server)
	})
	t.Run("two nodes", func(t *testing.T) {
		t.Parallel()
		a, b := startPair(t)
		test(t, a, b)
	})
}

// simulateOnOneNodeAndTwo is onOneNodeAndTwo for a long simulation that reads the database.
func simulateOnOneNodeAndTwo(t *testing.T, simulate func(t *testing.T, db *sql.DB, nodes ...*arcadetest.Server)) {
	t.Parallel()
	t.Run("one node", func(t *testing.T) {
		if testing.Short() {
			t.Skip("two nodes give the race detector the same play")
		}
		t.Parallel()
		server := arcadetest.Start(t)
		simulate(t, openSQLite(t, server), server)
	})
	t.Run("two nodes", func(t *testing.T) {
		t.Parallel()
		url := newDatabase(t)
		simulate(t, openSQL(t, "pgx", url), startNode(t, url), startNode(t, url))
	})
}

var metricsLine = regexp.MustCompile(`serving metrics" address=(\S+)\n`)

func metricsAddress(server *arcadetest.Server) string { return server.WaitLog(metricsLine)[1] }

// healthy reports whether a health check, such as /readyz, succeeds.
func healthy(t *testing.T, server *arcadetest.Server, path string) bool {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+metricsAddress(server)+path, nil)
	expect.NoError(t, err)
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	expect.NoError(t, err)
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

func awaitReady(t *testing.T, server *arcadetest.Server) {
	t.Helper()
	arcadetest.Eventually(t, "the server to be ready", func() bool { return healthy(t, server, "/readyz") })
}

func sqlitePath(server *arcadetest.Server) string {
	return filepath.Join(server.Dir, "data", store.FileName)
}

func openSQLite(t *testing.T, server *arcadetest.Server) *sql.DB {
	t.Helper()
	return openSQL(t, "sqlite", sqlitePath(server)+"?_pragma=busy_timeout(20000)")
}

func openSQL(t *testing.T, driver, source string) *sql.DB {
	t.Helper()
	db, err := sql.Open(driver, source)
	expect.NoError(t, err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func execute(t *testing.T, db *sql.DB, statement string) {
	t.Helper()
	_, err := db.ExecContext(t.Context(), statement)
	expect.NoError(t, err)
}

func queryNumber(t *testing.T, db *sql.DB, query string) (n int64) {
	t.Helper()
	expect.NoError(t, db.QueryRowContext(t.Context(), query).Scan(&n))
	return n
}

// skipIfShort is for tests that do one thing at a time, and so give the race
// detector, which runs with -short, little to find.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("starts many programs and has no concurrent play")
	}
}
