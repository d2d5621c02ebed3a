package minesweeper

import (
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

func (variant) Tell(before engine.View, move engine.Move, after engine.View) []text.Message {
	was, m, now := before.(rules.View), move.(rules.Move), after.(rules.View)
	switch {
	case m.Action != rules.Open:
		return []text.Message{tellFlag(was, m, now)}
	case now.Status() == engine.Lost:
		return []text.Message{tellLoss(m.At, now)}
	case now.Status() == engine.Won:
		return []text.Message{tellOpen(was, m.At, now), text.New("Every safe cell is open: the game is won.")}
	}
	return []text.Message{tellOpen(was, m.At, now)}
}

func tellFlag(was rules.View, m rules.Move, now rules.View) text.Message {
	changed := was.At(m.At) != now.At(m.At)
	switch {
	case changed && m.Action == rules.Flag:
		return text.New("Flagged %s. Mines left: %d.", place(m.At), now.MinesLeft())
	case changed:
		return text.New("Took the flag off %s. Mines left: %d.", place(m.At), now.MinesLeft())
	case m.Action == rules.Flag:
		return text.New("Nothing changed: %s has a flag already.", place(m.At))
	}
	return text.New("Nothing changed: %s has no flag.", place(m.At))
}

func tellOpen(was rules.View, at rules.Point, now rules.View) text.Message {
	openBefore, _ := was.Progress()
	openAfter, _ := now.Progress()
	switch opened := openAfter - openBefore; {
	case opened == 0:
		return tellNoChord(was, at)
	case was.At(at).IsOpen():
		return text.Plural(opened, "The chord on %[2]s opened %[1]d cell.", "The chord on %[2]s opened %[1]d cells.", place(at))
	case opened == 1:
		return text.New("Opened %s: %s around it.", place(at), mineCount(int(now.At(at))))
	default:
		return text.Plural(opened-1,
			"Opened %[2]s: no mines around it, so %[1]d more cell opened.",
			"Opened %[2]s: no mines around it, so %[1]d more cells opened.", place(at))
	}
}

func tellNoChord(view rules.View, at rules.Point) text.Message {
	number, flags := int(view.At(at)), len(around(view, at, rules.Flagged))
	switch {
	case number == 0:
		return text.New("Nothing opened: %s is open already.", place(at))
	case number != flags:
		return text.Plural(flags,
			"Nothing opened: the %[2]d at %[3]s has %[1]d flag around it, and a chord needs %[2]d.",
			"Nothing opened: the %[2]d at %[3]s has %[1]d flags around it, and a chord needs %[2]d.", number, place(at))
	}
	return text.New("Nothing opened: the %d at %s has no neighbour left to open.", number, place(at))
}

func tellLoss(at rules.Point, now rules.View) text.Message {
	switch hit := around(now, at, rules.HitMine); len(hit) {
	case 0:
		return text.New("Hit a mine at %s. The game is lost.", place(at))
	case 1:
		return text.New("A flag was wrong, and the chord hit a mine at %s. The game is lost.", place(hit[0]))
	default:
		return text.New("Flags were wrong, and the chord on %s hit %d mines. The game is lost.", place(at), len(hit))
	}
}

// around returns the neighbours of at that show cell.
func around(view rules.View, at rules.Point, cell rules.Cell) []rules.Point {
	var found []rules.Point
	for n := range view.Settings().Neighbors(at) {
		if view.At(n) == cell {
			found = append(found, n)
		}
	}
	return found
}

func place(p rules.Point) text.Message { return text.New("column %d, row %d", p.X+1, p.Y+1) }

func mineCount(n int) text.Message { return text.Plural(n, "%d mine", "%d mines") }
