package client

import (
	"context"
	"net/netip"

	"golang.org/x/time/rate"

	"example.com/arcade/internal/text"
)

// A speed is a rate for each second, after a burst.
type speed struct{ rate, burst int }

// A session that goes faster than these is slowed, and so are the sessions of an
// address that do so together. An address has enough for a school.
var (
	sessionMoves, addressMoves   = speed{30, 100}, speed{1000, 4000}
	sessionCostly, addressCostly = speed{4, 20}, speed{100, 600}
	sessionWork, addressWork     = speed{4 << 20, 16 << 20}, speed{16 << 20, 64 << 20}
)

// ErrTooFast refuses what could not wait for its turn.
var ErrTooFast = text.Errorf("you are going too fast: try again in a moment")

// Paces holds what the sessions of each address share.
type Paces struct {
	moves, costly, work *Allowance
	uploads             uploads
}

// NewPaces returns those of one node.
func NewPaces() *Paces {
	return &Paces{
		moves: addressMoves.allowance(), costly: addressCostly.allowance(), work: addressWork.allowance(),
		uploads: uploads{count: map[netip.Prefix]int{}},
	}
}

func (s speed) allowance() *Allowance { return NewAllowance(rate.Limit(s.rate), s.burst) }

// A Pace is one session's allowance. Its zero value slows nothing.
type Pace struct {
	moves, costly, work limiter
	uploads             *uploads
}

// For returns the pace of a new session from an address. Loopback is exempt.
func (p *Paces) For(addr netip.Addr) Pace {
	if addr.IsLoopback() {
		return Pace{}
	}
	limit := func(own speed, shared *Allowance) limiter {
		return limiter{rate.NewLimiter(rate.Limit(own.rate), own.burst), shared, addr}
	}
	return Pace{limit(sessionMoves, p.moves), limit(sessionCostly, p.costly), limit(sessionWork, p.work), &p.uploads}
}

// Move waits until the session may do something as cheap as a move.
func (p Pace) Move(ctx context.Context) error { return p.next(ctx, p.moves) }

// Costly waits until the session may do something costly: a hint, a review, a
// replay, an import or a change to its account.
func (p Pace) Costly(ctx context.Context) error { return p.next(ctx, p.costly) }

// next waits for a turn, and until the address has paid for its work.
func (p Pace) next(ctx context.Context, turns limiter) error {
	if err := turns.wait(ctx, 1); err != nil {
		return err
	}
	return p.Work(ctx, 0)
}

// A limiter holds one session to its own speed, and to its address's.
type limiter struct {
	own    *rate.Limiter // nil for no limit
	shared *Allowance
	addr   netip.Addr
}

func (l limiter) wait(ctx context.Context, n int) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if l.own == nil {
		return nil
	}
	err := l.own.WaitN(ctx, n)
	if err == nil {
		err = l.shared.Of(l.addr).WaitN(ctx, n)
	}
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	}
	return ErrTooFast
}
