package codes

import (
	"errors"
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// An address that tries more wrong codes than these is refused for a while.
const (
	wrongCodeBurst    = 15
	wrongCodeInterval = 20 * time.Second
)

// ErrTooManyCodes refuses an address that has guessed too often.
var ErrTooManyCodes = text.Errorf("too many wrong codes from your address: wait a minute and try again")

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
