package commands

import (
	"context"
	"fmt"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/workbench"
	"example.com/arcade/pkg/engine/minesweeper"
)

type autoplay struct {
	Size       []string       `arg:"" help:"beginner, intermediate, expert or WIDTHxHEIGHTxMINES."`
	FirstClick solver.Opening `enum:"safe,zero" default:"safe" placeholder:"safe|zero" help:"What the first click is sure to be (default: ${default}, as in the arcade)."`
	Games      int            `default:"1000" placeholder:"N" help:"How many games to play (default: ${default})."`
	Seed       *uint64        `placeholder:"N" help:"Play the games of an earlier run again (default: random)."`
	workbench.Output
}

type autoplayReport struct {
	Size       string         `json:"size"`
	FirstClick solver.Opening `json:"first_click"`
	Games      int            `json:"games"`
	Wins       int            `json:"wins"`
	WinRate    float64        `json:"win_rate"`
	// Interval is the 95% confidence interval of WinRate.
	Interval [2]float64 `json:"confidence_interval"`
	Seed     uint64     `json:"seed"`
}

func (m *autoplay) Run(ctx context.Context, streams workbench.Streams) error {
	settings, err := minesweeper.ParseSettings(strings.Join(m.Size, " "))
	if err != nil {
		return err
	}
	// A seed of 53 bits survives the programs that read JSON numbers as floats.
	series := solver.Series{Settings: settings, Opening: m.FirstClick, Games: m.Games, Seed: game.Rand().Uint64N(1 << 53)}
	if m.Seed != nil {
		series.Seed = *m.Seed
	}
	bar := workbench.NewProgressBar(streams.Err, m.Games, "games")
	series.Progress = func(score solver.Score) { _ = bar.Set(score.Games) }
	score, err := solver.Autoplay(ctx, series)
	_ = bar.Finish()
	// The games of an interrupted run still make an estimate.
	if score.Games > 0 {
		if err := m.Print(streams.Out, newAutoplayReport(series, score)); err != nil {
			return err
		}
	}
	if err != nil && ctx.Err() != nil {
		return workbench.Stopped(ctx, fmt.Sprintf("after %d of %d games", score.Games, m.Games))
	}
	return err
}

func newAutoplayReport(series solver.Series, score solver.Score) autoplayReport {
	low, high := score.Interval()
	return autoplayReport{
		Size: series.Settings.String(), FirstClick: series.Opening, Seed: series.Seed,
		Games: score.Games, Wins: score.Wins,
		WinRate: float64(score.Wins) / float64(score.Games), Interval: [2]float64{low, high},
	}
}

func (r autoplayReport) Text() string {
	return workbench.Row("board", "%s, with a %s first click", r.Size, r.FirstClick) +
		workbench.Row("games", "%d", r.Games) +
		workbench.Row("wins", "%d", r.Wins) +
		workbench.Row("win rate", "%.2f%% (95%% confidence interval: %.2f%% to %.2f%%)", 100*r.WinRate, 100*r.Interval[0], 100*r.Interval[1]) +
		workbench.Row("seed", "%d", r.Seed)
}
