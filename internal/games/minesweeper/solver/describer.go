package solver

import (
	"math"
	"math/bits"
	"slices"
)

// A describer finds the traits of positions. The zero value is ready, and keeps
// its memory.
type describer struct {
	grid    *grid
	counter *counter
	regions regions
	traits  []traits
	inputs  []float32
}

// describe returns the network's inputs for each region of a position that has
// just been counted and settled. The next call overwrites them.
func (s *describer) describe(g *grid, c *counter) []float32 {
	r := &s.regions
	r.find(g)
	s.grid, s.counter, s.traits, s.inputs = g, c, zeroed(s.traits, r.count), s.inputs[:0]
	for k := range c.clues {
		s.addClue(&s.traits[r.beside(g, c.clues[k].cell)], &c.clues[k])
	}
	for _, i := range r.safe {
		s.addSafe(&s.traits[r.beside(g, i)], i)
	}
	for _, run := range r.runs {
		s.addRun(&s.traits[run.region], run)
	}
	for k := range s.traits {
		s.addPlace(&s.traits[k])
		s.inputs = s.traits[k].appendInputs(s.inputs)
	}
	return s.inputs
}

func (s *describer) addPlace(t *traits) {
	c, free := s.counter, 0.0
	for _, cells := range t[traitFree:] {
		free += cells
	}
	if free > 0 {
		t[traitFreeRisk], t[traitFreeMines] = c.freeRisk, free*c.freeRisk
		t.rank(1 - c.freeRisk)
	}
	t[traitShare], t[traitLayouts] = (free+t[traitFrontier])/float64(s.grid.unknown), c.total.log()
}

func (s *describer) addClue(t *traits, cl *clue) {
	c := s.counter
	t[traitClues]++
	if bits.OnesCount8(s.grid.cells[cl.cell].unknown) == 2 {
		t[traitPairClues]++
	}
	if cl.end == 0 {
		return
	}
	ways, rest := c.nodes[cl.end].of(c.ways), c.nodes[cl.end].of(c.rest)
	var mean, squares float64
	for k := range ways {
		if chance := dot(ways[k:k+1], rest[k:]).over(c.total); chance > 0 {
			t[traitEntropy] += chance * (ways[k].log() - math.Log(chance))
			mean, squares = mean+chance*float64(k), squares+chance*float64(k*k)
		}
	}
	t[traitParts]++
	t[traitMineVariance] += squares - mean*mean
}

func (s *describer) addSafe(t *traits, i int) {
	v := s.counter.neighborhoodOf(s.grid, i)
	allSafe, allMined := s.counter.news(s.grid, i)
	if allSafe == 0 && isWhole(v.mines) {
		t[traitSafeDead]++
		return
	}
	t[traitSafe]++
	t[traitSafeClear] += v.clear
	t.raise(traitSafeClearBest, v.clear)
	t[traitSafeFull] += allMined
	t[traitSafeNews] += allSafe
	t.raise(traitSafeNewsSecond, min(allSafe, t[traitSafeNewsBest]))
	t.raise(traitSafeNewsBest, allSafe)
	t[traitSafeDoubt] += v.doubt
	t.raise(traitSafeDoubtBest, v.doubt*v.outward)
	if v.free == 0 {
		t[traitSafeInner]++
		return
	}
	t[traitSafeOutward] += v.outward
	t.raise(traitSafeOutwardBest, v.outward)
}

func isWhole(x float64) bool { return math.Abs(x-math.RoundToEven(x)) < 1e-9 }

func (s *describer) addRun(t *traits, r run) {
	g, c, surrounded := s.grid, s.counter, 0
	ids := c.ids[r.start:r.end]
	for k, cell := range g.cells[r.start:r.end] {
		switch i := r.start + k; {
		case ids[k] != 0:
			s.addFrontier(t, i, c.groupOf(i))
		case cell.unknown == everyDirection:
			surrounded++
		default:
			neighbors := bits.OnesCount8(cell.unknown)
			t[traitFree+neighbors]++
			if neighbors > 0 && neighbors < 5 {
				s.addGuess(t, i, c.freeRisk, c.neighborhoodOf(g, i))
			}
		}
	}
	t[traitFree+8] += float64(surrounded)
}

func (s *describer) addFrontier(t *traits, i int, grp *group) {
	v, safety := s.counter.neighborhoodOf(s.grid, i), 1-grp.risk
	t[traitFrontier]++
	t[traitGroups] += 1 / float64(grp.size)
	t[traitMines] += grp.risk
	doubt := grp.risk * safety
	t[traitDoubt+min(v.free, 4)] += doubt
	if neighbors := bits.OnesCount8(s.grid.cells[i].unknown); neighbors <= 4 {
		t[traitCrampedDoubt+max(neighbors-1, 0)] += doubt
	}
	t[traitBlindDoubt] += doubt * v.blind
	t[traitOutwardDoubt] += doubt * v.outward
	s.addPairTosses(t, i, grp)
	s.addSquareTosses(t, i, grp)
	if safety > t[traitSafestFreeing] && s.counter.frees(s.grid, grp) {
		t[traitSafestFreeing] = safety
	}
	if v.free == 0 && (v.doubt == 0 || isWhole(v.mines+grp.risk)) {
		t.raise(traitSafestDead, safety)
		return
	}
	t.rank(safety)
	if grp.size == 1 {
		if compareChances(safety, t[traitSafestSingle]) == 0 {
			t[traitTwins] = safety
		}
		t.raise(traitSafestSingle, safety)
	}
	s.addGuess(t, i, grp.risk, v)
}

func (s *describer) addGuess(t *traits, i int, risk float64, v neighborhood) {
	safety := 1 - risk
	t.raise(traitClearPromise, safety*(0.85+0.15*v.clear))
	t.raise(traitBoldClearPromise, safety*(0.6+0.4*v.clear))
	t.raise(traitOutwardPromise, safety*(0.8+0.2*v.outward))
	// The eighth power counts little but the safest cells.
	good := safety * safety * safety * safety
	good *= good
	t[traitGoodGuesses] += good * good
	t[traitGoodOpenings] += good * v.clear
	const hopeless = 0.36
	if risk > hopeless {
		return
	}
	news := s.counter.leadsOn(s.grid, i, v)
	t.raise(traitNewsPromise, safety*(0.88+0.12*news))
	t.raise(traitBoldNewsPromise, safety*(0.7+0.3*news))
	t[traitGoodNews] += good * good * news
}

// addPairTosses adds the rough chances that cell i is in a toss with the cell to
// its right, or the one below it. Both cells of such a toss are in one group.
func (s *describer) addPairTosses(t *traits, i int, grp *group) {
	g, ids := s.grid, s.counter.ids
	if grp.size == 1 {
		return
	}
	for _, step := range [...][2]int{{1, g.stride}, {g.stride, 1}} {
		along, across := step[0], step[1]
		if g.cells[i+along].state == unknown && ids[i+along] == ids[i] {
			a, b := i-along, i+2*along
			chance, unknowns := s.unseen(grp.clues.list(), a-across, a, a+across, b-across, b, b+across)
			t[traitPairToss+min(unknowns, 3)] += 2 * chance * grp.uneven
		}
	}
}

// addSquareTosses does the same for the squares that have cell i in a corner.
func (s *describer) addSquareTosses(t *traits, i int, grp *group) {
	g, c := s.grid, s.counter
	for k, square := range squares {
		if g.cells[i].unknown&square != square {
			continue
		}
		x, y := 2*(k&1)-1, (2*(k>>1)-1)*g.stride
		chance, _ := s.unseen(nil, i-x-y, i+2*x-y, i-x+2*y, i+2*x+2*y)
		if chance == 0 {
			continue
		}
		opposite, besideX, besideY := c.risk(g, i+x+y), 1-c.risk(g, i+x), 1-c.risk(g, i+y)
		if c.ids[i+x] != 0 && c.ids[i+y] != 0 && c.ids[i+x+y] != 0 {
			t[traitSquareToss] += chance * min(grp.risk, opposite, besideX, besideY)
		} else {
			t[traitOpenSquareToss] += 4 * chance * grp.risk * opposite * besideX * besideY
		}
	}
}

// squares has the directions to the other cells of each square around a cell: up
// and left, up and right, down and left, down and right.
var squares = [...]uint8{0b00001011, 0b00010110, 0b01101000, 0b11010000}

// unseen returns roughly the chance that no witness of a toss will ever show a
// number, and how many of them are unknown.
func (s *describer) unseen(clues []id, witnesses ...int) (chance float64, unknowns int) {
	chance = 1
	for _, i := range witnesses {
		switch s.grid.cells[i].state {
		case open, safe:
			return 0, 0
		case unknown:
			chance, unknowns = chance*s.witnessRisk(i, clues), unknowns+1
		case wall, mined:
		}
	}
	return chance, unknowns
}

// witnessRisk returns the risk of cell i, given that some clues each have a mine
// and a safe cell in a toss.
func (s *describer) witnessRisk(i int, clues []id) float64 {
	grp := s.counter.groupOf(i)
	if grp == nil {
		return s.counter.freeRisk
	}
	for _, k := range clues {
		switch clue := s.grid.cells[s.counter.clues[k].cell]; {
		case !slices.Contains(grp.clues.list(), k):
		case clue.need == 1:
			return 0
		case clue.spare() == 1:
			return 1
		}
	}
	return grp.risk
}
