package solver

import (
	"math"
	"math/rand/v2"
)

// A measure rates a guess by its replies alone, and lower is better. It may
// stop at limit, and also returns how many secrets it scored.
type measure func(secrets []code, guess code, limit int) (figure, scored int)

// A rule chooses a guess by looking one ahead.
type rule func(*meter, node) (code, error)

// knuth returns the guess whose largest group of secrets is smallest.
func knuth(work *meter, n node) (code, error) {
	evenSplit := func(secrets int) int { return max(1, (secrets+n.mostGroups()-1)/n.mostGroups()) }
	return lookAhead(work, n, largestGroup, evenSplit(len(n.secrets)-1), evenSplit(len(n.secrets)))
}

// fewestOnAverage returns the guess that leaves the fewest secrets on average.
func fewestOnAverage(work *meter, n node) (code, error) {
	return lookAhead(work, n, sumOfSquares, len(n.secrets), len(n.secrets))
}

// lastButOne returns the guess with the best chance to win by the next one.
func lastButOne(work *meter, n node) (code, error) {
	misses := func(groups int) int { return max(0, len(n.secrets)-groups) }
	return lookAhead(work, n, missedInTwo, misses(n.mostGroups()+1), misses(n.mostGroups()))
}

// lookAhead returns the guess that rates lowest. Of equal ones it prefers a
// possible secret, and then the lowest. No secret rates below idealSecret, and
// no other guess below idealOther.
func lookAhead(work *meter, n node, rate measure, idealSecret, idealOther int) (code, error) {
	best, lowest := code{}, math.MaxInt
	// Possible secrets go first, so that another guess must be strictly better.
	for _, round := range []struct {
		guesses []code
		ideal   int
	}{{n.secrets, idealSecret}, {n.all, idealOther}} {
		for guess := range n.distinct(round.guesses) {
			if lowest <= round.ideal {
				break
			}
			figure, scored := rate(n.secrets, guess, lowest)
			if figure < lowest {
				best, lowest = guess, figure
			}
			if err := work.spend(scored + guessOverhead); err != nil {
				return code{}, err
			}
		}
	}
	return best, nil
}

// largestGroup is the measure of how many secrets remain at worst.
func largestGroup(secrets []code, guess code, limit int) (figure, scored int) {
	var sizes census
	for i, secret := range secrets {
		r := secret.score(guess)
		if sizes[r]++; int(sizes[r]) == limit {
			return limit, i + 1
		}
	}
	return sizes.largest(), len(secrets)
}

// sumOfSquares is the measure of how many secrets remain, summed over them all.
func sumOfSquares(secrets []code, guess code, limit int) (figure, scored int) {
	var sizes census
	for i, secret := range secrets {
		r := secret.score(guess)
		figure += 2*int(sizes[r]) + 1
		if sizes[r]++; figure >= limit {
			return limit, i + 1
		}
	}
	return figure, len(secrets)
}

// missedInTwo is the measure of how many secrets this guess and one more fail
// to find: all but one for each reply.
func missedInTwo(secrets []code, guess code, _ int) (figure, scored int) {
	return len(secrets) - countReplies(secrets, guess), len(secrets)
}

// sampleSize is how many secrets stand for a set that is too large to go through.
const sampleSize = 1500

// estimate returns, of some guesses, the one that leaves the fewest of some
// secrets on average. A node always gets the same answer.
func estimate(n node) code {
	rng := rand.New(rand.NewPCG(uint64(len(n.secrets)), n.secrets[0].pegs))
	secrets := sample(rng, n.secrets)
	best, lowest := code{}, math.MaxInt
	for _, guesses := range [][]code{secrets, sample(rng, n.all)} {
		for _, guess := range guesses {
			if left, _ := sumOfSquares(secrets, guess, lowest); left < lowest {
				best, lowest = guess, left
			}
		}
	}
	return best
}

func sample(rng *rand.Rand, from []code) []code {
	if len(from) <= sampleSize {
		return from
	}
	picked := make([]code, sampleSize)
	for i := range picked {
		picked[i] = from[rng.IntN(len(from))]
	}
	return picked
}
