package solver

import "math/bits"

// An id is a place in a frontier's list of clues or groups. The largest board
// has fewer cells than there are ids.
type id = uint16

// An ids is a short list that needs no allocation and can be compared.
type ids struct {
	items [8]id
	count uint8
}

func (l *ids) add(item id) {
	l.items[l.count] = item
	l.count++
}

func (l *ids) list() []id { return l.items[:l.count] }

// A clue is a number that touches unknown cells.
type clue struct {
	cell   int
	need   int
	groups ids
	// room and waiting count the clue's cells and groups that are not placed yet.
	room, waiting int
	// slot is where a tally counts the clue's mines, or noSlot.
	slot int
	// end is the last node of the part of the graph that starts with this clue, or 0.
	end int
}

const noSlot = -1

// A group is the unknown cells that touch the same clues. Only the number of
// mines in it matters, not which cells hold them.
type group struct {
	clues  ids
	size   int
	placed bool
	// risk is the chance of a mine in one of the cells, and uneven the chance
	// that of two of them just one is mined.
	risk, uneven float64
}

// A frontier is the clues of a grid and the groups that they touch.
type frontier struct {
	clues  []clue
	groups []group
	// free counts the unknown cells that touch no clue.
	free int
	// ids holds for each cell 1 more than the id of its clue or group, or 0.
	ids []id
}

func (f *frontier) read(g *grid) {
	f.clues, f.groups, f.free = f.clues[:0], f.groups[:0], g.unknown
	f.ids = zeroed(f.ids, len(g.cells))
	for i := range g.allClues() {
		c := g.cells[i]
		f.clues = append(f.clues, clue{cell: i, need: int(c.need), room: bits.OnesCount8(c.unknown), slot: noSlot})
		f.ids[i] = id(len(f.clues))
	}
	for k := range f.clues {
		at, first := f.clues[k].cell, len(f.groups)
		for i := range g.toward(at, g.cells[at].unknown) {
			if f.ids[i] == 0 {
				f.join(g, i, first)
			}
		}
	}
}

// join puts cell i into its group, which is new or has an id from first on.
func (f *frontier) join(g *grid, i, first int) {
	var clues ids
	for _, offset := range &g.around {
		if g.cells[i+offset].state == open {
			clues.add(f.ids[i+offset] - 1)
		}
	}
	k := first
	for k < len(f.groups) && f.groups[k].clues != clues {
		k++
	}
	if k == len(f.groups) {
		f.groups = append(f.groups, group{clues: clues})
		for _, c := range clues.list() {
			f.clues[c].groups.add(id(k))
			f.clues[c].waiting++
		}
	}
	f.groups[k].size++
	f.ids[i] = id(k + 1)
	f.free--
}

// groupOf returns the group of an unknown cell, or nil for a free one.
func (f *frontier) groupOf(i int) *group {
	if f.ids[i] == 0 {
		return nil
	}
	return &f.groups[f.ids[i]-1]
}

// zeroed returns n zero values, in the memory of s if that is enough.
func zeroed[T any](s []T, n int) []T { return append(s[:0], make([]T, n)...) }
