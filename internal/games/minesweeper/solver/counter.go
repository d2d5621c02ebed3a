package solver

import (
	"context"
	"slices"
)

// A counter counts the layouts that fit a grid, and from that each cell's risk.
// The zero value is ready, and keeps its memory from one count to the next.
type counter struct {
	graph

	// rest counts, for each weight in ways, the ways to complete such a layout.
	rest []weight
	// total is the number of layouts.
	total weight
	// freeRisk is the risk of a cell that touches no number.
	freeRisk float64
}

// count deduces what the cheap rules can in g, and then counts its layouts.
func (c *counter) count(ctx context.Context, g *grid) error {
	g.deduce()
	if err := c.build(ctx, g); err != nil {
		return err
	}
	if err := c.joinParts(ctx); err != nil {
		return err
	}
	c.rest = zeroed(c.rest, len(c.ways))
	if c.fillFree(g.minesLeft); c.total.isZero() {
		blamed := slices.IndexFunc(g.cells, func(c cell) bool { return c.state == open })
		if len(c.clues) > 0 {
			blamed = c.clues[0].cell
		}
		return &ContradictionError{Cell: g.point(blamed), MineCount: true}
	}
	if err := c.splitParts(ctx); err != nil {
		return err
	}
	return c.weighGroups(ctx)
}

// joinParts multiplies the independent parts two at a time, and appends each
// product to ends, so that the last one stands for the whole frontier.
func (c *counter) joinParts(ctx context.Context) error {
	if len(c.ends) == 0 {
		c.addSource()
		c.ends = append(c.ends, 0)
	}
	for i := 0; i+1 < len(c.ends); i += 2 {
		a, b, both := c.nodes[c.ends[i]], c.nodes[c.ends[i+1]], len(c.nodes)
		c.nodes = append(c.nodes, node{fewest: a.fewest + b.fewest, most: a.most + b.most})
		c.ends = append(c.ends, both)
		if err := c.allot(ctx, both); err != nil {
			return err
		}
		for k, ways := range a.of(c.ways) {
			addScaled(c.nodes[both].of(c.ways)[k:], b.of(c.ways), ways)
			if err := c.spend(ctx, int(b.most-b.fewest)); err != nil {
				return err
			}
		}
	}
	return nil
}

// fillFree puts the mines that the frontier leaves over into the free cells.
func (c *counter) fillFree(minesLeft int) {
	whole := c.nodes[len(c.nodes)-1]
	ways, rest := whole.of(c.ways), whole.of(c.rest)
	most := minesLeft - int(whole.fewest)
	var free split
	var fillings weight
	for mines := max(0, minesLeft-int(whole.most)); mines <= min(c.free, most); mines++ {
		if fillings.isZero() {
			fillings = binomial(c.free, mines)
		}
		k := most - mines
		rest[k] = fillings
		free.add(dot(ways[k:k+1], rest[k:]), mines, c.free)
		fillings = fillings.times(float64(c.free-mines) / float64(mines+1))
	}
	c.total, c.freeRisk = dot(ways, rest), free.risk()
}

// splitParts takes rest back down the products of joinParts.
func (c *counter) splitParts(ctx context.Context) error {
	for i, product := len(c.ends)-3, len(c.ends)-1; i >= 0; i, product = i-2, product-1 {
		a, b, both := c.nodes[c.ends[i]], c.nodes[c.ends[i+1]], c.nodes[c.ends[product]].of(c.rest)
		for k, ways := range a.of(c.ways) {
			a.of(c.rest)[k] = dot(b.of(c.ways), both[k:])
			addScaled(b.of(c.rest), both[k:k+len(b.of(c.rest))], ways)
			if err := c.spend(ctx, int(b.most-b.fewest)); err != nil {
				return err
			}
		}
	}
	return nil
}

// weighGroups takes rest back through the layers. The layouts that use an edge
// are the ways to its start times the ways on from its end.
func (c *counter) weighGroups(ctx context.Context) error {
	for _, l := range slices.Backward(c.layers) {
		var layouts [len(choose)]weight // by the mines in the group
		for _, e := range c.edges[l.start:l.end] {
			from := c.nodes[e.from]
			ways, fillings := from.of(c.ways), choose[l.group.size][e.mines]
			onward := c.landing(e, c.rest)[:len(ways)]
			addScaled(from.of(c.rest), onward, weight{digits: fillings})
			layouts[e.mines] = layouts[e.mines].plus(dot(ways, onward))
		}
		c.weighGroup(l.group, layouts[:l.group.size+1])
		if err := c.spend(ctx, l.end-l.start); err != nil {
			return err
		}
	}
	return nil
}

// weighGroup takes, for each number of mines, the layouts that have them in
// given cells of a group.
func (c *counter) weighGroup(grp *group, layouts []weight) {
	var risk float64
	canBeSafe, canBeMined := false, false
	for mines, w := range layouts {
		if w.isZero() {
			continue
		}
		share := w.over(c.total)
		canBeSafe, canBeMined = canBeSafe || mines < grp.size, canBeMined || mines > 0
		if mines > 0 {
			risk += share * choose[grp.size-1][mines-1]
		}
		if mines > 0 && mines < grp.size {
			grp.uneven += 2 * share * choose[grp.size-2][mines-1]
		}
	}
	switch {
	case !canBeMined:
		grp.risk = 0
	case !canBeSafe:
		grp.risk = 1
	default:
		grp.risk = uncertain(risk)
	}
}

// countSettled is like count, and also settles every cell that is certain.
func (c *counter) countSettled(ctx context.Context, g *grid) error {
	if err := c.count(ctx, g); err != nil || !c.anyCertain() {
		return err
	}
	c.settleCertain(g)
	return c.count(ctx, g)
}

func (c *counter) anyCertain() bool {
	for k := range c.groups {
		if risk := c.groups[k].risk; risk == 0 || risk == 1 {
			return true
		}
	}
	return c.free > 0 && (c.freeRisk == 0 || c.freeRisk == 1)
}

// risk returns the chance of a mine in cell i of the grid that was last counted.
func (c *counter) risk(g *grid, i int) float64 {
	switch {
	case g.cells[i].state == mined:
		return 1
	case g.cells[i].state != unknown:
		return 0
	}
	if grp := c.groupOf(i); grp != nil {
		return grp.risk
	}
	return c.freeRisk
}

// settleCertain settles the cells that the last count of g left in no doubt,
// and reports whether any of them is safe.
func (c *counter) settleCertain(g *grid) (anySafe bool) {
	if !c.anyCertain() {
		return false
	}
	for i := range g.all(unknown) {
		switch c.risk(g, i) {
		case 0:
			g.settle(i, safe)
			anySafe = true
		case 1:
			g.settle(i, mined)
		}
	}
	return anySafe
}
