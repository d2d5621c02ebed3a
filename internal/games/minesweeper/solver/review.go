package solver

import (
	"context"

	"example.com/arcade/pkg/engine/minesweeper"
)

// A Verdict says what kind of move a move was, whatever came of it.
type Verdict string

// The verdicts of [Review].
const (
	FirstMove   Verdict = "first move"   // nothing was open yet
	SafeMove    Verdict = "safe"         // its cells were certain to be safe
	ForcedGuess Verdict = "forced guess" // no cell was safe
	Mistake     Verdict = "mistake"      // a risk beside a safe cell, or a certain mine
)

// A Judgement is what could be known of a move before it was made.
type Judgement struct {
	Verdict Verdict
	// Risk is the chance that the move would hit at least one mine.
	Risk float64
	// LeastRisk is the lowest chance of a mine among the covered cells.
	LeastRisk float64
	// Safe lists the covered cells that were certain to be safe, row by row.
	Safe []minesweeper.Point
}

// Review judges a move in the position before it. The targets are the cells that
// the player chose to open: the one clicked, or those of a chord, and not the
// ones that a zero went on to open. It fails as [Probabilities] does.
func Review(ctx context.Context, before Board, targets []minesweeper.Point) (Judgement, error) {
	g, c, err := countBoard(ctx, before)
	if err != nil {
		return Judgement{}, err
	}
	j := Judgement{LeastRisk: 1}
	for p := range g.Points() {
		if i := g.index(p); g.cells[i].state != open {
			j.LeastRisk = min(j.LeastRisk, c.risk(g, i))
			if c.risk(g, i) == 0 {
				j.Safe = append(j.Safe, p)
			}
		}
	}
	if j.Risk, err = c.jointRisk(ctx, g, targets); err != nil {
		return Judgement{}, err
	}
	switch {
	case g.untouched():
		j.Verdict = FirstMove
	case j.Risk == 0:
		j.Verdict = SafeMove
	case j.Risk == 1 || len(j.Safe) > 0:
		j.Verdict = Mistake
	default:
		j.Verdict = ForcedGuess
	}
	return j, nil
}

// jointRisk returns the chance that any of the targets is mined. It takes each
// in turn to be safe, which spoils g and the count.
func (c *counter) jointRisk(ctx context.Context, g *grid, targets []minesweeper.Point) (float64, error) {
	var joint float64
	for n, p := range targets {
		if err := checkCell(g.Settings, p); err != nil {
			return 0, err
		}
		risk := c.risk(g, g.index(p))
		if risk == 1 {
			return 1, nil
		}
		if risk == 0 {
			continue
		}
		joint = uncertain(joint + (1-joint)*risk)
		if n < len(targets)-1 {
			g.settle(g.index(p), safe)
			if err := c.count(ctx, g); err != nil {
				return 0, err
			}
		}
	}
	return joint, nil
}
