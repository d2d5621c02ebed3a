package solver

import (
	"context"
	"image"
	"slices"
)

// A toss is a pattern of cells in which heads are mined and tails safe, or the
// other way round. Only its witnesses show a different number for that, so if
// they are all mines or off the board, it is a 50/50 that nothing resolves.
type toss struct {
	heads, tails, witnesses []image.Point
}

var tosses = []toss{
	{
		heads: []image.Point{{0, 0}}, tails: []image.Point{{1, 0}},
		witnesses: []image.Point{{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}},
	},
	{
		heads: []image.Point{{0, 0}}, tails: []image.Point{{0, 1}},
		witnesses: []image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}},
	},
	{
		heads: []image.Point{{0, 0}, {1, 1}}, tails: []image.Point{{1, 0}, {0, 1}},
		witnesses: []image.Point{{-1, -1}, {2, -1}, {-1, 2}, {2, 2}},
	},
}

// A toss with more unknown witnesses, or a lower rough chance, is not worth a count.
const (
	maxWitnesses = 2
	farFetched   = 0.003
)

// weighTosses fills in relief. It returns the heads, or tails, that are mined
// only if their toss comes about: no win avoids that risk, and taking it now
// shows a number sooner.
func (gs *guesser) weighTosses(ctx context.Context) (forced []int, err error) {
	g := gs.grid
	gs.relief = zeroed(gs.relief, len(g.cells))
	for i := range g.all(unknown) {
		if g.cells[i].unknown&g.cells[i+g.stride+1].unknown == everyDirection {
			continue // too many witnesses
		}
		for k := range tosses {
			t := &tosses[k]
			if gs.budget < guessBudget/2 || !gs.plausible(t, i) {
				continue
			}
			cells, err := gs.weighToss(ctx, t, i)
			if err != nil {
				return nil, err
			}
			forced = append(forced, cells...)
		}
	}
	return forced, nil
}

func (s *shape) shift(i int, by image.Point) int { return i + by.Y*s.stride + by.X }

// plausible reports whether a toss fits at cell i, and may well come about.
func (gs *guesser) plausible(t *toss, i int) bool {
	g, rough, witnesses := gs.grid, 1.0, 0
	for k, p := range t.heads {
		if g.cells[g.shift(i, p)].state != unknown || g.cells[g.shift(i, t.tails[k])].state != unknown {
			return false
		}
		rough *= gs.counter.risk(g, g.shift(i, p))
	}
	for _, p := range t.witnesses {
		switch c := g.shift(i, p); g.cells[c].state {
		case open, safe:
			return false
		case unknown:
			if witnesses++; witnesses > maxWitnesses {
				return false
			}
			rough *= gs.counter.risk(g, c)
		case wall, mined:
		}
	}
	return rough >= farFetched
}

// weighToss counts the layouts in which a toss at cell i comes up heads. That is
// the chance to lose by it, which is gone once any of its cells has been opened.
func (gs *guesser) weighToss(ctx context.Context, t *toss, i int) (forced []int, err error) {
	g := &gs.trial
	g.set(gs.grid)
	var cells []int
	assume := func(points []image.Point, s state) {
		for _, p := range points {
			if c := g.shift(i, p); g.cells[c].state == unknown {
				g.settle(c, s)
				cells = append(cells, c)
			}
		}
	}
	assume(t.heads, mined)
	assume(t.tails, safe)
	assume(t.witnesses, mined)
	loss, err := gs.tryOut(ctx, gs.ahead.count)
	if err != nil {
		return nil, err
	}
	for _, c := range cells {
		gs.relief[c] += loss
	}
	minedOtherwise := func(c int) bool { return gs.counter.risk(gs.grid, c) > loss*rounding }
	for side := range slices.Chunk(cells[:2*len(t.heads)], len(t.heads)) {
		if !slices.ContainsFunc(side, minedOtherwise) {
			forced = append(forced, side...)
		}
	}
	return forced, nil
}
