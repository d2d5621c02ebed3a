package minesweeper

import (
	"fmt"

	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

func (variant) Tell(before engine.View, move engine.Move, after engine.View) string {
	was, m, now := before.(rules.View), move.(rules.Move), after.(rules.View)
	switch {
	case m.Action != rules.Open:
		return tellFlag(was, m, now)
	case now.Status() == engine.Lost:
		return tellLoss(m.At, now)
	case now.Status() == engine.Won:
		return tellOpen(was, m.At, now) + " Every safe cell is open: the game is won."
	}
	return tellOpen(was, m.At, now)
}

func tellFlag(was rules.View, m rules.Move, now rules.View) string {
	changed := was.At(m.At) != now.At(m.At)
	switch {
	case changed && m.Action == rules.Flag:
		return fmt.Sprintf("Flagged %s. Mines left: %d.", place(m.At), now.MinesLeft())
	case changed:
		return fmt.Sprintf("Took the flag off %s. Mines left: %d.", place(m.At), now.MinesLeft())
	case m.Action == rules.Flag:
		return fmt.Sprintf("Nothing changed: %s has a flag already.", place(m.At))
	}
	return fmt.Sprintf("Nothing changed: %s has no flag.", place(m.At))
}

func tellOpen(was rules.View, at rules.Point, now rules.View) string {
	openBefore, _ := was.Progress()
	openAfter, _ := now.Progress()
	switch opened := openAfter - openBefore; {
	case opened == 0:
		return "Nothing opened: " + whyNoChord(was, at) + "."
	case was.At(at).IsOpen():
		return fmt.Sprintf("The chord on %s opened %s.", place(at), count(opened, "cell"))
	case opened == 1:
		return fmt.Sprintf("Opened %s: %s around it.", place(at), count(int(now.At(at)), "mine"))
	default:
		return fmt.Sprintf("Opened %s: no mines around it, so %s opened.", place(at), count(opened-1, "more cell"))
	}
}

func whyNoChord(view rules.View, at rules.Point) string {
	number, flags := int(view.At(at)), len(around(view, at, rules.Flagged))
	switch {
	case number == 0:
		return place(at) + " is open already"
	case number != flags:
		return fmt.Sprintf("the %d at %s has %s around it, and a chord needs %[1]d", number, place(at), count(flags, "flag"))
	}
	return fmt.Sprintf("the %d at %s has no neighbour left to open", number, place(at))
}

func tellLoss(at rules.Point, now rules.View) string {
	switch hit := around(now, at, rules.HitMine); len(hit) {
	case 0:
		return fmt.Sprintf("Hit a mine at %s. The game is lost.", place(at))
	case 1:
		return fmt.Sprintf("A flag was wrong, and the chord hit a mine at %s. The game is lost.", place(hit[0]))
	default:
		return fmt.Sprintf("Flags were wrong, and the chord on %s hit %d mines. The game is lost.", place(at), len(hit))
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

func place(p rules.Point) string { return fmt.Sprintf("column %d, row %d", p.X+1, p.Y+1) }

// count returns n with a noun that has a regular plural.
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
