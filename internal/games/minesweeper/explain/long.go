package explain

import (
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// longProof words a proof by the mine count or by several numbers.
func (p proof) longProof(cell rules.Point) []text.Message {
	var argument text.Message
	if p.Pattern == solver.MineCount {
		argument = p.mineCount(cell)
	} else {
		argument = p.severalNumbers(cell)
	}
	if 0 < len(p.Mines) && len(p.Mines) <= maxNamed {
		argument = sentences(argument, text.New("This counts on %s.", p.known()))
	}
	steps := []text.Message{argument}
	if len(p.Numbers) > maxNamed && !p.refutes(cell) {
		const perStep = 10
		for some := range slices.Chunk(p.Numbers, perStep) {
			steps = append(steps, text.New("The proof uses the numbers at %s.", Cells(some)))
		}
	}
	return steps
}

// numbers names the proof's numbers as the object of a sentence.
func (p proof) numbers() text.Message {
	switch n := len(p.Numbers); {
	case n == 1:
		return text.New("the %d at %s", p.shows(0), p.place(0))
	case n > maxNamed:
		return text.New("the %d numbers around %s", n, p.place(0))
	}
	return text.New("the numbers at %s", list(p.Numbers))
}

func (p proof) refutes(cell rules.Point) bool {
	return p.Refutation != nil && p.Refutation.Cell == cell
}

func (p proof) severalNumbers(cell rules.Point) text.Message {
	switch r := p.Refutation; {
	case slices.Contains(p.Found, cell):
		return text.New("Without one there, no way of placing mines fits %s.", p.numbers())
	case !p.refutes(cell):
		return text.New("With a mine there, no way of placing the others fits %s.", p.numbers())
	case r.TooMany:
		return text.New("A mine there would, step by step, give the %v at %s too many mines.", p.board.At(r.Broken), Cell(r.Broken))
	default:
		return text.New("A mine there would, step by step, leave the %v at %s too few mines.", p.board.At(r.Broken), Cell(r.Broken))
	}
}

func (p proof) mineCount(cell rules.Point) text.Message {
	total := p.board.Settings().Mines
	left := total - len(p.Mines)
	count := text.Plural(left, "Mine count: %d of the %d mines is left to find.", "Mine count: %d of the %d mines are left to find.", total)
	switch {
	case left == 0:
		return text.Plural(total, "Mine count: the board's only mine is found, so no other cell has one.", "Mine count: all %d mines are found, so no other cell has one.")
	case len(p.Numbers) == 0:
		return sentences(count, text.New("Just as many cells are left."))
	case slices.Contains(p.Found, cell):
		return sentences(count, text.New("That many fit %s only with one there.", p.numbers()))
	case !slices.ContainsFunc(p.Numbers, func(number rules.Point) bool { return touching(number, cell) }):
		return sentences(count, text.Plural(left, "It is needed next to %[2]s.", "All of them are needed next to %[2]s.", p.numbers()))
	}
	return sentences(count, text.New("With one there, the rest could not be placed to fit %s.", p.numbers()))
}

// refutation follows a supposed mine from number to number. It marks no cell as
// safe on the way, since those that would be are not.
func (p proof) refutation() []game.Advice {
	r := p.Refutation
	supposed := append(slices.Clone(p.Mines), r.Cell)
	var remarks []game.Advice
	say := func(m text.Message, numbers ...rules.Point) {
		if remarks == nil {
			m = sentences(text.New("Suppose that %s were a mine.", Cell(r.Cell)), m)
		}
		remarks = append(remarks, game.Advice{Text: m, Evidence: marks(numbers), Mines: marks(supposed), Axes: true})
	}
	for _, step := range r.Steps {
		supposed = append(supposed, step.Mines...)
		say(p.consequence(step), step.Numbers...)
	}
	if r.TooMany {
		say(text.New("But then the %v at %s would touch too many mines. So %s is no mine.", p.board.At(r.Broken), Cell(r.Broken), Cell(r.Cell)), r.Broken)
	} else {
		say(text.New("But then the %v at %s would have too few cells left for its mines. So %s is no mine.", p.board.At(r.Broken), Cell(r.Broken), Cell(r.Cell)), r.Broken)
	}
	return remarks
}

func (p proof) consequence(step solver.Consequence) text.Message {
	shows, place := p.board.At(step.Numbers[0]), Cell(step.Numbers[0])
	empty := text.New("its %d other cells", len(step.Safe))
	if n := len(step.Safe); 0 < n && (n <= maxNamed || len(step.Numbers) > 1) {
		empty = list(step.Safe)
	}
	switch together := list(step.Numbers); {
	case len(step.Numbers) == 1 && len(step.Mines) == 0:
		return text.New("Then the %v at %s would have all its mines, and none on %s.", shows, place, empty)
	case len(step.Numbers) == 1:
		return text.Plural(len(step.Mines), "Then the %[2]v at %[3]s would need a mine on %[4]s.", "Then the %[2]v at %[3]s would need mines on %[4]s.", shows, place, list(step.Mines))
	case len(step.Mines) == 0:
		return text.New("Then the numbers at %s would together leave no mine for %s.", together, empty)
	case len(step.Safe) == 0:
		return text.Plural(len(step.Mines), "Then the numbers at %[2]s would together need a mine on %[3]s.", "Then the numbers at %[2]s would together need mines on %[3]s.", together, list(step.Mines))
	default:
		return text.Plural(len(step.Mines), "Then the numbers at %[2]s would together need a mine on %[3]s, and none on %[4]s.", "Then the numbers at %[2]s would together need mines on %[3]s, and none on %[4]s.", together, list(step.Mines), empty)
	}
}
