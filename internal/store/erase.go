package store

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// Moves wait while SQLite's log is emptied, so that is rare and never waits long
// for a reader, such as a backup.
const (
	emptyingInterval = 200 * time.Millisecond
	emptyingPatience = 20 * time.Millisecond
	emptyingTries    = 5
)

// erase is write for changes that remove what someone wants gone. SQLite
// overwrites deleted rows in the file, but its log still holds their earlier
// pages, so erase also empties that. If a reader prevents it, the next sweep does.
func (s *Store) erase(ctx context.Context, changes func(tx) error) error {
	if err := s.write(ctx, changes); err != nil {
		return err
	}
	s.emptyLog(ctx)
	return nil
}

// A logEmptier lets all who wait share one emptying of SQLite's log.
type logEmptier struct {
	mu sync.Mutex
	// These are when the last try, and the last that succeeded, began.
	tried, emptied time.Time
}

// emptyLog moves what has been committed so far from SQLite's log into the
// database, and cuts the log to nothing.
func (s *Store) emptyLog(ctx context.Context) {
	if s.config.URL != "" {
		return
	}
	ctx = context.WithoutCancel(ctx) // the change is stored, whoever has left since
	asked := time.Now()
	giveUp := asked.Add(emptyingTries * emptyingInterval)
	e := &s.emptier
	e.mu.Lock()
	defer e.mu.Unlock()
	for e.emptied.Before(asked) && time.Now().Before(giveUp) {
		time.Sleep(emptyingInterval - time.Since(e.tried))
		e.tried = time.Now()
		if s.truncateLog(ctx) {
			e.emptied = e.tried
		}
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
