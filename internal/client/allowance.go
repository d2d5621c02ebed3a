package client

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// An Allowance limits the rate of something for each [Network], however many
// sessions that has. It is safe for concurrent use.
type Allowance struct {
	limit rate.Limit
	burst int

	mu       sync.Mutex
	networks map[netip.Prefix]*rate.Limiter
	pruneAt  int
}

// NewAllowance gives each network a rate, after a burst.
func NewAllowance(limit rate.Limit, burst int) *Allowance {
	return &Allowance{limit: limit, burst: burst, networks: map[netip.Prefix]*rate.Limiter{}}
}

// NewDailyAllowance gives each network so many at once, and as many again in a day.
func NewDailyAllowance(n int) *Allowance {
	return NewAllowance(rate.Every(24*time.Hour/time.Duration(n)), n)
}

// Of returns an address's limiter, for use at once. One that is full may be forgotten.
func (a *Allowance) Of(addr netip.Addr) *rate.Limiter {
	a.mu.Lock()
	defer a.mu.Unlock()
	network := Network(addr)
	if limiter := a.networks[network]; limiter != nil {
		return limiter
	}
	if len(a.networks) >= a.pruneAt {
		maps.DeleteFunc(a.networks, func(_ netip.Prefix, l *rate.Limiter) bool { return l.Tokens() >= float64(a.burst) })
		a.pruneAt = 2*len(a.networks) + 64
	}
	a.networks[network] = rate.NewLimiter(a.limit, a.burst)
	return a.networks[network]
}

// Take takes n from an address's allowance, and reports whether it had so many.
// Loopback is exempt.
func (a *Allowance) Take(addr netip.Addr, n int) bool {
	return addr.IsLoopback() || a.Of(addr).AllowN(time.Now(), n)
}
