// Package limit slows the sessions that go too fast, and refuses the addresses
// that guess at codes.
package limit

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
	movesPerSecond, moveBurst   = 30, 100
	choresPerSecond, choreBurst = 4, 20
)

// An address that tries more wrong codes than these is refused for a while.
const (
	wrongCodeBurst    = 15
	wrongCodeInterval = 20 * time.Second
)

// The refusals.
var (
	ErrTooFast      = errors.New("too fast")
	ErrTooManyCodes = errors.New("too many wrong codes")
)

// A Pace is one session's allowance.
type Pace struct{ moves, chores *rate.Limiter }

// NewPace returns the allowance of a session from an address.
func NewPace(addr netip.Addr) Pace {
	if addr.IsLoopback() {
		return Pace{rate.NewLimiter(rate.Inf, 0), rate.NewLimiter(rate.Inf, 0)}
	}
	return Pace{rate.NewLimiter(movesPerSecond, moveBurst), rate.NewLimiter(choresPerSecond, choreBurst)}
}

// Move waits until the session may do something as cheap as a move.
func (p Pace) Move(ctx context.Context) error { return wait(ctx, p.moves) }

// Chore waits until the session may do something costly: a hint, a review, a
// replay, an import or a change to its account.
func (p Pace) Chore(ctx context.Context) error { return wait(ctx, p.chores) }

func wait(ctx context.Context, limiter *rate.Limiter) error {
	if err := limiter.Wait(ctx); err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	} else if err != nil {
		return ErrTooFast
	}
	return nil
}

// WrongCodes counts failed lookups of secrets by network.
type WrongCodes struct {
	refused func(reason string)

	mu      sync.Mutex
	wrong   map[netip.Prefix]*rate.Limiter
	pruneAt int
}

// NewWrongCodes returns a count that reports each of its refusals.
func NewWrongCodes(refused func(reason string)) *WrongCodes {
	return &WrongCodes{refused: refused, wrong: map[netip.Prefix]*rate.Limiter{}}
}

// Try runs a lookup of something secret, unless the address has guessed too
// often. A lookup that ends in [store.ErrNotFound] counts, and becomes wrong.
func (w *WrongCodes) Try(addr netip.Addr, wrong error, lookup func() error) error {
	if w.Exhausted(addr) {
		w.refused("wrong_codes")
		return ErrTooManyCodes
	}
	err := lookup()
	if errors.Is(err, store.ErrNotFound) {
		w.count(addr)
		return wrong
	}
	return err
}

// Exhausted reports whether Try would refuse the address.
func (w *WrongCodes) Exhausted(addr netip.Addr) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	limiter := w.wrong[client.Network(addr)]
	return limiter != nil && limiter.Tokens() < 1
}

func (w *WrongCodes) count(addr netip.Addr) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.wrong) >= w.pruneAt {
		maps.DeleteFunc(w.wrong, func(_ netip.Prefix, l *rate.Limiter) bool { return l.Tokens() >= wrongCodeBurst })
		w.pruneAt = 2*len(w.wrong) + 64
	}
	network := client.Network(addr)
	if w.wrong[network] == nil {
		w.wrong[network] = rate.NewLimiter(rate.Every(wrongCodeInterval), wrongCodeBurst)
	}
	w.wrong[network].Reserve() // tries that were made at once run up a debt
}
