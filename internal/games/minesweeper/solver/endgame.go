package solver

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"
)

const (
	// endgameCells is the most unknown cells that a layout's bits can stand for.
	endgameCells = 64
	// endgameLayouts is the most layouts that are searched, and endgameBudget the
	// most work, in layouts looked at.
	endgameLayouts = 6000
	endgameBudget  = 5 << 20
	// thoroughBudget takes less than half of a hint's time.
	thoroughBudget = 3 * endgameBudget
	// exactLayouts is the most layouts on which every guess is tried.
	exactLayouts = 64
	// hit is the outcome of opening a mine. The others are the numbers 0 to 8.
	hit = 9
)

// An endgame finds the guess that wins in the most layouts, by trying the
// lines of play. A layout here has a bit for each unknown cell.
type endgame struct {
	// thorough has every guess tried, however many layouts there are.
	thorough bool
	// cells lists the unknown cells, and around has each one's unknown neighbours.
	cells  []int
	around []uint64
	// layouts is the number of layouts that the search starts with.
	layouts int
	// stack holds the sets of layouts of the lines being searched.
	stack []uint64
	// known remembers the results for sets of layouts, by their hash.
	known map[uint64]result
	// budget is the work left. The search has failed once it is negative.
	budget int
}

// A result is the wins in a set of layouts or, unless exact, a bound from above.
type result struct {
	wins  int32
	exact bool
}

// loadAll lists the layouts of a position that has just been counted, and
// reports whether they are no more than most.
func (e *endgame) loadAll(g *grid, c *counter, most int) bool {
	if g.unknown > endgameCells || !c.total.atMost(most) {
		return false
	}
	e.enumerate(g, slices.Collect(g.all(unknown)))
	return e.budget >= 0
}

// loadSealed lists the layouts of one of [regions.sealed], and reports whether they all have as
// many mines. Such a region is a game of its own: nothing outside it can tell
// its layouts apart, so its best guess is as good now as later.
func (e *endgame) loadSealed(g *grid, c *counter, cells []int) bool {
	mines := 0.0
	for _, i := range cells {
		mines += c.risk(g, i)
	}
	whole := math.Round(mines)
	if len(cells) > endgameCells || max(mines/whole, whole/mines) > rounding {
		return false
	}
	e.enumerate(g, cells)
	return e.budget >= 0 && e.layouts <= endgameLayouts && !slices.ContainsFunc(e.stack, func(l uint64) bool { return bits.OnesCount64(l) != int(whole) })
}

// solve returns the best guess among the loaded layouts, and its chance to win.
// It fails if the search is too large or ctx ends.
func (e *endgame) solve(ctx context.Context) (cell int, chance float64, ok bool) {
	best, wins := e.bestGuess(ctx, e.stack, 1<<len(e.cells)-1, 0)
	return e.cells[best], float64(wins) / float64(e.layouts), e.budget >= 0
}

// chanceBy is like solve, for a line that begins with a given cell.
func (e *endgame) chanceBy(ctx context.Context, cell int) (chance float64, ok bool) {
	k, _ := slices.BinarySearch(e.cells, cell)
	wins := e.open(ctx, e.stack, (1<<len(e.cells)-1)&^(1<<k), k, 0)
	return float64(wins) / float64(e.layouts), e.budget >= 0
}

// A demand is a number of mines that a set of cells must hold.
type demand struct {
	cells uint64
	mines int
}

// enumerate starts a search with every way to fill some unknown cells, which are
// in order and share no number with the others.
func (e *endgame) enumerate(g *grid, cells []int) {
	neighbors := func(i int) (set uint64) {
		for n := range g.toward(i, g.cells[i].unknown) {
			if k, found := slices.BinarySearch(cells, n); found {
				set |= 1 << k
			}
		}
		return set
	}
	e.cells, e.around = cells, e.around[:0]
	for _, i := range cells {
		e.around = append(e.around, neighbors(i))
	}
	var demands []demand
	for i := range g.allClues() {
		if set := neighbors(i); set != 0 {
			demands = append(demands, demand{set, int(g.cells[i].need)})
		}
	}
	if len(cells) == g.unknown {
		demands = append(demands, demand{1<<len(cells) - 1, g.minesLeft})
	}
	e.stack, e.budget = e.stack[:0], endgameBudget
	if e.thorough {
		e.budget = thoroughBudget
	}
	e.extend(demands, 0, 0)
	e.layouts, e.known = len(e.stack), make(map[uint64]result)
}

// extend meets the demands in turn, given the mines among the decided cells.
func (e *endgame) extend(demands []demand, decided, mines uint64) {
	e.budget -= len(demands)
	for _, d := range demands {
		if need := d.mines - bits.OnesCount64(mines&d.cells); need < 0 || need > bits.OnesCount64(d.cells&^decided) {
			return
		}
	}
	for len(demands) > 0 && demands[0].cells&^decided == 0 {
		demands = demands[1:]
	}
	if len(demands) == 0 {
		e.stack = append(e.stack, mines)
	} else if e.budget >= 0 && len(e.stack) <= 2*endgameLayouts {
		next := uint64(1) << bits.TrailingZeros64(demands[0].cells&^decided)
		e.extend(demands, decided|next, mines)
		e.extend(demands, decided|next, mines|next)
	}
}

// play returns in how many of the layouts the best line wins. Only the cells in
// live can still tell them apart. Here and below, a result of toBeat or less
// says only that toBeat cannot be beaten.
func (e *endgame) play(ctx context.Context, layouts []uint64, live uint64, toBeat int) int {
	if len(layouts) == 1 {
		return 1
	}
	var hash, anywhere uint64
	everywhere := ^uint64(0)
	for _, l := range layouts {
		hash += scramble(l)
		anywhere, everywhere = anywhere|l, everywhere&l
	}
	e.budget -= len(layouts)
	live &^= everywhere
	for free := live &^ anywhere; free != 0; free &= free - 1 {
		k := bits.TrailingZeros64(free)
		live &^= 1 << k
		if e.around[k]&(anywhere^everywhere) != 0 && e.tells(layouts, k) {
			return e.open(ctx, layouts, live, k, toBeat)
		}
	}
	if len(layouts) == 2 {
		return 1 // no safe cell tells them apart
	}
	if r, ok := e.known[hash]; ok && (r.exact || int(r.wins) <= toBeat) {
		return int(r.wins)
	}
	_, wins := e.bestGuess(ctx, layouts, live, toBeat)
	e.known[hash] = result{int32(wins), wins > toBeat}
	return wins
}

// scramble mixes the bits of a layout, so that a sum identifies a set of them.
func scramble(l uint64) uint64 {
	high, low := bits.Mul64(l^golden, ^l*golden)
	return high ^ low
}

// tells reports whether cell k can show more than one number.
func (e *endgame) tells(layouts []uint64, k int) bool {
	first := -1
	for _, l := range layouts {
		if l>>k&1 == 0 {
			number := bits.OnesCount64(l & e.around[k])
			if first >= 0 && number != first {
				return true
			}
			first = number
		}
	}
	return false
}

// bestGuess returns the live cell that wins in the most layouts, and in how many.
func (e *endgame) bestGuess(ctx context.Context, layouts []uint64, live uint64, toBeat int) (best, wins int) {
	if e.budget -= 4 * len(layouts); e.budget < 0 || len(layouts) > 16 && interrupted(ctx) != nil {
		e.budget = -1
		return 0, 0
	}
	var hits [endgameCells]int32
	for _, l := range layouts {
		for l &= live; l != 0; l &= l - 1 {
			hits[bits.TrailingZeros64(l)%endgameCells]++
		}
	}
	order := make([]uint8, 0, endgameCells)
	for cells := live; cells != 0; cells &= cells - 1 {
		k := bits.TrailingZeros64(cells)
		// A cell that can show only one number is all risk and no news.
		if e.tells(layouts, k) {
			order = append(order, uint8(k))
		} else {
			live &^= 1 << k
		}
	}
	wins = max(toBeat, 1) // with no news to come, any cell is as good as another
	slices.SortFunc(order, func(a, b uint8) int { return cmp.Compare(hits[a], hits[b]) })
	for _, k := range order[:min(len(order), e.breadth(len(layouts)))] {
		if len(layouts)-int(hits[k]) <= wins {
			break
		}
		if w := e.open(ctx, layouts, live&^(1<<k), int(k), wins); w > wins {
			best, wins = int(k), w
		}
	}
	return best, wins
}

// breadth returns how many of the safest cells are tried on so many layouts.
func (e *endgame) breadth(layouts int) int {
	switch {
	case e.thorough || layouts <= exactLayouts:
		return endgameCells
	case layouts == e.layouts:
		return 16
	case layouts <= 500:
		return 4
	}
	return 2
}

// open returns in how many layouts the best line wins after opening cell k.
func (e *endgame) open(ctx context.Context, layouts []uint64, live uint64, k, toBeat int) (wins int) {
	around := e.around[k]
	outcome := func(l uint64) int {
		// Mines fall too unevenly for a branch.
		return min(bits.OnesCount64(l&around)+int(l>>(k%endgameCells)&1)*hit, hit)
	}
	var sizes, ends [hit + 1]int
	for _, l := range layouts {
		sizes[outcome(l)]++
	}
	for n := 1; n <= hit; n++ {
		ends[n] = ends[n-1] + sizes[n-1]
	}
	base := len(e.stack)
	e.stack = slices.Grow(e.stack, len(layouts))[:base+len(layouts)]
	sorted := e.stack[base:]
	for _, l := range layouts {
		n := outcome(l)
		sorted[ends[n]] = l
		ends[n]++
	}
	e.budget -= 2 * len(layouts)
	left := len(layouts) - sizes[hit]
	for n := 0; left > 0 && wins+left > toBeat; n++ {
		if sizes[n] > 0 {
			left -= sizes[n]
			wins += e.play(ctx, sorted[ends[n]-sizes[n]:ends[n]], live, toBeat-wins-left)
		}
	}
	e.stack = e.stack[:base]
	return wins
}
