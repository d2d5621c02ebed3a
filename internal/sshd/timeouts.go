package sshd

import (
	"context"
	"sync/atomic"
	"time"

	"example.com/arcade/internal/client"
)

// enforceTimeouts keeps every time limit. Reads and writes only advance counters, which
// it compares from round to round, so that a key press sets no timer and reads
// no clock. A limit therefore takes effect up to two rounds late.
func (s *Server) enforceTimeouts(ctx context.Context) {
	const roundsPerLimit = 5
	interval := max(s.limits.shortest()/roundsPerLimit, time.Millisecond)
	for again := true; again; again = sleep(ctx, interval) {
		now := time.Now()
		for _, c := range s.connections() {
			if r := c.brokenLimit(now); r != nil {
				c.drop(r)
			}
			c.growWindows()
		}
		s.quota.prune()
	}
}

// A stopwatch times how long a counter has stood still.
type stopwatch struct {
	count int64
	since time.Time
}

func (w *stopwatch) still(count int64, now time.Time) time.Duration {
	if count != w.count || w.since.IsZero() {
		*w = stopwatch{count, now}
	}
	return now.Sub(w.since)
}

// A writeWatch shows enforceTimeouts a write that does not return. Its writes must
// not overlap.
type writeWatch struct {
	edges atomic.Int64 // odd during a write
	watch stopwatch
}

func (w *writeWatch) begin() { w.edges.Add(1) }
func (w *writeWatch) end()   { w.edges.Add(1) }

func (w *writeWatch) begun() int64 { return (w.edges.Load() + 1) / 2 }

func (w *writeWatch) blocked(now time.Time) time.Duration {
	if edges := w.edges.Load(); edges%2 == 1 {
		return w.watch.still(edges, now)
	}
	return 0
}

// connTimers is what enforceTimeouts remembers of a connection.
type connTimers struct {
	opened time.Time
	quiet  stopwatch // of bytes received
	unused stopwatch // of used
	used   int64     // grows as sessions start, and while they run
	probed time.Time // zero unless a probe waits for its answer
}

// brokenLimit returns the limit that the connection has broken, if any.
func (c *conn) brokenLimit(now time.Time) *refusal {
	c.mu.Lock()
	defer c.mu.Unlock()
	limits, age := c.server.limits, now.Sub(c.timers.opened)
	switch {
	case c.closed:
		return nil
	case c.writes.blocked(now) >= limits.Stall:
		return errStalled
	case c.loggedIn.Load():
		return c.brokenSessionLimit(now)
	case c.received.Load() == 0 && age >= limits.Silence:
		return errSilent
	case age >= limits.Handshake:
		return errHandshake
	}
	return nil
}

func (c *conn) brokenSessionLimit(now time.Time) *refusal {
	limits := c.server.limits
	for _, s := range c.sessions {
		stage := s.stage.Load()
		if stage != settingUp {
			c.timers.used++
		}
		inStage := s.staged.still(int64(stage), now)
		switch {
		case stage == settingUp && inStage >= limits.Handshake:
			return errSilent
		case stage == finished && inStage >= limits.Stall, s.writes.blocked(now) >= limits.Stall:
			// Closing the channel alone would need the client to answer.
			return errStalled
		case s.idle.still(s.in.activity.Load(), now) >= limits.Idle:
			s.cancel(client.ErrIdle)
		}
	}
	if c.timers.unused.still(c.timers.used, now) >= limits.Handshake {
		return errSilent
	}
	return c.keepAlive(now)
}

// keepAlive finds a client that has vanished. The caller holds c.mu.
func (c *conn) keepAlive(now time.Time) *refusal {
	quiet, limit := c.timers.quiet.still(c.received.Load(), now), c.server.limits.KeepAlive
	switch {
	case c.ssh == nil || quiet < limit:
	case c.throttled.Load():
		// No answer could be read, but writing to a client that has left fails.
		c.timers.quiet.since = now
		c.probe(false)
	case c.timers.probed.IsZero():
		c.timers.probed = now
		c.probe(true)
	case quiet >= 2*limit && now.Sub(c.timers.probed) >= limit: // a server that was held up asks first
		return errGone
	}
	return nil
}

// keepAliveRequest means nothing, and every client answers it if asked to.
const keepAliveRequest = "keepalive@openssh.com"

// ping sends that request. It fails only if the connection has ended.
func (c *conn) ping(wantReply bool) error {
	c.mu.Lock()
	sshConn := c.ssh
	c.mu.Unlock()
	_, _, err := sshConn.SendRequest(keepAliveRequest, wantReply, nil)
	return err
}

func (c *conn) probe(wantReply bool) {
	c.tasks.Go(func() {
		if c.ping(wantReply) != nil {
			_ = c.Close()
		}
		if wantReply {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.timers.probed = time.Time{}
		}
	})
}

// answers reports whether the client answers a request before ctx ends. Callers
// share the request that is out, so none pile up behind a frozen link.
func (c *conn) answers(ctx context.Context) bool {
	answer := c.asking.DoChan("", func() (any, error) { return nil, c.ping(true) })
	select {
	case result := <-answer:
		return result.Err == nil
	case <-ctx.Done():
		return c.throttled.Load() // then the answer is behind what it has sent too fast
	}
}
