package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// FileName is the SQLite database within the data folder.
const FileName = "arcade.db"

// The files that processes lock. The system frees a lock when its process dies.
const (
	useLock   = "use.lock"   // held for as long as the folder is in use
	setupLock = "setup.lock" // held while the database is made or migrated
)

// newLock makes its file readable by all, in case root is the first to take it.
func newLock(dir, name string) *flock.Flock {
	return flock.New(filepath.Join(dir, name), flock.SetPermissions(0o644))
}

// claimFolder keeps others out of a data folder, or if exclusive is not set only
// those that need it to themselves.
func claimFolder(dir string, exclusive bool) (*flock.Flock, error) {
	lock := newLock(dir, useLock)
	try := lock.TryRLock
	if exclusive {
		try = lock.TryLock
	}
	switch claimed, err := try(); {
	case err != nil:
		return nil, unwritable(dir, err)
	case claimed:
		return lock, nil
	case exclusive:
		return nil, fmt.Errorf("the data folder %s is in use by another arcade that is running: stop it first, or name another folder with --data", dir)
	}
	return nil, fmt.Errorf("the data folder %s is in use by a server that is running: play there with ssh, or name another folder with --data", dir)
}

// awaitSetupTurn lets processes that start together take turns.
func awaitSetupTurn(ctx context.Context, dir string) (*flock.Flock, error) {
	lock := newLock(dir, setupLock)
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return nil, fmt.Errorf("wait for the data folder %s: %w", dir, err)
	}
	return lock, nil
}

func unwritable(dir string, err error) error {
	return fmt.Errorf("cannot write to the data folder %s: %w", dir, err)
}

// ensureDatabase checks that the file at path can be written, or makes a private
// database there. That appears whole, so an empty file is never a new arcade.
func ensureDatabase(ctx context.Context, path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err == nil {
		return file.Close()
	} else if _, link := os.Readlink(path); link == nil || !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// SQLite would apply a log that has lost its database to the new one.
	draft := path + ".new"
	for _, stale := range []string{path + "-wal", path + "-shm", draft + "-wal", draft + "-shm", draft + "-journal"} {
		if err := os.Remove(stale); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := os.WriteFile(draft, nil, 0o600); err != nil {
		return err
	}
	db, err := connectSQLite(draft, readWrite, 1)
	if err != nil {
		return err
	}
	// Choosing the journal mode, as connecting does, writes the first page.
	if err := errors.Join(db.PingContext(ctx), db.Close()); err != nil {
		return diagnose(err)
	}
	return os.Rename(draft, path)
}
