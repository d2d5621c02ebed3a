package codes

import (
	"context"
	"errors"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// An address that tries more wrong codes than these is refused or slowed for a while.
const (
	wrongCodeBurst    = 15
	wrongCodeInterval = 20 * time.Second
	// wrongSecretDelay is how long a slowed address waits to hear that it was wrong.
	wrongSecretDelay = 2 * time.Second
)

// ErrTooManyCodes refuses an address that has guessed too often.
var ErrTooManyCodes = text.Errorf("too many wrong codes from your address: wait a minute and try again")

// WrongCodes counts failed lookups by network: those of short codes, and apart
// from them those of secrets.
type WrongCodes struct {
	refused        func(reason string)
	codes, secrets *client.Allowance
}

// NewWrongCodes returns a count that reports each of its refusals.
func NewWrongCodes(refused func(reason string)) *WrongCodes {
	every := rate.Every(wrongCodeInterval)
	return &WrongCodes{refused, client.NewAllowance(every, wrongCodeBurst), client.NewAllowance(every, wrongCodeBurst)}
}

// Try runs the lookup of a code that is short enough to guess, such as a room's,
// unless the address has guessed too often. A lookup that ends in
// [store.ErrNotFound] counts, and becomes wrong.
func (w *WrongCodes) Try(addr netip.Addr, wrong error, lookup func() error) error {
	if w.Exhausted(addr) {
		w.refused("wrong_codes")
		return ErrTooManyCodes
	}
	err := lookup()
	if errors.Is(err, store.ErrNotFound) {
		w.codes.Of(addr).Reserve() // tries that were made at once run up a debt
		return wrong
	}
	return err
}

// Exhausted reports whether Try would refuse the address.
func (w *WrongCodes) Exhausted(addr netip.Addr) bool { return w.codes.Of(addr).Tokens() < 1 }

// TrySecret is Try for a [Pass] or a [Secret]. Those are too long to guess, so a
// right one always counts, whatever the rest of a class has mistyped. An address
// that is often wrong only hears so later.
func (w *WrongCodes) TrySecret(ctx context.Context, addr netip.Addr, wrong error, lookup func() error) error {
	err := lookup()
	if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	if !w.secrets.Of(addr).Allow() {
		w.refused("wrong_codes")
		room.Sleep(ctx, wrongSecretDelay)
	}
	return wrong
}
