package client

import (
	"context"
	"time"
)

// Work is counted in the characters that could be drawn in the same time, of which
// a core manages about 40 million a second. A 200×60 frame has 12,000.

// Work waits until the session has paid for work, such as a frame or an answer to
// a line, and its address for all that it has been charged.
func (p Pace) Work(ctx context.Context, cost int) error {
	return p.work.wait(ctx, min(cost, sessionWork.burst))
}

type paceKey struct{}

// WithPace returns a context by which [Charge] finds a session's address.
func WithPace(ctx context.Context, p Pace) context.Context {
	return context.WithValue(ctx, paceKey{}, p.work)
}

// Charge counts work that has been done against the address of the session in ctx,
// if there is one. It never waits, so it can be called under a lock that others
// need. The address's sessions pay at their next frame, answer, move or sign-in.
func Charge(ctx context.Context, cost int) {
	work, _ := ctx.Value(paceKey{}).(limiter)
	if work.shared != nil {
		work.shared.Of(work.addr).ReserveN(time.Now(), min(cost, addressWork.burst))
	}
}
