package lobby

import (
	"context"
	"errors"
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/store"
)

// A session that goes faster than these is slowed. Loopback is exempt.
const (
	movesPerSecond, moveBurst = 30, 100
	// Chores are hints, odds, reviews, replays, imports and account changes.
	choresPerSecond, choreBurst = 4, 20
)

// An address that tries more wrong codes than these is refused for a while.
const (
	wrongCodeBurst    = 15
	wrongCodeInterval = 20 * time.Second
)

var errTooManyCodes = errors.New("too many wrong codes from your address: wait a minute and try again")

func sessionLimiter(addr netip.Addr, perSecond rate.Limit, burst int) *rate.Limiter {
	if addr.IsLoopback() {
		perSecond = rate.Inf
	}
	return rate.NewLimiter(perSecond, burst)
}

// pace waits for a limiter's leave.
func pace(ctx context.Context, limiter *rate.Limiter) error {
	if err := limiter.Wait(ctx); err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	} else if err != nil {
		return errors.New("you are going too fast: try again in a moment")
	}
	return nil
}

// attempts counts wrong codes by network.
type attempts struct {
	mu      sync.Mutex
	wrong   map[netip.Prefix]*rate.Limiter
	pruneAt int
}

func newAttempts() *attempts { return &attempts{wrong: map[netip.Prefix]*rate.Limiter{}} }

func (a *attempts) exhausted(addr netip.Addr) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	limiter := a.wrong[client.Network(addr)]
	return limiter != nil && limiter.Tokens() < 1
}

func (a *attempts) fail(addr netip.Addr) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.wrong) >= a.pruneAt {
		maps.DeleteFunc(a.wrong, func(_ netip.Prefix, l *rate.Limiter) bool { return l.Tokens() >= wrongCodeBurst })
		a.pruneAt = 2*len(a.wrong) + 64
	}
	network := client.Network(addr)
	if a.wrong[network] == nil {
		a.wrong[network] = rate.NewLimiter(rate.Every(wrongCodeInterval), wrongCodeBurst)
	}
	a.wrong[network].Reserve() // tries that were made at once run up a debt
}

// tryCode runs a lookup of something secret, unless the address has guessed
// too often. A lookup that ends in [store.ErrNotFound] counts, and becomes wrong.
func (l *Lobby) tryCode(addr netip.Addr, wrong error, lookup func() error) error {
	if l.wrongCodes.exhausted(addr) {
		l.observer.Refused("wrong_codes")
		return errTooManyCodes
	}
	err := lookup()
	if errors.Is(err, store.ErrNotFound) {
		l.wrongCodes.fail(addr)
		return wrong
	}
	return err
}
