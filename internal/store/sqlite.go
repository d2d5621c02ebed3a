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

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
)

// FileName is the SQLite database within the data folder.
const FileName = "arcade.db"

const (
	// Each commit empties a reader's cache, so that is kept small: 256 KiB.
	readOnly  = "mode=ro&_pragma=busy_timeout(2000)&_pragma=cache_size(-256)"
	readWrite = "_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=journal_mode(WAL)" +
		"&_pragma=synchronous(FULL)&_pragma=journal_size_limit(67108864)&_pragma=cache_size(-512)"

	sqliteReaders = 4
	// Reading every page of a larger file would hold up the start for too long.
	maxCheckedSize = 256 << 20
)

func openSQLite(ctx context.Context, config Config) (*Store, error) {
	// As SQLite's usual builds do where they can: it leaves out only timestamps.
	_, _ = sqlite.Fdatasync(true)
	path := filepath.Join(config.Dir, FileName)
	if err := touch(path); err != nil {
		return nil, fmt.Errorf("cannot write to the data folder %s: %w", config.Dir, err)
	}
	readers, err := openChecked(ctx, path)
	if err != nil {
		return nil, err
	}
	db, err := connectSQLite(path, readWrite, 1)
	if err != nil {
		return nil, errors.Join(err, readers.Close())
	}
	if err = migrate(ctx, db, goose.DialectSQLite3); err == nil {
		err = openReaders(ctx, readers)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot set up the database %s: %w", path, err), readers.Close(), db.Close())
	}
	return &Store{config: config, db: readers, writer: startWriter(db, 0)}, nil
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

// touch makes a private, empty file unless there is one, and checks that it can
// be written.
func touch(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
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
	db, err := connectSQLite(path, readOnly, sqliteReaders)
	if err != nil {
		return nil, err
	}
	t := tx{ctx, db}
	tables, err := list(t, self[string], `SELECT name FROM sqlite_schema WHERE type = 'table'`)
	if err == nil && info.Size() <= maxCheckedSize {
		err = checkPages(t)
	}
	if err != nil {
		err = fmt.Errorf("it is damaged (%w): restore a backup", err)
	} else {
		err = checkVersion(t, tables)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the database %s was left untouched, as %w", path, err), db.Close())
	}
	return db, nil
}

func checkPages(t tx) error {
	verdict, err := value[string](t, `PRAGMA quick_check(1)`)
	if err == nil && verdict != "ok" {
		return errors.New(strings.Join(strings.Fields(verdict), " "))
	}
	return err
}

// Backup writes a consistent copy of the SQLite database in dir, which may be
// in use, to a file that must not exist yet.
func Backup(ctx context.Context, dir, target string) error {
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s exists already: name a new file", target)
	}
	db, err := openChecked(ctx, filepath.Join(dir, FileName))
	if err != nil {
		return err
	}
	defer db.Close()
	partial, err := os.CreateTemp(filepath.Dir(target), ".backup-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", target, err)
	}
	err = tx{ctx, db}.exec(`VACUUM INTO $1`, partial.Name())
	if err = errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return errors.Join(fmt.Errorf("cannot write %s: %w", target, err), os.Remove(partial.Name()))
	}
	return os.Rename(partial.Name(), target)
}
