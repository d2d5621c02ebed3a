package explain

import (
	"slices"

	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
)

// shows returns the number on the proof's nth cell, and lacks what is left of it
// after the known mines.
func (p proof) shows(n int) int { return int(p.board.At(p.Numbers[n])) }

func (p proof) lacks(n int) int {
	left := p.shows(n)
	for _, mine := range p.Mines {
		if touching(mine, p.Numbers[n]) {
			left--
		}
	}
	return left
}

func (p proof) place(n int) text.Message { return Cell(p.Numbers[n]) }

// number names the nth number by what it shows and what it acts as.
func (p proof) number(n int) text.Message {
	if p.lacks(n) < p.shows(n) {
		return text.New("%d (now %d)", p.shows(n), p.lacks(n))
	}
	return text.New("%d", p.shows(n))
}

// pattern says why a pattern of up to four numbers works.
func (p proof) pattern() text.Message {
	a, last := p.place(0), len(p.Numbers)-1
	switch p.Pattern {
	case solver.AllMines:
		return text.Plural(p.shows(0), "The %d at %s touches no other covered cell.", "The %d at %s touches no other covered cells.", a)
	case solver.OneNumber:
		return p.oneNumber()
	case solver.OneOne:
		return text.New("1-1 pattern: wherever the %s at %s has its mine, the %s at %s touches it too, and so has no other.", p.number(0), a, p.number(1), p.place(1))
	case solver.Hole:
		return text.New("Hole pattern: wherever the %s at %s has its mine, the %s in the hole at %s touches it too, and so has none behind.", p.number(0), a, p.number(1), p.place(1))
	case solver.OneTwo:
		return sentences(text.New("1-2 pattern: the %s at %s can share only one mine with the %s at %s, so its other is at %s.", p.number(0), a, p.number(1), p.place(1), list(p.Found)), p.filled())
	case solver.OneTwoOne:
		return text.New("1-2-1 pattern from %s to %s: the two mines must face the 1s, at %s, or a 1 would get both. So the 1s have no others.", a, p.place(last), list(p.Found))
	case solver.OneTwoTwoOne:
		return text.New("1-2-2-1 pattern from %s to %s: the mines must face the 2s, at %s, or a 1 would get two. So the 1s have no others.", a, p.place(last), list(p.Found))
	case solver.TwoNumbers, solver.MineCount, solver.SeveralNumbers:
	}
	if len(p.Found) == 0 {
		return text.New("Wherever the %s at %s has its mines, the %s at %s touches them too, and so has no others.", p.number(0), a, p.number(1), p.place(1))
	}
	return sentences(text.Plural(p.lacks(1),
		"The %[2]s at %[3]s can share only one mine with the %[4]s at %[5]s, so the rest must go on %[6]s.",
		"The %[2]s at %[3]s can share only %[1]d mines with the %[4]s at %[5]s, so the rest must go on %[6]s.",
		p.number(0), a, p.number(1), p.place(1), list(p.Found)), p.filled())
}

// filled says why the cells of a pair's second number are safe, if it has any.
func (p proof) filled() text.Message {
	if len(p.Safe) == 0 {
		return text.Message{}
	}
	return text.Plural(p.lacks(1), "The %[2]s needs only the shared one.", "The %[2]s needs only the shared ones.", p.number(1))
}

func (p proof) oneNumber() text.Message {
	switch n := p.shows(0); {
	case n == 0:
		return text.New("The 0 at %s touches no mine.", p.place(0))
	case n > maxNamed:
		return text.New("The %d at %s already has all its mines.", n, p.place(0))
	default:
		return text.Plural(n, "The %d at %s already has its mine, at %s.", "The %d at %s already has its mines, at %s.", p.place(0), list(p.Mines))
	}
}

// known names the mines that a proof takes as known, after "given".
func (p proof) known() text.Message {
	if len(p.Mines) > maxNamed {
		return text.New("%d known mines", len(p.Mines))
	}
	return text.Plural(len(p.Mines), "the mine at %[2]s", "the mines at %[2]s", list(p.Mines))
}

// reduction says how the known mines turn the numbers into their pattern.
func (p proof) reduction() []text.Message {
	var reduced []int
	for n := range p.Numbers {
		if p.lacks(n) < p.shows(n) {
			reduced = append(reduced, n)
		}
	}
	var title text.Message
	if p.Pattern != solver.TwoNumbers {
		title = text.New("Reduced %s pattern.", Name(p.Pattern))
	}
	if len(p.Numbers) == 2 {
		a := reduced[0]
		b := 1 - a
		acts := text.New("Given %s, the %d at %s acts as a %d, and pairs with the %d at %s.", p.known(), p.shows(a), p.place(a), p.lacks(a), p.shows(b), p.place(b))
		if len(reduced) == 2 {
			acts = text.New("Given %s, the %d at %s acts as a %d, and the %d at %s as a %d.", p.known(), p.shows(a), p.place(a), p.lacks(a), p.shows(b), p.place(b), p.lacks(b))
		}
		return []text.Message{sentences(title, acts)}
	}
	steps := []text.Message{sentences(title, text.New("Given %s, the numbers from %s to %s act as %s.", p.known(), p.place(0), p.place(len(p.Numbers)-1), Name(p.Pattern)))}
	for some := range slices.Chunk(reduced, 2) {
		var step text.Message
		for _, n := range some {
			step = sentences(step, text.Plural(p.shows(n)-p.lacks(n),
				"The %[2]d at %[3]s already has one mine, so it acts as a %[4]d.",
				"The %[2]d at %[3]s already has %[1]d mines, so it acts as a %[4]d.", p.shows(n), p.place(n), p.lacks(n)))
		}
		steps = append(steps, step)
	}
	return steps
}
