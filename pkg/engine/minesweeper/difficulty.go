package minesweeper

// Difficulty is how much work a layout takes to clear.
type Difficulty struct {
	// BBBV, written 3BV, is the fewest opens that clear the board without chords:
	// one for each opening, and one for each safe cell outside all openings.
	BBBV int
	// Openings counts the connected regions of zeros.
	Openings int
	// Islands counts the connected groups of safe cells outside all openings.
	Islands int
}

// Difficulty measures the layout.
func (l Layout) Difficulty() Difficulty {
	var d Difficulty
	s := l.settings
	seen := make([]bool, len(l.mines))
	claim := func(p Point) bool {
		fresh := !seen[s.index(p)] && !l.Mine(p)
		seen[s.index(p)] = true
		return fresh
	}
	for p := range s.Points() {
		if l.Around(p) == 0 && claim(p) {
			d.Openings++
			d.BBBV++
			s.spread(p, func(n Point) bool { return claim(n) && l.Around(n) == 0 })
		}
	}
	claimAndCount := func(p Point) bool {
		fresh := claim(p)
		if fresh {
			d.BBBV++
		}
		return fresh
	}
	for p := range s.Points() {
		if claimAndCount(p) {
			d.Islands++
			s.spread(p, claimAndCount)
		}
	}
	return d
}
