package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"
)

// Backup writes a consistent copy of the SQLite database in dir, which may be
// in use, to a file that must not exist yet. The copy holds nothing that was
// deleted before.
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
	return writeCopy(ctx, db, source, target)
}

// BackupTo is [Backup] to a stream. It needs room for a copy in dir.
func BackupTo(ctx context.Context, dir string, out io.Writer) error {
	path := newDraftPath(dir)
	if err := Backup(ctx, dir, path); err != nil {
		return err
	}
	defer func() { _ = os.Remove(path) }()
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	// A broken pipe kills the process, so the file goes now where the system allows.
	_ = os.Remove(path)
	_, err = io.Copy(out, file)
	return err
}

// draftPrefix starts the name of a copy that is not whole yet.
const draftPrefix = ".backup-"

func newDraftPath(dir string) string { return filepath.Join(dir, draftPrefix+rand.Text()) }

// writeCopy makes a whole copy of db, which is the file source, appear at target.
func writeCopy(ctx context.Context, db *sql.DB, source, target string) error {
	draft, err := os.CreateTemp(filepath.Dir(target), draftPrefix)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", target, err)
	}
	err = tx{ctx, db}.exec(`VACUUM INTO $1`, draft.Name())
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return errors.Join(blame(err, source, target), os.Remove(draft.Name()))
	}
	return os.Rename(draft.Name(), target)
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
