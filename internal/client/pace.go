package client

import (
	"context"
	"net/netip"

	"golang.org/x/time/rate"

	"example.com/arcade/internal/text"
)

// A session that goes faster than these is slowed. Loopback is exempt.
const (
	movesPerSecond, moveBurst   = 30, 100
	choresPerSecond, choreBurst = 4, 20
)

// ErrTooFast refuses what could not wait for its turn.
var ErrTooFast = text.Errorf("you are going too fast: try again in a moment")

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
