package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
)

const (
	// Each commit empties a reader's cache, so that is kept small: 256 KiB.
	readOnly = "mode=ro&_pragma=busy_timeout(2000)&_pragma=cache_size(-256)"
	// Without fullfsync, macOS leaves a commit in the disk's cache.
	readWrite = "_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=journal_mode(WAL)&_pragma=secure_delete(1)" +
		"&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=journal_size_limit(67108864)&_pragma=cache_size(-512)"

	// lockPatience is the busy_timeout of both.
	lockPatience = 2 * time.Second

	sqliteTables  = `SELECT name FROM sqlite_schema WHERE type = 'table'`
	sqliteReaders = 4
	// SQLite takes a shorter file for a new database.
	smallestDatabase = 2
	// Reading every page of a larger file would hold up the start for too long.
	maxCheckedSize = 256 << 20
)

func openSQLite(ctx context.Context, config Config) (*Store, error) {
	if err := os.MkdirAll(config.Dir, 0o700); err != nil {
		return nil, unwritable(config.Dir, err)
	}
	claim, err := claimFolder(config.Dir, config.Exclusive)
	if err != nil {
		return nil, err
	}
	s, err := setUpSQLite(ctx, config)
	if err != nil {
		return nil, errors.Join(err, claim.Close())
	}
	s.claim = claim
	s.dropOldCopies(ctx, time.Now())
	s.emptyLog(ctx) // of what an upgrade or a killed process has left there
	return s, nil
}

func setUpSQLite(ctx context.Context, config Config) (*Store, error) {
	// As SQLite's usual builds do where they can: it leaves out only timestamps.
	_, _ = sqlite.Fdatasync(true)
	turn, err := awaitSetupTurn(ctx, config.Dir)
	if err != nil {
		return nil, err
	}
	defer turn.Close()
	path := filepath.Join(config.Dir, FileName)
	if err := ensureDatabase(ctx, path); err != nil {
		return nil, unwritable(config.Dir, err)
	}
	readers, err := openChecked(ctx, path)
	if err != nil {
		return nil, err
	}
	db, err := connectSQLite(path, readWrite, 1)
	if err != nil {
		return nil, errors.Join(err, readers.Close())
	}
	found, err := upgradeSQLite(ctx, db, config)
	if err == nil {
		err = openReaders(ctx, readers)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot set up the database %s: %w", path, diagnose(err)), readers.Close(), db.Close())
	}
	return &Store{config: config, found: found, emptier: newLogEmptier(), db: readers, writer: startWriter(db, 0)}, nil
}

// upgradeSQLite brings a database to the latest format, after copying it.
func upgradeSQLite(ctx context.Context, db *sql.DB, config Config) (Found, error) {
	location, err := filepath.Abs(filepath.Join(config.Dir, FileName))
	if err != nil {
		return Found{}, err
	}
	t := tx{ctx, db}
	tables, err := list(t, self[string], sqliteTables)
	if err != nil {
		return Found{}, err
	}
	format, err := storedFormat(t, tables)
	if err != nil {
		return Found{}, err
	}

	found := foundAt(location, format)
	if found.Upgraded {
		found.Copy, err = copyBeforeUpgrade(ctx, db, config.Dir, format)
		if err != nil {
			return Found{}, fmt.Errorf("it was not upgraded, for want of a copy from before: %w", err)
		}
		// Earlier versions left what they deleted readable in the file.
		if err := t.exec(`VACUUM`); err != nil {
			config.Logger.WarnContext(ctx, "what an earlier version deleted may stay readable in the database", "error", diagnose(err))
		}
	}
	return found, migrate(ctx, db, goose.DialectSQLite3)
}

// openReaders opens every connection of the pool now, so that the first crowd
// needs no files but its sockets.
func openReaders(ctx context.Context, readers *sql.DB) error {
	for range sqliteReaders {
		conn, err := readers.Conn(ctx)
		if err != nil {
			return err
		}
		defer conn.Close() // held until the end, or the pool would hand it out again
		if _, err := value[int](tx{ctx, conn}, `SELECT count(*) FROM nodes`); err != nil {
			return err
		}
	}
	return nil
}

func connectSQLite(path, options string, connections int) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options}
	connector, err := sqlite.NewConnector(uri.String())
	if err != nil {
		return nil, err
	}
	db := sql.OpenDB(preparingConnector{connector})
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// openChecked opens an existing file for reading if it is a sound database that
// this version can use.
func openChecked(ctx context.Context, path string) (*sql.DB, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("there is no database to read: %w", err)
	}
	if info.Size() < smallestDatabase {
		return nil, leftUntouched(path, fmt.Errorf("it is empty (%d bytes): restore a backup, or delete it to start a new arcade", info.Size()))
	}
	db, err := connectSQLite(path, readOnly, sqliteReaders)
	if err != nil {
		return nil, err
	}
	t := tx{ctx, db}
	tables, err := list(t, self[string], sqliteTables)
	if err == nil && info.Size() <= maxCheckedSize {
		err = checkPages(t)
	}
	if err == nil {
		_, err = storedFormat(t, tables)
	}
	if err != nil {
		return nil, errors.Join(leftUntouched(path, diagnose(err)), db.Close())
	}
	return db, nil
}

func leftUntouched(path string, why error) error {
	return fmt.Errorf("the database %s was left untouched, as %w", path, why)
}

func checkPages(t tx) error {
	verdict, err := value[string](t, `PRAGMA quick_check(1)`)
	if err == nil && verdict != "ok" {
		return damaged(errors.New(strings.Join(strings.Fields(verdict), " ")))
	}
	return err
}
