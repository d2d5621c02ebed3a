// Package rating estimates how strong players are from their matches, by
// Glicko-2. It is pure: the time is handed in.
package rating

import (
	"math"
	"strconv"
	"time"
)

// The parameters, which are those of lichess.
const (
	startValue      = 1500
	startDeviation  = 500 // which is also the most that it can grow to
	startVolatility = 0.09
	tau             = 0.75

	leastDeviation       = 45
	provisionalDeviation = 110
	periodsPerDay        = 0.21436
)

// A Rating is a player's strength in one game. It is stored as JSON.
type Rating struct {
	Value float64 `json:"value"`
	// Deviation is how uncertain the value is, and Volatility how erratic the
	// player's results are.
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
	Games      int     `json:"games"`
	// At is when the deviation was right. It is zero before the first match.
	At time.Time `json:"at"`
}

// New returns the rating of someone who has played no match.
func New() Rating {
	return Rating{Value: startValue, Deviation: startDeviation, Volatility: startVolatility}
}

// Points returns the value as it is shown.
func (r Rating) Points() int { return int(math.Round(r.Value)) }

// Provisional reports whether the rating is still too uncertain to rely on.
func (r Rating) Provisional() bool { return r.Deviation >= provisionalDeviation }

// String returns the points, with a question mark if they are provisional.
func (r Rating) String() string {
	if r.Provisional() {
		return strconv.Itoa(r.Points()) + "?"
	}
	return strconv.Itoa(r.Points())
}

// Aged returns the rating as it stands at a later time. Without matches it
// becomes less certain.
func (r Rating) Aged(now time.Time) Rating {
	if r.At.IsZero() || !now.After(r.At) {
		return r
	}
	periods := periodsPerDay * now.Sub(r.At).Hours() / 24
	r.Deviation = min(scale*grow(r.Deviation/scale, r.Volatility, periods), startDeviation)
	r.At = now
	return r
}

// An Outcome is what a player scored in a match.
type Outcome float64

// The outcomes.
const (
	Loss Outcome = 0
	Draw Outcome = 0.5
	Win  Outcome = 1
)

// A Change is what a match did to one player's rating. It is stored as JSON.
type Change struct {
	Before Rating `json:"before"`
	After  Rating `json:"after"`
}

// Points returns how many of the points that are shown were gained or lost.
func (c Change) Points() int { return c.After.Points() - c.Before.Points() }

// Match rates a match that ended now, with the outcome of the first player.
func Match(first, second Rating, outcome Outcome, now time.Time) (ofFirst, ofSecond Change) {
	first, second = first.Aged(now), second.Aged(now)
	return first.after(meeting{second, outcome}, now), second.after(meeting{first, Win - outcome}, now)
}

func (r Rating) after(m meeting, now time.Time) Change {
	const periods = 0 // Aged has counted them
	next := update(r, []meeting{m}, periods, tau)
	next.Deviation = max(next.Deviation, leastDeviation)
	next.Games++
	next.At = now
	return Change{Before: r, After: next}
}
