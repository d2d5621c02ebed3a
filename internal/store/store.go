// Package store keeps everything that the arcade remembers, in SQLite or
// PostgreSQL, behind one set of queries.
//
// Every method is safe for concurrent use, and its error gives nothing of the
// database away: it is a [text.Refusal], [ErrUnavailable], or the context's.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/singleflight"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// ErrNotFound is the refusal of a lookup that found nothing.
var ErrNotFound = text.Errorf("not found")

// ErrUnavailable stands for every failure of the database. The cause is logged.
var ErrUnavailable = text.Errorf("the arcade's database is unavailable; try again in a moment")

// Config says where a store is.
type Config struct {
	// URL names a PostgreSQL database. Without it, Dir holds a SQLite one.
	URL, Dir string
	// Exclusive keeps every other store out of Dir. A server needs that, since it
	// does not look for other processes' changes.
	Exclusive bool
	// Logger, if set, gets the causes of failures.
	Logger *slog.Logger
	// OnFailure, if set, is called whenever the database fails.
	OnFailure func()
}

// A Store is an open database.
type Store struct {
	config Config
	found  Found
	db     *sql.DB // for reading
	writer *writer
	claim  *flock.Flock // on the folder of a SQLite database
	// patience bounds each use of a database that is across a network.
	patience time.Duration

	indexing singleflight.Group // see addCheckpoints
	emptier  *logEmptier        // nil for PostgreSQL

	clock      atomic.Pointer[clockSample]
	lastLogged atomic.Int64
	failing    atomic.Bool // the last write failed
}

// Open opens the database, creating or migrating it as needed. One that is
// damaged or from a newer version is refused and left as it is.
func Open(ctx context.Context, config Config) (*Store, error) {
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	if config.URL != "" {
		return openPostgres(ctx, config)
	}
	return openSQLite(ctx, config)
}

// Found is what [Open] found, and what it did about it.
type Found struct {
	// Location names the database, without any password.
	Location string
	// New is set if there was none, and Upgraded if it had an earlier format.
	New, Upgraded bool
	// Copy is the file that holds a SQLite database as it was before the upgrade.
	Copy string
}

func foundAt(location string, format int) Found {
	return Found{Location: location, New: format == 0, Upgraded: format > 0 && format < latestFormat()}
}

// Found returns what [Open] found.
func (s *Store) Found() Found { return s.found }

// Close finishes the write under way and releases the database.
func (s *Store) Close() error {
	s.writer.stop()
	// SQLite folds its log into the file only if the last to close can write.
	err := errors.Join(s.db.Close(), s.writer.db.Close())
	if s.claim != nil {
		err = errors.Join(err, s.claim.Close())
	}
	return err
}

// Ready reports whether the database can be used.
func (s *Store) Ready(ctx context.Context) error {
	if s.failing.Load() {
		return s.exec(ctx, `INSERT INTO nodes (id, version, expires_at) VALUES (0, 0, 0)
			ON CONFLICT (id) DO UPDATE SET version = nodes.version + 1`)
	}
	_, err := fetchValue[int64](ctx, s, `SELECT count(*) FROM nodes`)
	return err
}

// read runs queries outside any transaction.
func (s *Store) read(ctx context.Context, queries func(tx) error) error {
	bounded, cancel := withPatience(ctx, s.patience)
	defer cancel()
	return s.explain(ctx, queries(tx{bounded, s.db}))
}

// fetch is read for queries with a result.
func fetch[T any](ctx context.Context, s *Store, queries func(tx) (T, error)) (result T, err error) {
	err = s.read(ctx, func(t tx) (err error) {
		result, err = queries(t)
		return err
	})
	return result, err
}

// fetchList is [list] as a read of its own.
func fetchList[T any](ctx context.Context, s *Store, into columns[T], query string, args ...any) ([]T, error) {
	return fetch(ctx, s, func(t tx) ([]T, error) { return list(t, into, query, args...) })
}

// fetchFirst is [first] as a read of its own.
func fetchFirst[T any](ctx context.Context, s *Store, into columns[T], query string, args ...any) (T, error) {
	return fetch(ctx, s, func(t tx) (T, error) { return first(t, into, query, args...) })
}

// fetchValue is [value] as a read of its own.
func fetchValue[T any](ctx context.Context, s *Store, query string, args ...any) (T, error) {
	return fetchFirst(ctx, s, self[T], query, args...)
}

// write runs changes in a transaction that others may share, and returns once
// that is durable. changes may run more than once.
func (s *Store) write(ctx context.Context, changes func(tx) error) error {
	return s.submit(ctx, &job{changes: changes})
}

// exec is write for one statement.
func (s *Store) exec(ctx context.Context, query string, args ...any) error {
	return s.write(ctx, func(t tx) error { return t.exec(query, args...) })
}

// change is write for changes with a result.
func change[T any](ctx context.Context, s *Store, changes func(tx) (T, error)) (T, error) {
	var result, zero T
	err := s.write(ctx, func(t tx) (err error) {
		result, err = changes(t)
		return err
	})
	if err != nil {
		return zero, err // after a cancelled wait, result still belongs to the writer
	}
	return result, nil
}

func (s *Store) submit(ctx context.Context, j *job) error {
	client.Charge(ctx, writeCost)
	err := s.explain(ctx, s.writer.submit(ctx, j))
	if err == nil || errors.Is(err, ErrUnavailable) {
		s.failing.Store(err != nil)
	}
	return err
}

// explain turns the database's error into one for players.
func (s *Store) explain(ctx context.Context, err error) error {
	if err == nil || text.IsRefusal(err) || errors.Is(err, room.ErrConflict) {
		return err
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if s.config.OnFailure != nil {
		s.config.OnFailure()
	}
	// An outage fails every move, so it gets at most one line a second.
	if second := time.Now().Unix(); s.lastLogged.Swap(second) != second {
		s.config.Logger.ErrorContext(ctx, "the database failed", "error", diagnose(err))
	}
	return ErrUnavailable
}

func withPatience(ctx context.Context, patience time.Duration) (context.Context, context.CancelFunc) {
	if patience == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, patience)
}
