package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	postgresPatience = 3 * time.Second
	postgresReaders  = 8
	migrationLock    = 0x617263616465 // "arcade"
)

func parseURL(url string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if scheme, _, _ := strings.Cut(url, "://"); err != nil || scheme != "postgres" && scheme != "postgresql" || misread(config) {
		// The parser's own error quotes the URL, and cannot find a password in one
		// that is malformed.
		return nil, errors.New("the database URL is not valid: use postgres://USER:PASSWORD@HOST:PORT/NAME, with special characters percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = postgresPatience
	}
	config.AfterConnect = limitIdleTransactions
	return config, nil
}

// limitIdleTransactions keeps a node that is cut off in the middle of a commit
// from holding its rooms. Poolers refuse the setting as a startup parameter.
func limitIdleTransactions(ctx context.Context, conn *pgconn.PgConn) error {
	ctx, cancel := context.WithTimeout(ctx, postgresPatience)
	defer cancel()
	return conn.Exec(ctx, `SET idle_in_transaction_session_timeout = '5s'`).Close()
}

// misread reports whether a slip in a URL may have moved its password into a part
// that errors quote.
func misread(config *pgx.ConnConfig) bool {
	return strings.ContainsAny(config.User, ":=") || strings.ContainsAny(config.Database, ":=@") || strings.ContainsAny(config.Host, "=@")
}

func connectPostgres(config *pgx.ConnConfig, connections int) *sql.DB {
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

// preparePostgres brings the database at a URL up to date, and returns how to
// connect to it.
func preparePostgres(ctx context.Context, url string) (*pgx.ConnConfig, Found, error) {
	target, err := parseURL(url)
	if err != nil {
		return nil, Found{}, err
	}
	location := fmt.Sprintf("the PostgreSQL database %q on %s", target.Database, target.Host)
	format, err := migratePostgres(ctx, target)
	if err != nil {
		cause := strings.Join(strings.Fields(err.Error()), " ")
		return nil, Found{}, fmt.Errorf("cannot use %s: %s", location, cause)
	}
	return target, foundAt(location, format), nil
}

func openPostgres(ctx context.Context, config Config) (*Store, error) {
	target, found, err := preparePostgres(ctx, config.URL)
	if err != nil {
		return nil, err
	}
	s := &Store{
		config: config, found: found, patience: postgresPatience,
		db:     connectPostgres(target, postgresReaders),
		writer: startWriter(connectPostgres(target, 1), postgresPatience),
	}
	if err := s.SyncClock(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// migratePostgres lets nodes that start together take turns. It returns the format
// that it found.
func migratePostgres(ctx context.Context, target *pgx.ConnConfig) (int, error) {
	lock, err := pgx.ConnectConfig(ctx, target)
	if err != nil {
		return 0, err
	}
	defer lock.Close(ctx)
	if _, err := lock.Exec(ctx, `SELECT pg_advisory_lock($1)`, int64(migrationLock)); err != nil {
		return 0, err
	}
	db := connectPostgres(target, 2)
	defer db.Close()
	t := tx{ctx, db}
	tables, err := list(t, self[string], `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`)
	if err != nil {
		return 0, err
	}
	format, err := storedFormat(t, tables)
	if err != nil {
		return 0, err
	}
	return format, migrate(ctx, db, goose.DialectPostgres)
}

func isDeadlock(err error) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failure.Code == "40P01"
}
