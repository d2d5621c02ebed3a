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
	bytes int                 // that known takes, roughly
	steps [replies][]int32    // see stepsFor
	table table
	sets  setList // scratch space for replySets
}

// A finding is what is known of a set of secrets.
type finding struct {
	cost  int  // a lower bound, unless exact
	exact bool // guess achieves cost
	guess code // the most promising one, unless exact
	bound int  // that the last survey found for guess
	// groups bounds how many groups any guess makes of this set, and thus of its
	// subsets. It is 0 until the set has been surveyed.
	groups int
}

func newSearch(ctx context.Context, allowance int64) *search {
	return &search{work: meter{ctx: ctx, left: allowance}, known: map[string]*finding{}, table: table{}}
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

// maxRemembered is about the most memory, in bytes, that findings may take.
const maxRemembered = 256 << 20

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
		const overhead = 100
		if s.bytes += len(s.key) + overhead; s.bytes > maxRemembered {
			s.known, s.bytes = map[string]*finding{}, 0
		}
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

// solve makes f exact, or else raises its cost to limit or more. Which of the
// best guesses it takes depends neither on the limit nor on earlier searches.
func (s *search) solve(n node, f *finding, groups, limit int) error {
	if f.exact || f.cost >= limit {
		return nil
	}
	if err := s.surveyOnce(n, f, groups); err != nil || f.cost >= limit {
		return err
	}
	// The most promising guess often meets its bound, or else tightens the limit.
	cost, err := s.try(n, f.guess, f.groups, limit)
	if err != nil {
		return err
	}
	if cost < limit && cost == f.bound {
		f.cost, f.exact = cost, true
		return nil
	}
	limit = min(limit, cost+1)
	candidates, err := s.survey(n, f, groups, limit)
	if err != nil {
		return err
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.bound, b.bound), cmp.Compare(a.guess.pegs, b.guess.pegs))
	})
	var best code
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

func (s *search) surveyOnce(n node, f *finding, groups int) error {
	if f.exact || f.groups > 0 {
		return nil
	}
	_, err := s.survey(n, f, groups, 0)
	return err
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
		if err == nil && cost < limit {
			cost -= f.cost
			err = s.surveyOnce(children[i], f, groups)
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
