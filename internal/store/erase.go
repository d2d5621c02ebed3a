package store

import (
	"context"
	"fmt"
	"time"
)

// Moves wait while SQLite's log is emptied, so that takes a small part of the time
// at most, and never waits long for a reader, such as a backup.
const (
	// restFactor is how many times as long as a try took the next one must wait.
	restFactor       = 10
	emptyingPatience = 20 * time.Millisecond
	// emptyingTime is how long a deletion keeps trying.
	emptyingTime = time.Second
)

// erase is write for changes that remove what someone wants gone. SQLite
// overwrites deleted rows in the file, but its log still holds their earlier
// pages, so erase also empties that. If a reader prevents it, the next sweep does.
func (s *Store) erase(ctx context.Context, changes func(tx) error) error {
	err := s.write(ctx, func(t tx) error {
		if err := changes(t); err != nil {
			return err
		}
		return s.noteErased(t)
	})
	if err == nil {
		s.emptyLog(ctx)
	}
	return err
}

// noteErased makes [Store.Rewrite] due, by a mark in the file's header.
func (s *Store) noteErased(t tx) error {
	if s.emptier == nil {
		return nil
	}
	return t.exec(`PRAGMA user_version = 1`)
}

// Rewrite writes a SQLite file anew, if something was erased since the last time. When
// SQLite moves a row to another page it can leave a copy behind, which no deletion finds.
// All changes wait meanwhile, so this is for when nobody is playing.
func (s *Store) Rewrite(ctx context.Context) error {
	if s.emptier == nil {
		return nil
	}
	due, err := s.vacuumIfDue(ctx)
	if due {
		s.emptyLog(ctx)
	}
	return err
}

func (s *Store) vacuumIfDue(ctx context.Context) (due bool, err error) {
	conn, err := s.writer.db.Conn(ctx) // the only one, so nothing is erased in between
	if err != nil {
		return false, err
	}
	defer conn.Close()
	t := tx{ctx, conn}
	due, err = value[bool](t, `PRAGMA user_version`)
	if err != nil || !due {
		return false, err
	}
	return true, t.execAll([]string{`VACUUM`, `PRAGMA user_version = 0`})
}

// A logEmptier lets all who wait share one emptying of SQLite's log.
type logEmptier struct {
	turn chan struct{} // holds a token while someone uses the rest
	// emptied is when the last try that succeeded began, and next when another may.
	emptied, next time.Time
}

func newLogEmptier() *logEmptier { return &logEmptier{turn: make(chan struct{}, 1)} }

// emptyLog moves what has been committed so far from SQLite's log into the
// database, and cuts the log to nothing.
func (s *Store) emptyLog(ctx context.Context) {
	e := s.emptier
	if e == nil {
		return
	}
	ctx = context.WithoutCancel(ctx) // the change is stored, whoever has left since
	asked := time.Now()
	e.turn <- struct{}{}
	defer func() { <-e.turn }()
	for !e.emptied.After(asked) && time.Since(asked) < emptyingTime {
		time.Sleep(time.Until(e.next))
		began := time.Now()
		if s.truncateLog(ctx) {
			e.emptied, e.next = began, time.Now().Add(min(restFactor*time.Since(began), emptyingTime/2))
			return
		}
		e.next = time.Now().Add(restFactor * emptyingPatience)
	}
}

// truncateLog reports whether it could.
func (s *Store) truncateLog(ctx context.Context) bool {
	conn, err := s.writer.db.Conn(ctx)
	if err != nil {
		return false
	}
	defer conn.Close()
	t := tx{ctx, conn}
	waitForLocks := func(d time.Duration) {
		_ = t.exec(fmt.Sprint(`PRAGMA busy_timeout = `, d.Milliseconds())) // it only sets a number
	}
	waitForLocks(emptyingPatience)
	defer waitForLocks(lockPatience)
	var pages, moved int
	blocked, err := first(t, func(b *bool) []any { return []any{b, &pages, &moved} }, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return err == nil && !blocked
}
