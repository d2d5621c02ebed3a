package commands

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/workbench"
	"example.com/arcade/pkg/engine/minesweeper"
)

// A heading is what the reports on all boards begin with.
type heading struct {
	Format files.Format `json:"format"`
	Width  int          `json:"width"`
	Height int          `json:"height"`
	Mines  int          `json:"mines"`

	language text.Language
}

func (a *analyze) heading(format files.Format, size minesweeper.Settings) heading {
	return heading{format, size.Width, size.Height, size.Mines, a.Lang}
}

func (h heading) row(label, value text.Message) string {
	return workbench.Row(h.language.Say(label), "%s", h.language.Say(value))
}

func number(n int) text.Message { return text.Raw(strconv.Itoa(n)) }

func (h heading) Text() string {
	return h.row(text.New("format"), text.Raw(string(h.Format))) + h.row(text.New("size"), text.New("%dx%d", h.Width, h.Height)) +
		h.row(text.New("mines"), number(h.Mines))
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

func (a *analyze) measureLayout(ctx context.Context, board files.Board) (layoutReport, error) {
	d := board.Layout.Difficulty()
	r := layoutReport{heading: a.heading(board.Format, board.Layout.Settings()), BBBV: d.BBBV, Openings: d.Openings, Islands: d.Islands}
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
	rows := r.heading.Text() + r.row(text.New("3BV"), number(r.BBBV)) +
		r.row(text.New("openings"), number(r.Openings)) + r.row(text.New("islands"), number(r.Islands))
	switch noGuess := text.New("no guess"); {
	case r.NoGuess == nil:
		return rows
	case *r.NoGuess:
		return rows + r.row(noGuess, text.New("yes, logic alone clears it from %s", r.Start)) + r.row(text.New("grade"), explain.Grade(r.Grade))
	default:
		return rows + r.row(noGuess, text.New("no, it needs a guess from %s", r.Start))
	}
}

type positionReport struct {
	heading
	odds
}

// A studyReport is on a position whose mines are known too.
type studyReport struct {
	layoutReport
	odds
}

func (r positionReport) Text() string { return r.heading.Text() + r.grid(r.language) }

func (r studyReport) Text() string { return r.layoutReport.Text() + r.grid(r.language) }

type odds struct {
	// Probabilities has nil for open cells.
	Probabilities [][]*float64 `json:"probabilities"`
	position      *files.Position
}

func (a *analyze) measurePosition(ctx context.Context, board files.Board) (workbench.Report, error) {
	rows, err := solver.Probabilities(ctx, board.Position)
	if err != nil {
		return nil, err
	}
	r := odds{make([][]*float64, len(rows)), board.Position}
	for y, chances := range rows {
		r.Probabilities[y] = make([]*float64, len(chances))
		for x, chance := range chances {
			if !math.IsNaN(chance) {
				r.Probabilities[y][x] = &chances[x]
			}
		}
	}
	if !board.HasLayout() {
		return positionReport{a.heading(board.Format, board.Position.Settings()), r}, nil
	}
	layout, err := a.measureLayout(ctx, board)
	return studyReport{layout, r}, err
}

func (r odds) grid(language text.Language) string {
	legend := text.New("Chance of a mine: S is safe, * is a mine, and a bare digit is an open cell.")
	out := fmt.Appendf(nil, "\n%s\n\n   ", language.Say(legend))
	for x := range r.Probabilities[0] {
		out = fmt.Appendf(out, "%4d", x+1)
	}
	for y, chances := range r.Probabilities {
		out = fmt.Appendf(out, "\n%3d", y+1)
		for x, chance := range chances {
			out = fmt.Appendf(out, "%4s", cellText(r.position.At(minesweeper.Point{X: x, Y: y}), chance))
		}
	}
	return string(out) + "\n"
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
