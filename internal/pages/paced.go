package pages

import (
	"context"
	"io"

	"golang.org/x/time/rate"
)

// A large frame costs time in proportion to its bytes, and one key or resize can
// ask for it. These limits keep a client that asks without end from taking a core.
const (
	smallFrame     = 512 // bytes, which are not counted
	bytesPerSecond = 512 << 10
	bytesAtOnce    = 1 << 20
)

// A pacedWriter rests after a write that overdraws its budget. Input that
// arrives meanwhile shares the next frame.
type pacedWriter struct {
	ctx    context.Context
	out    io.Writer
	budget *rate.Limiter
}

func newPacedWriter(ctx context.Context, out io.Writer) pacedWriter {
	return pacedWriter{ctx, out, rate.NewLimiter(bytesPerSecond, bytesAtOnce)}
}

func (w pacedWriter) Write(p []byte) (int, error) {
	n, err := w.out.Write(p)
	if n > smallFrame {
		_ = w.budget.WaitN(w.ctx, min(n, bytesAtOnce)) // it fails only when the session is ending
	}
	return n, err
}
