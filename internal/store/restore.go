package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Restore makes a backup the database of dir, which must not be in use. The backup
// keeps its format. The database that was there is kept for [CopyLife] at the
// path that is returned, which is empty if there was none.
func Restore(ctx context.Context, dir, backup string) (replaced string, err error) {
	return restore(ctx, dir, func(draft string) error {
		// A database that was set aside or copied by hand may have its last changes in a log.
		if err := copyFile(draft+logSuffix, backup+logSuffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return copyFile(draft, backup)
	})
}

// RestoreFrom is [Restore] from a stream.
func RestoreFrom(ctx context.Context, dir string, backup io.Reader) (replaced string, err error) {
	return restore(ctx, dir, func(draft string) error { return writeFile(draft, backup) })
}

// restore has fill write a draft, and puts that in place if it is sound.
func restore(ctx context.Context, dir string, fill func(draft string) error) (replaced string, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", unwritable(dir, err)
	}
	claim, err := claimFolder(dir, true)
	if err != nil {
		return "", err
	}
	defer claim.Close()

	draft := newDraftPath(dir)
	defer removeDatabase(draft)
	if err := fill(draft); err != nil {
		return "", fmt.Errorf("nothing was restored: %w", err)
	}
	if err := checkBackup(ctx, draft); err != nil {
		return "", fmt.Errorf("nothing was restored, since the backup cannot be used: %w", err)
	}
	replaced, err = setAside(dir)
	if err != nil {
		return "", unwritable(dir, err)
	}
	return replaced, os.Rename(draft, filepath.Join(dir, FileName))
}

func copyFile(target, source string) error {
	file, err := os.Open(source)
	if err != nil {
		return err
	}
	defer file.Close()
	return writeFile(target, file)
}

func writeFile(path string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Sync(), file.Close())
}

// checkBackup reads every page of a database, whatever its size, and leaves it as
// one file.
func checkBackup(ctx context.Context, path string) error {
	db, err := connectSQLite(path, readWrite, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	t := tx{ctx, db}
	tables, err := list(t, self[string], sqliteTables)
	if err == nil {
		err = checkPages(t)
	}
	if err != nil || len(tables) == 0 {
		return errors.New("it is empty, cut short or no SQLite database")
	}
	if _, err := storedFormat(t, tables); err != nil {
		return err
	}
	return t.exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
}

const logSuffix = "-wal"

// databaseSuffixes end the names of the files that make up one SQLite database.
var databaseSuffixes = []string{"", logSuffix, "-shm"}

func removeDatabase(path string) {
	for _, suffix := range databaseSuffixes {
		_ = os.Remove(path + suffix) // most are not there
	}
}

// setAside moves the database of dir, which may be damaged, among the copies.
func setAside(dir string) (string, error) {
	now := time.Now()
	target, err := copyPath(dir, replacedPrefix+now.UTC().Format("2006-01-02-150405.000"))
	if err != nil {
		return "", err
	}
	moved := ""
	for _, suffix := range databaseSuffixes {
		err := os.Rename(filepath.Join(dir, FileName+suffix), target+suffix)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return "", err
		}
		moved = target
		if err := os.Chtimes(target+suffix, now, now); err != nil { // its life starts now
			return "", err
		}
	}
	return moved, nil
}
