package command

import (
	"context"
	"strings"
	"time"

	"example.com/arcade/internal/history"
	"example.com/arcade/internal/news"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
)

type newsReport struct {
	News []newsRow `json:"news"`
}

type newsRow struct {
	At   time.Time    `json:"at"`
	Kind news.Kind    `json:"kind"`
	Text text.Message `json:"text"`
	// Command is where the line leads.
	Command string `json:"command"`
}

func (r newsReport) writeText(w textWriter) {
	if len(r.News) == 0 {
		w.line(text.New("There is no news."))
	}
	for _, row := range r.News {
		w.line(text.Time(row.At), row.Text, text.Raw(row.Command))
	}
}

func (c *call) news(ctx context.Context) error {
	if err := c.visitor.Pace.Move(ctx); err != nil {
		return err
	}
	rows, err := newsRows(ctx, c.visitor.History)
	if err != nil {
		return err
	}
	return c.print(newsReport{rows})
}

func newsRows(ctx context.Context, played history.Reader) ([]newsRow, error) {
	lines, err := played.News(ctx)
	rows := rowsOf(lines, func(line news.Line) newsRow {
		return newsRow{line.At, line.Kind, wording.News(line, played.Catalog), strings.Join(commandFor(line), " ")}
	})
	return rows, err
}

// commandFor returns the words of the command that a line leads to.
func commandFor(line news.Line) []string {
	switch line.Kind.Leads() {
	case news.ToReplay:
		return []string{"replay", string(line.Replay)}
	case news.ToLeaderboard:
		return []string{"scores", string(line.Game), string(line.Level)}
	case news.ToTournament:
		return []string{"join", line.Subject}
	case news.ToAccount:
		return []string{"keys"}
	case news.ToMatch, news.ToMatches:
	}
	if line.Kind.Waits() {
		return []string{"match", string(line.Game), "--with", line.Other}
	}
	return []string{"matches"}
}
