package store

import (
	"context"
	"time"
)

// A clockSample ties the database's clock to this process's monotonic one.
type clockSample struct {
	database time.Time
	local    time.Time
	delay    time.Duration // the round trip, which bounds the error
}

// Now returns the arcade's time. With PostgreSQL that is the database's clock,
// so a node's own may be wrong by any amount.
func (s *Store) Now() time.Time {
	if sample := s.clock.Load(); sample != nil {
		return sample.database.Add(time.Since(sample.local))
	}
	return time.Now().Round(0)
}

// SyncClock compares [Store.Now] with the database's clock again.
func (s *Store) SyncClock(ctx context.Context) error {
	if s.config.URL == "" {
		return nil
	}
	return s.read(ctx, func(t tx) error {
		for range 3 {
			sent := time.Now()
			database, err := value[time.Time](t, `SELECT clock_timestamp()`)
			if err != nil {
				return err
			}
			delay := time.Since(sent)
			sample := clockSample{database, sent.Add(delay / 2), delay}
			if old := s.clock.Load(); old == nil || sample.supersedes(old) {
				s.clock.Store(&sample)
			}
		}
		return nil
	})
}

// supersedes reports whether a sample is more exact than an old one, or proves
// that the clocks have drifted since.
func (c clockSample) supersedes(old *clockSample) bool {
	drift := c.database.Sub(old.database) - c.local.Sub(old.local)
	return c.delay <= old.delay || drift.Abs() > (c.delay+old.delay)/2
}
