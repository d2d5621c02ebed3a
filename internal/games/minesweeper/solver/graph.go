package solver

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
)

// The memory bound. A graph at these limits holds about 100 MB.
const (
	maxEdges   = 1 << 20
	maxWeights = 1 << 21
)

var errOutOfRoom = fmt.Errorf("%w within the solver's memory limit", ErrTooHard)

// A tally holds, in four bits each, the mines placed so far around every clue
// that has some of its groups placed and others not.
type tally [2]uint64

const slots = 32

func (t *tally) get(slot int) int { return int(t[slot>>4&1] >> (slot & 15 * 4) & 15) }

func (t *tally) add(slot, mines int) { t[slot>>4&1] += uint64(mines) << (slot & 15 * 4) }

// A node stands for all the partial layouts with one tally. It has a weight for
// each number of mines from fewest to most.
type node struct {
	fewest, most int32
	offset       int32
}

func (n node) of(weights []weight) []weight { return weights[n.offset : n.offset+n.most-n.fewest+1] }

// An edge puts some mines into a group.
type edge struct {
	from, to, mines int32
}

// A layer is the edges that place one group.
type layer struct {
	group      *group
	start, end int
}

// A graph has a path for each way to fill the groups of a frontier. It places
// one group at a time and merges the partial layouts that the remaining clues
// cannot tell apart, so its size grows with the frontier's length and is
// exponential only in its width.
type graph struct {
	frontier

	nodes  []node
	edges  []edge
	layers []layer
	// ways counts the partial layouts of each node.
	ways []weight
	// ends holds the last node of each independent part of the frontier.
	ends []int

	// The rest is the state of the building.
	begun         []id // the clues that have a slot, oldest first
	taken         uint32
	tallies, next []tally // of the last layer's nodes and of the new ones
	table         []int32 // a hash table of 1 + an index into next
	work          int
}

// build makes the graph of a grid, or finds that its numbers contradict each other.
func (gr *graph) build(ctx context.Context, g *grid) error {
	if g.broken != 0 {
		return &ContradictionError{Cell: g.point(g.broken)}
	}
	gr.read(g)
	gr.nodes, gr.edges, gr.layers = gr.nodes[:0], gr.edges[:0], gr.layers[:0]
	gr.ways, gr.ends, gr.begun, gr.taken = gr.ways[:0], gr.ends[:0], gr.begun[:0], 0
	for k := range gr.clues {
		if gr.clues[k].waiting > 0 {
			if err := gr.buildPart(ctx, g, &gr.clues[k]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (gr *graph) buildPart(ctx context.Context, g *grid, first *clue) error {
	gr.addSource()
	for c := first; c != nil; c = gr.nearestDone() {
		for _, k := range c.groups.list() {
			if gr.groups[k].placed {
				continue
			}
			if err := gr.place(ctx, &gr.groups[k]); err != nil {
				return err
			}
			if len(gr.tallies) == 0 {
				return &ContradictionError{Cell: g.point(c.cell)}
			}
		}
	}
	first.end = len(gr.nodes) - 1
	gr.ends = append(gr.ends, first.end)
	return nil
}

// addSource adds a node with nothing placed.
func (gr *graph) addSource() {
	gr.nodes = append(gr.nodes, node{offset: int32(len(gr.ways))})
	gr.ways = append(gr.ways, weight{digits: 1})
	gr.tallies = append(gr.tallies[:0], tally{})
}

// nearestDone returns the begun clue with the fewest groups to go. Finishing it
// next keeps the graph narrow.
func (gr *graph) nearestDone() *clue {
	gr.begun = slices.DeleteFunc(gr.begun, func(k id) bool { return gr.clues[k].waiting == 0 })
	var best *clue
	for _, k := range gr.begun {
		if c := &gr.clues[k]; best == nil || c.waiting < best.waiting {
			best = c
		}
	}
	return best
}

// place adds the layer of a group.
func (gr *graph) place(ctx context.Context, grp *group) error {
	grp.placed = true
	var each, done tally // what each mine adds, and what the finished clues hold
	var freed uint32
	for _, k := range grp.clues.list() {
		c := &gr.clues[k]
		if c.slot == noSlot {
			if c.slot = bits.TrailingZeros32(^gr.taken); c.slot == slots {
				return errOutOfRoom
			}
			gr.taken |= 1 << c.slot
			gr.begun = append(gr.begun, k)
		}
		c.room -= grp.size
		c.waiting--
		each.add(c.slot, 1)
		if c.waiting == 0 {
			done.add(c.slot, c.need)
			freed |= 1 << c.slot
		}
	}
	gr.taken &^= freed
	if len(gr.edges)+len(gr.tallies)*(grp.size+1) > maxEdges {
		return errOutOfRoom
	}
	firstNode, firstEdge := len(gr.nodes), len(gr.edges)
	gr.branch(grp, each, done)
	gr.layers = append(gr.layers, layer{grp, firstEdge, len(gr.edges)})
	if err := gr.allot(ctx, firstNode); err != nil {
		return err
	}
	for _, e := range gr.edges[firstEdge:] {
		addScaled(gr.landing(e, gr.ways), gr.nodes[e.from].of(gr.ways), weight{digits: choose[grp.size][e.mines]})
	}
	return nil
}

// branch adds an edge from each node of the last layer for each number of mines
// that the group's clues allow.
func (gr *graph) branch(grp *group, each, done tally) {
	first := len(gr.nodes)
	gr.next = gr.next[:0]
	gr.table = zeroed(gr.table, 1<<bits.Len(uint(len(gr.tallies)*(grp.size+1))))
	for i := range gr.tallies {
		t, from := &gr.tallies[i], first-len(gr.tallies)+i
		fewest, most := 0, grp.size
		for _, k := range grp.clues.list() {
			c := &gr.clues[k]
			need := c.need - t.get(c.slot)
			fewest, most = max(fewest, need-c.room), min(most, need)
		}
		for mines := fewest; mines <= most; mines++ {
			m := uint64(mines)
			to := first + gr.intern(tally{t[0] + m*each[0] - done[0], t[1] + m*each[1] - done[1]})
			gr.link(edge{int32(from), int32(to), int32(mines)})
		}
	}
	gr.tallies, gr.next = gr.next, gr.tallies
}

// golden is 2^64 over the golden ratio, a multiplier that mixes bits well.
const golden = 0x9e3779b97f4a7c15

// intern returns the index of t in next, where it adds t if need be.
func (gr *graph) intern(t tally) int {
	mask := len(gr.table) - 1
	for h := int((t[0] + t[1]*golden) * golden >> bits.LeadingZeros64(uint64(mask))); ; h = (h + 1) & mask {
		if gr.table[h] == 0 {
			gr.next = append(gr.next, t)
			gr.table[h] = int32(len(gr.next))
		}
		if i := int(gr.table[h] - 1); gr.next[i] == t {
			return i
		}
	}
}

// link adds an edge, and adds or widens the node that it leads to.
func (gr *graph) link(e edge) {
	gr.edges = append(gr.edges, e)
	fewest, most := gr.nodes[e.from].fewest+e.mines, gr.nodes[e.from].most+e.mines
	if int(e.to) == len(gr.nodes) {
		gr.nodes = append(gr.nodes, node{fewest: fewest, most: most})
		return
	}
	to := &gr.nodes[e.to]
	to.fewest, to.most = min(to.fewest, fewest), max(to.most, most)
}

// landing returns the weights of an edge's target, from the one that the first
// weight of its source leads to.
func (gr *graph) landing(e edge, weights []weight) []weight {
	to := gr.nodes[e.to]
	return weights[to.offset+gr.nodes[e.from].fewest+e.mines-to.fewest:]
}

// allot gives weights to the nodes from first on.
func (gr *graph) allot(ctx context.Context, first int) error {
	size := len(gr.ways)
	for i := first; i < len(gr.nodes); i++ {
		n := &gr.nodes[i]
		n.offset = int32(size)
		if size += int(n.most-n.fewest) + 1; size > maxWeights {
			return errOutOfRoom
		}
	}
	added := size - len(gr.ways)
	if size > cap(gr.ways) {
		gr.ways = slices.Grow(gr.ways, min(2*size, maxWeights)-len(gr.ways))
	}
	gr.ways = append(gr.ways, make([]weight, added)...)
	return gr.spend(ctx, added)
}

// spend accounts for work, and looks at the context after every so much of it.
func (gr *graph) spend(ctx context.Context, work int) error {
	const between = 1 << 12
	before := gr.work
	if gr.work += work; gr.work/between == before/between {
		return nil
	}
	return interrupted(ctx)
}

// choose is Pascal's triangle, as far as a group's size goes.
var choose = func() (rows [9][9]float64) {
	for n := range rows {
		rows[n][0] = 1
		for k := 1; k <= n; k++ {
			rows[n][k] = rows[n-1][k-1] + rows[n-1][k]
		}
	}
	return rows
}()
