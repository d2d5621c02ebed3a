package solver

import (
	"iter"
	"slices"
)

// A node is a point in a game: the secrets that are still possible, lowest
// first, and the guesses that are worth telling apart there.
type node struct {
	secrets []code
	*symmetry
}

// A symmetry holds the ways to reorder holes and rename colours that leave
// every guess so far as it is. Guesses that they turn into one another are
// equally good, so only the lowest needs trying.
type symmetry struct {
	holes, colors int
	all           []code      // every code of this size, lowest first
	fresh         []int       // colours in no guess so far, which are interchangeable
	mappings      []remapping // the identity first
}

// A remapping makes a code from another: hole h gets the colour that was in
// hole from[h], renamed.
type remapping struct {
	from   [maxHoles]int8
	rename [maxColors]int8 // unnamed for a fresh colour
}

const unnamed = -1

// newSymmetry returns the symmetry before any guess.
func newSymmetry(holes, colors int) *symmetry {
	s := &symmetry{holes: holes, colors: colors, all: everyCode(holes, colors)}
	var identity remapping
	for color := range colors {
		s.fresh = append(s.fresh, color)
	}
	for color := range identity.rename {
		identity.rename[color] = unnamed
	}
	for hole := range int8(holes) {
		identity.from[hole] = hole
	}
	s.mappings = []remapping{identity}
	for hole := 1; hole < holes; hole++ {
		for _, m := range s.mappings {
			for other := range hole {
				swapped := m
				swapped.from[hole], swapped.from[other] = m.from[other], m.from[hole]
				s.mappings = append(s.mappings, swapped)
			}
		}
	}
	return s
}

// after returns what is left of the symmetry once guess has been played.
func (s *symmetry) after(guess code) *symmetry {
	if s.trivial() {
		return s
	}
	next := *s
	next.fresh = slices.DeleteFunc(slices.Clone(s.fresh), func(color int) bool { return guess.colors&colorBits(color) != 0 })
	next.mappings = nil
	pegs := guess.digits(s.holes)
	for _, m := range s.mappings {
		if m.extendToKeep(pegs[:s.holes]) {
			next.mappings = append(next.mappings, m)
		}
	}
	return &next
}

func (s *symmetry) trivial() bool { return len(s.mappings) == 1 && len(s.fresh) < 2 }

// extendToKeep names fresh colours so that m maps pegs to themselves, and
// reports whether that is possible.
func (m *remapping) extendToKeep(pegs []int) bool {
	for hole, want := range pegs {
		name := &m.rename[pegs[m.from[hole]]]
		if *name == unnamed && !slices.Contains(m.rename[:], int8(want)) {
			*name = int8(want)
		}
		if int(*name) != want {
			return false
		}
	}
	return true
}

// lowest reports whether no remapping makes a lower code of guess.
func (s *symmetry) lowest(guess code) bool {
	pegs := guess.digits(s.holes)
	for i := range s.mappings {
		if s.mappings[i].lowers(pegs[:s.holes], s.fresh) {
			return false
		}
	}
	return true
}

// lowers reports whether m makes a lower code of pegs, given that it hands out
// the fresh colours lowest first.
func (m remapping) lowers(pegs, fresh []int) bool {
	for hole, was := range pegs {
		name := &m.rename[pegs[m.from[hole]]]
		if *name == unnamed {
			*name, fresh = int8(fresh[0]), fresh[1:]
		}
		if int(*name) != was {
			return int(*name) < was
		}
	}
	return false
}

// distinct yields those of guesses that are the lowest of their kind.
func (n node) distinct(guesses []code) iter.Seq[code] {
	return func(yield func(code) bool) {
		spare, trivial := n.spareColors(), n.trivial()
		for _, guess := range guesses {
			if guess.colors&spare == 0 && (trivial || n.lowest(guess)) && !yield(guess) {
				return
			}
		}
	}
}

// spareColors returns the colours that no secret has, but for the lowest: one
// such colour fills a hole as well as another.
func (n node) spareColors() (spare uint64) {
	var present uint64
	for _, secret := range n.secrets {
		present |= secret.colors
	}
	first := true
	for color := range n.colors {
		if present&colorBits(color) != 0 {
			continue
		}
		if !first {
			spare |= colorBits(color)
		}
		first = false
	}
	return spare
}

// children returns the nodes that guess can lead to, other than the win.
func (n node) children(guess code) []node {
	groups, next := split(n.secrets, guess), n.after(guess)
	nodes := make([]node, len(groups))
	for i, group := range groups {
		nodes[i] = node{group, next}
	}
	return nodes
}

// mostGroups returns how many replies there are, other than the win. One white
// pin with all others black cannot happen.
func (s *symmetry) mostGroups() int { return (s.holes+1)*(s.holes+2)/2 - 2 }

func (n node) possible(guess code) bool { return slices.Contains(n.secrets, guess) }
