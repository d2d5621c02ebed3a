package codes

import "context"

// knuth returns the guess whose largest group of secrets is smallest. Of equal
// ones it prefers a possible secret, and then the lowest.
func knuth(ctx context.Context, n node) (code, error) {
	best, largest := n.secrets[0], len(n.secrets)+1
	// Possible secrets go first, so that a later guess must be strictly better.
	for _, round := range []struct {
		guesses []code
		grouped int // secrets other than the guess
	}{{n.secrets, len(n.secrets) - 1}, {n.all, len(n.secrets)}} {
		unbeatable := max(1, (round.grouped+n.mostGroups()-1)/n.mostGroups())
		work := meter{ctx: ctx, left: unlimited}
		for guess := range n.distinct(round.guesses) {
			if largest <= unbeatable {
				break
			}
			if err := work.spend(len(n.secrets)); err != nil {
				return code{}, err
			}
			if size := largestGroup(n.secrets, guess, largest); size < largest {
				best, largest = guess, size
			}
		}
	}
	return best, nil
}

// largestGroup returns the most secrets that give one reply to guess, or limit
// if that is less.
func largestGroup(secrets []code, guess code, limit int) int {
	var sizes census
	for _, secret := range secrets {
		r := secret.score(guess)
		if sizes[r]++; int(sizes[r]) == limit {
			return limit
		}
	}
	return sizes.largest()
}
