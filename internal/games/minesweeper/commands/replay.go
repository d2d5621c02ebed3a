package commands

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/workbench"
	"example.com/arcade/pkg/engine"
)

// A Reviewer comments on the game of a replay.
type Reviewer func(ctx context.Context, replay files.Board) (game.Review, error)

var errNoGame = errors.New("--review needs a replay (RAWVF, AVF, RMV or EVF), and this file holds no moves")

type replayReport struct {
	layoutReport

	TimeMS int64         `json:"time_ms"`
	Status engine.Status `json:"status"`
	Mode   files.Mode    `json:"mode,omitempty"`
	Review *review       `json:"review,omitempty"`
}

// A review has the fields of that in JSON play, and each note's move and time.
type review struct {
	Summary text.Message `json:"summary"`
	Notes   []note       `json:"notes"`
}

type note struct {
	Turn   int          `json:"turn"`
	Text   text.Message `json:"text"`
	Marked bool         `json:"marked"`
	Move   string       `json:"move"`
	TimeMS int64        `json:"time_ms"`
}

func (a *analyze) measureReplay(ctx context.Context, board files.Board) (workbench.Report, error) {
	layout, err := a.measureLayout(ctx, board)
	r := replayReport{layoutReport: layout, TimeMS: board.Game.Elapsed.Milliseconds(), Status: board.Game.Status, Mode: board.Game.Mode}
	if err != nil || !a.Review {
		return r, err
	}
	found, err := a.reviewer(ctx, board)
	if err != nil {
		return nil, fmt.Errorf("the game cannot be reviewed: %w", err)
	}
	r.Review = &review{Summary: found.Summary.Text, Notes: []note{}}
	for _, n := range found.Notes {
		move := board.Game.Moves[n.Turn]
		r.Review.Notes = append(r.Review.Notes, note{n.Turn + 1, n.Text, n.Marked, move.String(), move.Time.Milliseconds()})
	}
	return r, nil
}

func (r replayReport) Text() string {
	var out strings.Builder
	out.WriteString(r.layoutReport.Text() + r.row(text.New("status"), game.StatusName(r.Status)))
	out.WriteString(r.row(text.New("time"), text.New("%.3f s", float64(r.TimeMS)/1000)))
	if r.Mode != "" {
		out.WriteString(r.row(text.New("mode"), describeMode(r.Mode)))
	}
	if r.Review == nil {
		return out.String()
	}
	fmt.Fprintln(&out)
	for _, n := range r.Review.Notes {
		fmt.Fprintln(&out, r.language.Say(text.New("Turn %d, at %.3f s: %s", n.Turn, float64(n.TimeMS)/1000, n.Text)))
	}
	fmt.Fprintln(&out, r.language.Say(r.Review.Summary))
	return out.String()
}

func describeMode(mode files.Mode) text.Message {
	switch {
	case mode.SparesAnyGuess():
		return text.New("%s, in which a guess cannot lose", string(mode))
	case mode.SparesForcedGuess():
		return text.New("%s, in which a forced guess cannot lose", string(mode))
	}
	return text.Raw(string(mode))
}
