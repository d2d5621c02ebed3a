package solver

import (
	"math/bits"
	"slices"
)

// everyDirection is the set of all eight directions.
const everyDirection = 0xff

// A neighborhood is what the number of a cell would look at: its unknown neighbours. The
// chances are rough, as they take the neighbours to be independent.
type neighborhood struct {
	// free counts those that touch no number.
	free int
	// mines is how many to expect, and doubt the variance of those that are not free.
	mines, doubt float64
	// The chances that all are safe, that the free ones are, and that all outside
	// the cell's own group are mined.
	clear, outward, blind float64
}

func (c *counter) neighborhoodOf(g *grid, i int) neighborhood {
	v := neighborhood{clear: 1, outward: 1, blind: 1}
	for n := range g.toward(i, g.cells[i].unknown) {
		risk := c.freeRisk
		if grp := c.groupOf(n); grp == nil {
			v.free++
			v.outward *= 1 - risk
		} else {
			risk = grp.risk
			v.doubt += risk * (1 - risk)
		}
		if c.ids[n] != c.ids[i] {
			v.blind *= risk
		}
		v.mines, v.clear = v.mines+risk, v.clear*(1-risk)
	}
	return v
}

// leadsOn returns roughly the chance that opening an unknown cell with neighborhood v
// will prove another safe.
func (c *counter) leadsOn(g *grid, i int, v neighborhood) float64 {
	if grp := c.groupOf(i); grp != nil && c.frees(g, grp) {
		return 1
	}
	if v.doubt == 0 {
		return v.clear
	}
	allSafe, _ := c.news(g, i)
	return allSafe
}

// news returns roughly the chances that the number of cell i, if it is safe,
// will prove some cells safe or prove them mined. They are the neighbours that
// are left over from the numbers whose cells it sees whole.
func (c *counter) news(g *grid, i int) (allSafe, allMined float64) {
	here := g.cells[i]
	rest := here.unknown
	for k := range overlaps {
		o := &overlaps[k]
		clue := g.cells[i+o.dy*g.stride+o.dx]
		if clue.state != open || clue.unknown&o.ofB == 0 {
			continue
		}
		unseen := bits.OnesCount8(clue.unknown &^ o.ofB)
		if here.state == unknown && max(o.dx, -o.dx, o.dy, -o.dy) == 1 {
			unseen-- // cell i itself
		}
		if unseen == 0 {
			rest &^= o.ofA
		}
	}
	if rest == 0 {
		return 0, 0
	}
	allSafe, allMined = 1, 1
	for n := range g.toward(i, rest) {
		risk := c.risk(g, n)
		allSafe, allMined = allSafe*(1-risk), allMined*risk
	}
	return allSafe, allMined
}

// frees reports whether a safe cell in a group plainly makes another safe: it is
// the last safe cell of one number, whose mines then fill another.
func (f *frontier) frees(g *grid, grp *group) bool {
	for _, k := range grp.clues.list() {
		if g.cells[f.clues[k].cell].spare() != 1 {
			continue
		}
		for _, other := range f.clues[k].groups.list() {
			if filled := &f.groups[other]; filled != grp && f.fills(filled, grp) {
				return true
			}
		}
	}
	return false
}

// fills reports whether mines in all of grp meet a number that apart does not touch.
func (f *frontier) fills(grp, apart *group) bool {
	return slices.ContainsFunc(grp.clues.list(), func(k id) bool {
		return f.clues[k].need == grp.size && !slices.Contains(apart.clues.list(), k)
	})
}

// spare returns how many of a number's unknown neighbours are safe.
func (c cell) spare() int { return bits.OnesCount8(c.unknown) - int(c.need) }

// remote reports whether neither cell i nor its unknown neighbours touch a number.
func (f *frontier) remote(g *grid, i int) bool {
	for n := range g.toward(i, g.cells[i].unknown) {
		if f.ids[n] != 0 {
			return false
		}
	}
	return f.ids[i] == 0
}
