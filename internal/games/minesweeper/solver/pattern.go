package solver

import (
	"math/bits"
	"slices"
)

// A Pattern is a kind of reasoning. Its value is its name in JSON and in storage.
// A number in a pattern counts less the known mines around it.
type Pattern string

// The patterns. In those of two numbers, the first has a mine on each cell that
// the second does not touch, and the second has none on the cells that are its alone.
const (
	// AllMines is a number with no more covered neighbours than mines.
	AllMines Pattern = "all mines"
	// OneNumber is a number whose mines are all known.
	OneNumber Pattern = "one number"
	// OneOne is a 1 whose cells all touch another 1.
	OneOne Pattern = "1-1"
	// Hole is a [OneOne] whose second 1 lies in a gap of a wall of covered cells.
	Hole Pattern = "hole"
	// OneTwo is a 2 with just one cell that a 1 does not touch.
	OneTwo Pattern = "1-2"
	// OneTwoOne is those numbers along a wall. The mines face the 1s.
	OneTwoOne Pattern = "1-2-1"
	// OneTwoTwoOne is those numbers along a wall. The mines face the 2s.
	OneTwoTwoOne Pattern = "1-2-2-1"
	// TwoNumbers is any other pair.
	TwoNumbers Pattern = "two numbers"
	// MineCount takes the total of mines, and perhaps some numbers.
	MineCount Pattern = "mine count"
	// SeveralNumbers is any other set of numbers.
	SeveralNumbers Pattern = "several numbers"
)

// Patterns returns every pattern, easiest first.
func Patterns() []Pattern {
	return []Pattern{AllMines, OneNumber, OneOne, Hole, OneTwo, OneTwoOne, OneTwoTwoOne, TwoNumbers, MineCount, SeveralNumbers}
}

func harder(a, b Pattern) Pattern {
	if order := Patterns(); slices.Index(order, b) > slices.Index(order, a) {
		return b
	}
	return a
}

// A sighting is a pattern on a grid, with the cells that it settles.
type sighting struct {
	pattern              Pattern
	numbers, safe, found []int
}

// sightings returns the patterns of up to four numbers on a grid. It leaves out
// the pairs that are part of a row.
func (g *grid) sightings() []sighting {
	var singles, rows, pairs []sighting
	for a := range g.all(open) {
		switch c := g.cells[a]; {
		case !c.active():
		case c.need == 0:
			singles = append(singles, sighting{pattern: OneNumber, numbers: []int{a}, safe: g.unknownAround(a)})
		default:
			rows, pairs = g.appendRows(rows, a), g.appendPairs(pairs, a)
		}
	}
	pairs = slices.DeleteFunc(pairs, func(pair sighting) bool {
		return slices.ContainsFunc(rows, func(row sighting) bool {
			return slices.Contains(row.numbers, pair.numbers[0]) && slices.Contains(row.numbers, pair.numbers[1])
		})
	})
	return slices.Concat(singles, rows, pairs)
}

func (g *grid) unknownAround(i int) []int { return slices.Collect(g.toward(i, g.cells[i].unknown)) }

// needs reports whether cell i is a number that lacks so many mines.
func (g *grid) needs(i int, mines int8) bool {
	return g.cells[i].state == open && g.cells[i].need == mines
}

// The directions to the three neighbours on each side of a cell.
const (
	above   = 0b00000111
	below   = 0b11100000
	toLeft  = 0b00101001
	toRight = 0b10010100
)

// appendRows adds the 1-2-1 or 1-2-2-1 whose first 2 is cell i.
func (g *grid) appendRows(list []sighting, i int) []sighting {
	side := g.cells[i].unknown
	var along, across int
	switch side {
	case above:
		along, across = 1, -g.stride
	case below:
		along, across = 1, g.stride
	case toLeft:
		along, across = g.stride, -1
	case toRight:
		along, across = g.stride, 1
	default:
		return list
	}
	var s sighting
	switch before, next := i-along, i+along; {
	case !g.needs(before, 1) || !g.needs(i, 2):
		return list
	case g.needs(next, 1):
		s = sighting{pattern: OneTwoOne, numbers: []int{before, i, next}, found: []int{before + across, next + across}}
	case g.needs(next, 2) && g.cells[next].unknown == side && g.needs(next+along, 1):
		s = sighting{pattern: OneTwoTwoOne, numbers: []int{before, i, next, next + along}, found: []int{i + across, next + across}}
	default:
		return list
	}
	s.safe = slices.Concat(g.unknownAround(s.numbers[0]), g.unknownAround(s.numbers[len(s.numbers)-1]))
	s.safe = slices.DeleteFunc(s.safe, func(n int) bool { return slices.Contains(s.found, n) })
	slices.Sort(s.safe)
	s.safe = slices.Compact(s.safe)
	return append(list, s)
}

// appendPairs adds the pairs whose first number is cell a.
func (g *grid) appendPairs(list []sighting, a int) []sighting {
	for _, o := range overlaps {
		b := a + o.dy*g.stride + o.dx
		first, second := g.cells[a], g.cells[b]
		onlyA, onlyB := first.unknown&^o.ofA, second.unknown&^o.ofB
		if second.state != open || second.need == 0 || onlyA|onlyB == 0 || int(first.need-second.need) != bits.OnesCount8(onlyA) {
			continue
		}
		pattern := TwoNumbers
		switch {
		case first.need == 1 && g.inGap(b, o):
			pattern = Hole
		case first.need == 1:
			pattern = OneOne
		case first.need == 2 && second.need == 1:
			pattern = OneTwo
		}
		list = append(list, sighting{pattern, []int{a, b}, slices.Collect(g.toward(b, onlyB)), slices.Collect(g.toward(a, onlyA))})
	}
	return list
}

// inGap reports whether cell b is one straight step from the other cell of an
// overlap, between two covered cells.
func (g *grid) inGap(b int, o overlap) bool {
	covered := func(i int) bool { return g.cells[i].state == unknown || g.cells[i].state == mined }
	sideways := o.dy + o.dx*g.stride
	return o.dx*o.dx+o.dy*o.dy == 1 && covered(b-sideways) && covered(b+sideways)
}
