package solver

import (
	"context"
	"errors"
	"math"

	"example.com/arcade/internal/pool"
)

// errTooHard means that a search used up its allowance.
var errTooHard = errors.New("the position is too large to search")

const (
	unlimited = math.MaxInt64
	// pollEvery is about a third of a millisecond of scoring.
	pollEvery = 1 << 18
	// What it costs, in codes scored, to take up a guess and to file a secret
	// under its group.
	guessOverhead, splitOverhead = 10, 40
)

// A meter counts work in codes scored. Unlike a clock it stops a search at the
// same point on every machine, so a position always gets the same hint.
type meter struct {
	ctx      context.Context
	left     int64
	unpolled int
}

// spend fails once the allowance is used up or the context has ended.
func (m *meter) spend(scores int) error {
	if m.left -= int64(scores); m.left < 0 {
		return errTooHard
	}
	if m.unpolled += scores; m.unpolled < pollEvery {
		return nil
	}
	m.unpolled = 0
	return pool.Yield(m.ctx)
}
