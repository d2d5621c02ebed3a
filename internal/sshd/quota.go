package sshd

import (
	"maps"
	"net/netip"
	"sync"

	"golang.org/x/time/rate"

	"example.com/arcade/internal/client"
)

// A quota counts connections and sessions, in all and by address.
type quota struct {
	limits Limits

	mu        sync.Mutex
	total     usage
	byNetwork map[netip.Prefix]*networkUsage
}

type usage struct{ conns, sessions int }

type networkUsage struct {
	usage
	arrivals *rate.Limiter
}

func newQuota(limits Limits) *quota {
	return &quota{limits: limits, byNetwork: map[netip.Prefix]*networkUsage{}}
}

// of returns an address's entry. The caller holds q.mu.
func (q *quota) of(addr netip.Addr) *networkUsage {
	network := client.Network(addr)
	if q.byNetwork[network] == nil {
		burst := q.limits.PerAddress + sparePerAddress
		q.byNetwork[network] = &networkUsage{arrivals: rate.NewLimiter(rate.Limit(q.limits.Rate), burst)}
	}
	return q.byNetwork[network]
}

func (q *quota) takeConn(addr netip.Addr) *refusal {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.total.conns-spareConnections >= q.limits.Sessions {
		return errFull
	}
	own := q.of(addr)
	if !addr.IsLoopback() {
		if own.conns-sparePerAddress >= q.limits.PerAddress {
			return errAddressFull
		}
		if !own.arrivals.Allow() {
			return errRate
		}
	}
	q.total.conns++
	own.conns++
	return nil
}

func (q *quota) releaseConn(addr netip.Addr) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.total.conns--
	q.of(addr).conns--
}

// takeSession never refuses an admin, who may have come to make room. A session
// that reuses a connection counts toward the rate as a new connection would.
func (q *quota) takeSession(addr netip.Addr, role client.Role, reused bool) *refusal {
	q.mu.Lock()
	defer q.mu.Unlock()
	own := q.of(addr)
	switch {
	case role == client.Admin:
	case q.total.sessions >= q.limits.Sessions:
		return errFull
	case addr.IsLoopback():
	case own.sessions >= q.limits.PerAddress:
		return errAddressFull
	case reused && !own.arrivals.Allow():
		return errRate
	}
	q.total.sessions++
	own.sessions++
	return nil
}

func (q *quota) releaseSession(addr netip.Addr) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.total.sessions--
	q.of(addr).sessions--
}

// prune forgets the addresses that are no different from new ones.
func (q *quota) prune() {
	q.mu.Lock()
	defer q.mu.Unlock()
	maps.DeleteFunc(q.byNetwork, func(_ netip.Prefix, u *networkUsage) bool {
		return u.usage == usage{} && u.arrivals.Tokens() >= float64(u.arrivals.Burst())
	})
}
