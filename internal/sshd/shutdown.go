package sshd

import (
	"sync"
	"time"

	"example.com/arcade/internal/client"
)

// How long each step of a shutdown may take. Together they leave the store time
// to close within the five seconds that are promised.
const (
	restoreTime  = 1500 * time.Millisecond // for handlers to restore their terminals
	overrideTime = 500 * time.Millisecond  // to do that for those that are stuck
	unwindTime   = 500 * time.Millisecond  // for handlers to notice a closed connection
)

// shutDown ends every session, and waits for a while for what is running.
func (s *Server) shutDown(running *sync.WaitGroup) {
	done := make(chan struct{})
	go func() {
		running.Wait()
		close(done)
	}()
	for _, step := range []struct {
		apply func(*conn)
		wait  time.Duration
	}{
		{func(c *conn) { c.dismiss(client.ErrShutdown) }, restoreTime},
		{(*conn).overrideHandlers, overrideTime},
		{func(c *conn) { _ = c.Close() }, unwindTime},
	} {
		for _, c := range s.connections() {
			step.apply(c)
		}
		select {
		case <-done:
			return
		case <-time.After(step.wait):
		}
	}
	s.log.Warn("sessions still running at shutdown", "connections", len(s.connections()))
}

// overrideHandlers ends the sessions whose handlers have not returned, as when
// they wait for a locked database.
func (c *conn) overrideHandlers() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, s := range c.sessions {
		if !c.closed && s.stage.Load() == running {
			c.tasks.Go(func() { s.abort(client.ErrShutdown) })
		}
	}
}
