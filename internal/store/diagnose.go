package store

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// resultCode returns SQLite's extended result code for err, and the primary code
// within it. Both are zero for an error from elsewhere.
func resultCode(err error) (extended, primary int) {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		extended = failure.Code()
	}
	return extended, extended & 0xff
}

// diagnose says in an operator's words why SQLite failed. Only damage calls for a
// backup, since restoring one loses all that was played after it.
func diagnose(err error) error {
	switch extended, primary := resultCode(err); {
	case primary == sqlite3.SQLITE_CORRUPT, primary == sqlite3.SQLITE_NOTADB:
		return damaged(err)
	case primary == sqlite3.SQLITE_BUSY, primary == sqlite3.SQLITE_LOCKED, primary == sqlite3.SQLITE_PROTOCOL:
		return fmt.Errorf("another program holds a lock on it (%w): close that program", err)
	case primary == sqlite3.SQLITE_FULL, extended == sqlite3.SQLITE_IOERR_SHMSIZE, extended == sqlite3.SQLITE_IOERR_SHMOPEN,
		extended == sqlite3.SQLITE_IOERR_WRITE, extended == sqlite3.SQLITE_IOERR_TRUNCATE:
		return fmt.Errorf("its disk is full or takes no writes (%w): free some space", err)
	case primary == sqlite3.SQLITE_READONLY, primary == sqlite3.SQLITE_CANTOPEN, primary == sqlite3.SQLITE_PERM:
		return fmt.Errorf("its folder or files are read-only or closed to this user (%w): check their permissions", err)
	case primary == sqlite3.SQLITE_IOERR:
		return fmt.Errorf("its disk reports an error (%w): check the disk", err)
	}
	return err
}

func damaged(err error) error { return fmt.Errorf("it is damaged (%w): restore a backup", err) }
