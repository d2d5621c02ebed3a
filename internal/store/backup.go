package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"
)

// Backup writes a consistent copy of the SQLite database in dir, which may be
// in use, to a file that must not exist yet.
func Backup(ctx context.Context, dir, target string) error {
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s exists already: name a new file", target)
	}
	source := filepath.Join(dir, FileName)
	db, err := openChecked(ctx, source)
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
		return errors.Join(blame(err, source, target), os.Remove(partial.Name()))
	}
	return os.Rename(partial.Name(), target)
}

// blame names the file that made a backup fail.
func blame(err error, source, target string) error {
	switch extended, primary := resultCode(err); {
	case primary == sqlite3.SQLITE_CONSTRAINT: // rows that no sound database could hold
		err = damaged(err)
	case primary == sqlite3.SQLITE_CORRUPT, primary == sqlite3.SQLITE_NOTADB, primary == sqlite3.SQLITE_BUSY,
		extended == sqlite3.SQLITE_IOERR_READ, extended == sqlite3.SQLITE_IOERR_SHORT_READ, extended == sqlite3.SQLITE_IOERR_CORRUPTFS:
		err = diagnose(err)
	default:
		return fmt.Errorf("cannot write %s: %w", target, diagnose(err))
	}
	return fmt.Errorf("cannot back up the database %s: %w", source, err)
}
