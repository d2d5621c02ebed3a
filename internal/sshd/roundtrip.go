package sshd

import (
	"slices"
	"time"
)

const (
	// roundTripAge is how old a measurement must be before another is taken.
	roundTripAge = 5 * time.Second
	// roundTripsKept is how many measurements count. The least of them stands for
	// the link, since a busy moment at either end only ever adds time.
	roundTripsKept = 3
)

// roundTrips are a connection's last measurements.
type roundTrips struct {
	times    []time.Duration
	measured time.Time
	pending  bool
}

// roundTrip returns the link's round trip, or zero before the first answer. It
// starts a new measurement if one is due.
func (c *conn) roundTrip() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.closed && !c.trips.pending && time.Since(c.trips.measured) >= roundTripAge {
		c.trips.pending = true
		c.tasks.Go(c.measureRoundTrip)
	}
	if len(c.trips.times) == 0 {
		return 0
	}
	return slices.Min(c.trips.times)
}

// measureRoundTrip times a request that every client answers, if only to refuse it.
func (c *conn) measureRoundTrip() {
	sent := time.Now()
	if c.ping(true) != nil {
		return
	}
	answered := time.Now()

	c.mu.Lock()
	defer c.mu.Unlock()
	kept := c.trips.times[max(0, len(c.trips.times)-roundTripsKept+1):]
	c.trips = roundTrips{times: append(kept, answered.Sub(sent)), measured: answered}
}
