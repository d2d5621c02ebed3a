package solver

import "math/bits"

// deduce applies the rules for one number and for a pair until neither settles
// another cell. They are far cheaper than counting, and leave less to count.
func (g *grid) deduce() {
	for g.applySingles() || g.applyPair() {
		continue
	}
}

// applySingles settles the cells around each queued number that has all its
// mines or needs all its cells, and reports whether there were any.
func (g *grid) applySingles() bool {
	before := g.unknown
	for len(g.singles) > 0 {
		i := pop(&g.singles)
		c := &g.cells[i]
		c.queued &^= inSingles
		g.clues[i>>6] &^= 1 << (i & 63)
		switch room := int8(bits.OnesCount8(c.unknown)); {
		case c.state != open:
		case c.need < 0 || c.need > room:
			g.broken = i
		case c.need == 0:
			g.settleAround(i, c.unknown, safe)
		case c.need == room:
			g.settleAround(i, c.unknown, mined)
		default:
			g.clues[i>>6] |= 1 << (i & 63)
			if c.queued&inPairs == 0 {
				c.queued |= inPairs
				g.pairs = append(g.pairs, i)
			}
		}
	}
	return g.unknown < before
}

// applyPair settles the cells of one pair of numbers, if it finds a pair.
func (g *grid) applyPair() bool {
	for len(g.pairs) > 0 {
		a := g.pairs[len(g.pairs)-1]
		if g.cells[a].active() && g.pairUp(a) {
			return true
		}
		g.cells[pop(&g.pairs)].queued &^= inPairs
	}
	return false
}

func (g *grid) pairUp(a int) bool {
	for k := range overlaps {
		o := &overlaps[k]
		if g.cells[a].unknown&o.ofA == 0 {
			continue
		}
		b := a + o.dy*g.stride + o.dx
		if g.cells[b].state != open {
			continue
		}
		onlyA, onlyB := g.cells[a].unknown&^o.ofA, g.cells[b].unknown&^o.ofB
		switch more := int(g.cells[a].need - g.cells[b].need); {
		case onlyA|onlyB == 0:
		case more == bits.OnesCount8(onlyA):
			g.settleAround(a, onlyA, mined)
			g.settleAround(b, onlyB, safe)
			return true
		case -more == bits.OnesCount8(onlyB):
			g.settleAround(a, onlyA, safe)
			g.settleAround(b, onlyB, mined)
			return true
		}
	}
	return false
}

func (g *grid) settleAround(i int, directions uint8, s state) {
	for n := range g.toward(i, directions) {
		g.settle(n, s)
	}
}

// An overlap is a place of cell b relative to cell a, with the directions from
// each to the neighbours that they share.
type overlap struct {
	dx, dy   int
	ofA, ofB uint8
}

var overlaps = func() (all []overlap) {
	shared := func(dx, dy int) (directions uint8) {
		for d, n := range [8][2]int{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}} {
			if x, y := n[0]-dx, n[1]-dy; max(x, -x, y, -y) == 1 {
				directions |= 1 << d
			}
		}
		return directions
	}
	for dy := -2; dy <= 2; dy++ {
		for dx := -2; dx <= 2; dx++ {
			if dx != 0 || dy != 0 {
				all = append(all, overlap{dx, dy, shared(dx, dy), shared(-dx, -dy)})
			}
		}
	}
	return all
}()

func pop(stack *[]int) int {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
