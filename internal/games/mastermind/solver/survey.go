package solver

import (
	"cmp"
	"math"
	"math/bits"
)

// A candidate is a guess with a lower bound on its cost.
type candidate struct {
	guess code
	bound int
}

// survey bounds the cost of every guess by the sizes of its groups, and raises
// f to the least of those bounds. It returns the guesses that may cost less
// than limit.
func (s *search) survey(n node, f *finding, groups, limit int) ([]candidate, error) {
	steps := s.stepsFor(cmp.Or(f.groups, groups), len(n.secrets))
	floors := evenSplits(steps, n.mostGroups())
	var found []candidate
	least, most, spare, trivial := math.MaxInt, 1, n.spareColors(), n.trivial()
	sets, work := s.replySets(n)
	few := 0 // groups, that make a guess neither promising nor a record
	for i := range n.all {
		if sets != nil {
			// The number of groups alone rules most guesses out.
			set := sets.at(i)
			made := bits.OnesCount32(set&^winSet) % maxGroups
			if made <= few {
				continue
			}
			if most = max(most, made); floors[set&winSet][made] >= max(least, limit) {
				if floors[winSet][made] >= max(least, limit) {
					few = made
				}
				continue
			}
		}
		guess := n.all[i]
		if guess.colors&spare != 0 {
			continue
		}
		if work += guessOverhead; !trivial && !n.lowest(guess) {
			continue
		}
		if err := s.work.spend(work + len(n.secrets)); err != nil {
			return nil, err
		}
		bound, made := boundOf(n.secrets, guess, steps)
		if most, work = max(most, made), 0; bound < least {
			f.guess, least = guess, bound
		}
		if bound < limit {
			found = append(found, candidate{guess, bound})
		}
	}
	f.cost, f.bound, f.groups = max(f.cost, least), least, most
	return found, s.work.spend(work + 2*len(n.all) + splitOverhead*len(found))
}

// boundOf returns the least that a guess can cost, which is endless if it tells
// nothing, and how many groups it makes.
func boundOf(secrets []code, guess code, steps []int32) (bound, groups int) {
	var sizes census
	var seen uint64
	for _, secret := range secrets {
		r := secret.score(guess)
		bound += int(steps[sizes[r]])
		sizes[r]++
		seen |= 1 << r
	}
	if seen&(seen-1) == 0 {
		return math.MaxInt, 1
	}
	wins := int(sizes[guess.win()%replies])
	return len(secrets) + bound - wins, bits.OnesCount64(seen) - wins
}

// maxGroups is more than the groups that any guess makes.
const maxGroups = 32

// evenSplits returns the least that a guess can cost, by whether it can win and
// how many groups it makes: what it costs if they are all of one size.
func evenSplits(steps []int32, most int) (costs [2][maxGroups]int) {
	for wins := range costs {
		for groups := 1; groups <= most; groups++ {
			cost := len(steps)
			for rank, left := 0, len(steps)-wins; left > 0; rank, left = rank+1, left-groups {
				cost += int(steps[rank]) * min(groups, left)
			}
			costs[wins][groups] = cost
		}
	}
	return costs
}

// stepsFor returns what each further secret adds at least to the cost of a set,
// if no guess makes more than the given number of groups: at best one secret
// takes one guess, that many take two, its square three, and so on.
func (s *search) stepsFor(groups, secrets int) []int32 {
	if len(s.steps[groups]) < secrets {
		steps := make([]int32, 0, secrets)
		for depth, width := int32(1), 1; len(steps) < secrets; depth, width = depth+1, width*groups {
			for range min(width, secrets-len(steps)) {
				steps = append(steps, depth)
			}
		}
		s.steps[groups] = steps
	}
	return s.steps[groups][:secrets]
}
