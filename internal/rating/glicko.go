package rating

import "math"

// This file is the Glicko-2 system as Mark Glickman describes it in "Example of
// the Glicko-2 system". The step numbers and the Greek names are the paper's.

const (
	// scale converts between rating points and the system's own units.
	scale = 173.7178
	// tolerance ends the search for the new volatility.
	tolerance = 0.000001
)

// A meeting is one game against an opponent.
type meeting struct {
	opponent Rating
	outcome  Outcome
}

// update returns a rating after some meetings. Its deviation first grows for so
// many periods, and tau bounds how fast its volatility changes.
func update(r Rating, meetings []meeting, periods, tau float64) Rating {
	phi := r.Deviation / scale

	// Steps 3 and 4: how much the games tell, and how far they beat expectation.
	var information, surprise float64
	for _, m := range meetings {
		weight := weightOf(m.opponent.Deviation / scale)
		expected := 1 / (1 + math.Exp(-weight*(r.Value-m.opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (float64(m.outcome) - expected)
	}

	// Steps 5 to 8.
	r.Volatility = newVolatility(r.Volatility, phi, 1/information, surprise/information, tau)
	phi = grow(phi, r.Volatility, periods)
	phi = 1 / math.Sqrt(1/(phi*phi)+information)
	r.Value += scale * phi * phi * surprise
	r.Deviation = scale * phi
	return r
}

// weightOf is the paper's g: a game counts for less if the opponent's rating is uncertain.
func weightOf(phi float64) float64 { return 1 / math.Sqrt(1+3*phi*phi/(math.Pi*math.Pi)) }

// grow returns a deviation after some periods without a game.
func grow(phi, sigma, periods float64) float64 { return math.Sqrt(phi*phi + periods*sigma*sigma) }

// newVolatility is step 5, which finds the zero of f by the Illinois algorithm.
func newVolatility(sigma, phi, variance, delta, tau float64) float64 {
	old := math.Log(sigma * sigma)
	spread := phi*phi + variance
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(delta*delta-spread-e)/(2*(spread+e)*(spread+e)) - (x-old)/(tau*tau)
	}

	a, b := old, old-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}

	fa, fb := f(a), f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
