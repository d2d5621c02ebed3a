package pages

import (
	"context"
	"io"

	"golang.org/x/time/rate"

	"example.com/arcade/internal/client"
)

// A large frame costs time in proportion to its bytes, and one key or resize can
// ask for it. These limits keep a client that asks without end from taking a core.
const (
	smallFrame     = 512 // bytes, which are not counted
	bytesPerSecond = 512 << 10
	bytesAtOnce    = 1 << 20
)

// What a screen's work costs, in the characters of [client.Pace.Work]. A frame
// also costs its own.
const (
	byteCost  = 4
	eventCost = 200
)

// A pacedWriter rests after a write that overdraws its budget, which holds on
// loopback too, or its session's pace. Input that arrives meanwhile shares the next frame.
type pacedWriter struct {
	ctx    context.Context
	out    io.Writer
	budget *rate.Limiter
	pace   client.Pace
}

func newPacedWriter(ctx context.Context, out io.Writer, pace client.Pace) pacedWriter {
	return pacedWriter{ctx, out, rate.NewLimiter(bytesPerSecond, bytesAtOnce), pace}
}

func (w pacedWriter) Write(p []byte) (int, error) {
	n, err := w.out.Write(p)
	if n > smallFrame {
		// These fail only when the session is ending.
		_ = w.budget.WaitN(w.ctx, min(n, bytesAtOnce))
		_ = w.pace.Work(w.ctx, n*byteCost)
	}
	return n, err
}

// payForFrame rests if a frame of so many characters, and the events that led to
// it, overdraw the session's pace.
func (a *app) payForFrame(characters int) {
	_ = a.Visitor.Pace.Work(a.ctx, characters+a.input.handled*eventCost) // it fails only when the session is ending
	a.input.handled = 0
}
