package solver

import (
	"cmp"
	"context"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// A search finds the strategy of least cost by branch and bound. The cost of a
// node is the number of guesses that it takes to find each of its secrets,
// summed over them.
type search struct {
	work  meter
	known map[string]*finding // by set of secrets
	key   []byte              // scratch space for the keys of known
	steps [replies][]int32    // see stepsFor
}

// A finding is what is known of a set of secrets.
type finding struct {
	cost  int  // a lower bound, unless exact
	exact bool // guess achieves cost
	guess code // the most promising one, unless exact
	// groups bounds how many groups any guess makes of this set, and thus of its
	// subsets. It is 0 until the set has been surveyed.
	groups int
}

// A candidate is a guess with a lower bound on its cost.
type candidate struct {
	guess code
	bound int
}

func newSearch(ctx context.Context, allowance int64) *search {
	return &search{work: meter{ctx: ctx, left: allowance}, known: map[string]*finding{}}
}

// best returns an optimal guess and its cost.
func (s *search) best(n node) (code, int, error) {
	f := s.lookUp(n, n.mostGroups())
	err := s.solve(n, f, n.mostGroups(), math.MaxInt)
	return f.guess, f.cost, err
}

// winsWithin reports whether best is known to find every secret of n in time.
func (s *search) winsWithin(n node, rows int) bool {
	if len(n.secrets) <= 2 || rows == 0 {
		return len(n.secrets) <= rows
	}
	guess, _, err := s.best(n)
	return err == nil && !slices.ContainsFunc(n.children(guess), func(child node) bool { return !s.winsWithin(child, rows-1) })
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

// lookUp returns the finding for a node, which it starts if there is none.
func (s *search) lookUp(n node, groups int) *finding {
	if len(n.secrets) <= 2 {
		return &finding{cost: 2*len(n.secrets) - 1, exact: true, guess: n.secrets[0]}
	}
	s.key = s.key[:0]
	for _, secret := range n.secrets {
		s.key = binary.LittleEndian.AppendUint64(s.key, secret.pegs)
	}
	f := s.known[string(s.key)]
	if f == nil {
		f = glance(n, s.stepsFor(groups, len(n.secrets)))
		s.known[string(s.key)] = f
	}
	return f
}

// glance returns a first finding. It is exact for the many small sets in which
// a secret tells all others apart, or all but a pair, which no guess from
// outside the set can beat.
func glance(n node, steps []int32) *finding {
	f, size := &finding{}, len(n.secrets)
	for _, step := range steps {
		f.cost += int(step)
	}
	if f.cost > 2*size {
		return f
	}
	f.cost = 2 * size
	for _, guess := range n.secrets {
		switch countReplies(n.secrets, guess) {
		case size:
			return &finding{cost: 2*size - 1, exact: true, guess: guess}
		case size - 1:
			if !f.exact {
				f.exact, f.guess = true, guess
			}
		}
	}
	return f
}

func countReplies(secrets []code, guess code) int {
	var seen uint64
	for _, secret := range secrets {
		seen |= 1 << secret.score(guess)
	}
	return bits.OnesCount64(seen)
}

// survey bounds the cost of every guess by the sizes of its groups, and raises
// f to the least of those bounds. It returns the guesses that may cost less
// than limit.
func (s *search) survey(n node, f *finding, groups, limit int) ([]candidate, error) {
	if f.cost >= limit && f.groups > 0 {
		return nil, nil
	}
	var found []candidate
	size, least, most := len(n.secrets), math.MaxInt, 1
	steps, win := s.stepsFor(cmp.Or(f.groups, groups), size), n.secrets[0].win()
	if err := s.work.spend(n.siftingCost()); err != nil {
		return nil, err
	}
	for guess := range n.distinct(n.all) {
		if err := s.work.spend(size + guessOverhead); err != nil {
			return nil, err
		}
		var sizes census
		var seen uint64
		bound := size
		for _, secret := range n.secrets {
			r := secret.score(guess)
			bound += int(steps[sizes[r]])
			sizes[r]++
			seen |= 1 << r
		}
		if seen&(seen-1) == 0 {
			continue // the guess tells nothing
		}
		bound -= int(sizes[win%replies])
		most = max(most, bits.OnesCount64(seen&^(1<<win)))
		if bound < least {
			f.guess, least = guess, bound
		}
		if bound < limit {
			found = append(found, candidate{guess, bound})
		}
	}
	f.cost, f.groups = max(f.cost, least), most
	return found, s.work.spend(splitOverhead * len(found))
}

// solve makes f exact, or else raises its cost to limit or more.
func (s *search) solve(n node, f *finding, groups, limit int) error {
	if f.exact || f.cost >= limit {
		return nil
	}
	var best code
	if size := len(n.secrets); limit > size*(size+1)/2 {
		// Guessing each secret in turn beats this limit, so it would rule nothing out.
		var err error
		if best, limit, err = s.firstTry(n, f, groups); err != nil {
			return err
		}
	}
	candidates, err := s.survey(n, f, groups, limit)
	if err != nil {
		return err
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return a.bound - b.bound })
	for _, c := range candidates {
		if max(c.bound, f.cost) >= limit {
			break
		}
		cost, err := s.try(n, c.guess, f.groups, limit)
		if err != nil {
			return err
		}
		if cost < limit {
			best, limit = c.guess, cost
		}
	}
	f.cost, f.exact, f.guess = max(f.cost, limit), best != code{}, cmp.Or(best, f.guess)
	return nil
}

// firstTry returns the most promising guess and its cost.
func (s *search) firstTry(n node, f *finding, groups int) (code, int, error) {
	if f.groups == 0 {
		if _, err := s.survey(n, f, groups, 0); err != nil {
			return code{}, 0, err
		}
	}
	cost, err := s.try(n, f.guess, f.groups, math.MaxInt)
	return f.guess, cost, err
}

// try returns the cost of guess with the best play after it, or any figure from
// limit up if the cost is that high.
func (s *search) try(n node, guess code, groups, limit int) (int, error) {
	children := n.children(guess)
	slices.SortFunc(children, func(a, b node) int { return len(b.secrets) - len(a.secrets) })
	findings, cost := make([]*finding, len(children)), len(n.secrets)
	for i, child := range children {
		findings[i] = s.lookUp(child, groups)
		cost += findings[i].cost
	}
	err := s.work.spend(splitOverhead * len(n.secrets))
	// Surveys are cheap and refute most guesses, so all come before any solving.
	for i, f := range findings {
		if err == nil && cost < limit && !f.exact && f.groups == 0 {
			cost -= f.cost
			_, err = s.survey(children[i], f, groups, 0)
			cost += f.cost
		}
	}
	for i, f := range slices.Backward(findings) {
		if err == nil && cost < limit {
			cost -= f.cost
			err = s.solve(children[i], f, groups, limit-cost)
			cost += f.cost
		}
	}
	return cost, err
}
