package sshd

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
)

// A tracker is a session's [client.Tracker]. It logs the session's start and end,
// but never its command or user name, which may be secrets.
type tracker struct {
	conn     *conn
	activity *atomic.Int64
	exit     func(error)
	terminal bool
	began    time.Time

	mu      sync.Mutex
	log     *slog.Logger
	started bool
	id      int64
	name    string
}

func (t *tracker) KeepAwake() { t.activity.Add(1) }

func (t *tracker) HangUp() { t.exit(nil) }

func (t *tracker) RoundTrip() time.Duration { return t.conn.roundTrip() }

func (t *tracker) Answers(ctx context.Context) bool { return t.conn.answers(ctx) }

func (t *tracker) Identify(session int64, name string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.id, t.name = session, name
	t.logStart()
}

func (t *tracker) logStart() {
	if !t.started {
		t.started = true
		t.identified().Info("session started", "terminal", t.terminal)
	}
}

// logEnd also logs the start of a session that ended before it had a player.
func (t *tracker) logEnd() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.logStart()
	t.identified().Info("session ended", "duration", time.Since(t.began).Round(time.Millisecond))
}

func (t *tracker) identified() *slog.Logger {
	if t.id == 0 {
		return t.log
	}
	log := t.log.With("session", t.id)
	if t.name == "" {
		return log
	}
	return log.With("name", t.name)
}
