package commands

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/workbench"
	"example.com/arcade/pkg/engine/minesweeper"
)

// A heading is what the reports on all boards begin with.
type heading struct {
	Format files.Format `json:"format"`
	Width  int          `json:"width"`
	Height int          `json:"height"`
	Mines  int          `json:"mines"`
}

func newHeading(format files.Format, size minesweeper.Settings) heading {
	return heading{format, size.Width, size.Height, size.Mines}
}

func (h heading) Text() string {
	return workbench.Row("format", "%s", h.Format) + workbench.Row("size", "%dx%d", h.Width, h.Height) + workbench.Row("mines", "%d", h.Mines)
}

type layoutReport struct {
	heading

	BBBV     int          `json:"bbbv"`
	Openings int          `json:"openings"`
	Islands  int          `json:"islands"`
	Start    string       `json:"start,omitempty"`
	NoGuess  *bool        `json:"no_guess,omitempty"`
	Grade    solver.Grade `json:"grade,omitempty"`
}

func measureLayout(ctx context.Context, board files.Board) (layoutReport, error) {
	d := board.Layout.Difficulty()
	r := layoutReport{heading: newHeading(board.Format, board.Layout.Settings()), BBBV: d.BBBV, Openings: d.Openings, Islands: d.Islands}
	if board.Start != nil {
		grade, err := solver.GradeOf(ctx, board.Layout, *board.Start)
		if err != nil {
			return r, err
		}
		r.Start, r.NoGuess, r.Grade = files.FormatCell(*board.Start), new(grade != solver.Ungraded), grade
	}
	return r, nil
}

func (r layoutReport) Text() string {
	text := r.heading.Text() + workbench.Row("3BV", "%d", r.BBBV) + workbench.Row("openings", "%d", r.Openings) + workbench.Row("islands", "%d", r.Islands)
	switch {
	case r.NoGuess == nil:
		return text
	case *r.NoGuess:
		return text + workbench.Row("no guess", "yes, logic alone clears it from %s", r.Start) + workbench.Row("grade", "%s", r.Grade)
	}
	return text + workbench.Row("no guess", "no, it needs a guess from %s", r.Start)
}

type positionReport struct {
	heading

	// Probabilities has nil for open cells.
	Probabilities [][]*float64 `json:"probabilities"`
	position      *files.Position
}

func measurePosition(ctx context.Context, board files.Board) (workbench.Report, error) {
	odds, err := solver.Probabilities(ctx, board.Position)
	if err != nil {
		return nil, err
	}
	r := positionReport{newHeading(board.Format, board.Position.Settings()), make([][]*float64, len(odds)), board.Position}
	for y, chances := range odds {
		r.Probabilities[y] = make([]*float64, len(chances))
		for x, chance := range chances {
			if !math.IsNaN(chance) {
				r.Probabilities[y][x] = &chances[x]
			}
		}
	}
	return r, nil
}

func (r positionReport) Text() string {
	text := fmt.Appendf(nil, "%s\nChance of a mine: S is safe, * is a mine, and a bare digit is an open cell.\n\n   ", r.heading.Text())
	for x := range r.Width {
		text = fmt.Appendf(text, "%4d", x+1)
	}
	for y, chances := range r.Probabilities {
		text = fmt.Appendf(text, "\n%3d", y+1)
		for x, chance := range chances {
			text = fmt.Appendf(text, "%4s", cellText(r.position.At(minesweeper.Point{X: x, Y: y}), chance))
		}
	}
	return string(text) + "\n"
}

// cellText rounds no chance to a certainty.
func cellText(cell minesweeper.Cell, chance *float64) string {
	switch {
	case chance == nil:
		return cell.String()
	case *chance == 0:
		return "S"
	case *chance == 1:
		return "*"
	}
	return strconv.Itoa(min(max(int(math.Round(100**chance)), 1), 99)) + "%"
}
