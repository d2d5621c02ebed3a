package command

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

var historyRowsOption = option.Number("--rows", 1, 1000, text.New("how many rows to show"))

type historyReport struct {
	Games []historyRow `json:"games"`
}

type historyRow struct {
	ID       score.GameID       `json:"id"`
	Game     game.Name          `json:"game"`
	Level    score.Level        `json:"level"`
	Class    score.Class        `json:"class"`
	Status   engine.Status      `json:"status"`
	Score    int64              `json:"score"`
	Unranked string             `json:"unranked,omitempty"`
	At       time.Time          `json:"at"`
	Figures  map[string]float64 `json:"figures,omitempty"`

	// An export leaves these out, since its replays have the same facts.
	Mode   room.Mode `json:"mode,omitempty"`
	With   []string  `json:"with,omitempty"`
	Place  int       `json:"place,omitempty"`
	Solved bool      `json:"solved,omitempty"`

	past    history.PastGame
	company history.Company
}

func newHistoryRow(p history.PastGame) historyRow {
	return historyRow{
		ID: p.ID, Game: p.Game, Level: p.Level, Class: p.Class, Status: statusOf(p.Won), Score: p.Score,
		Unranked: wording.Unranked(p.Unranked, nil).String(), At: p.At, Figures: byKey(p.Figures), past: p,
	}
}

func byKey(figures score.Figures) map[string]float64 {
	all := map[string]float64{}
	for _, some := range figures {
		maps.Copy(all, some)
	}
	return all
}

func (r historyRow) with(c history.Company) historyRow {
	r.Mode, r.With, r.Place, r.Solved, r.company = c.Mode, c.Others, c.Place, c.Solved, c
	return r
}

func (r historyReport) writeText(w textWriter) {
	if len(r.Games) == 0 {
		w.line(text.New("You have finished no game yet."))
	}
	for _, row := range r.Games {
		how := wording.Class(row.Class)
		if row.Mode.Shared() || row.Place > 0 {
			how = wording.Company(row.company)
		}
		w.line(text.Time(row.At), wording.PastGame(row.past), how, wording.Result(row.past, row.company), text.Raw("replay "+string(row.ID)),
			wording.Measures(row.past.About, row.past.Figures))
	}
}

func (c *call) history(ctx context.Context) error {
	if csvOption.In(c.line) {
		return c.writeHistoryCSV(ctx, historyRowsOption.Or(c.line, math.MaxInt))
	}
	rows := historyRowsOption.Or(c.line, score.RecentGames)
	r := historyReport{[]historyRow{}}
	if err := c.eachHistoryRow(ctx, rows, func(row historyRow) { r.Games = append(r.Games, row) }); err != nil {
		return err
	}
	return c.print(r)
}

// eachHistoryRow reads the latest games. It is paced, since they may be very many.
func (c *call) eachHistoryRow(ctx context.Context, most int, take func(historyRow)) error {
	const rowsPerMove = 100
	taken := 0
	for past, err := range c.visitor.History.Games(ctx) {
		if err == nil && taken%rowsPerMove == 0 {
			err = c.visitor.Pace.Move(ctx)
		}
		if err != nil {
			return err
		}
		company, err := c.visitor.History.Company(ctx, past)
		if err != nil {
			return err
		}
		take(newHistoryRow(past).with(company))
		taken++
		if taken == most {
			break
		}
	}
	return nil
}

// writeHistoryCSV has a column for each game's measures, which is empty where a
// game has no such figure.
func (c *call) writeHistoryCSV(ctx context.Context, most int) error {
	var keys []string
	for _, g := range c.Lobby.Catalog.Games() {
		for _, m := range g.About().Measures {
			if !slices.Contains(keys, m.Key) {
				keys = append(keys, m.Key)
			}
		}
	}
	out := c.newCSVWriter()
	out.header(append([]string{"at", "id", "game", "level", "class", "mode", "with", "place", "status", "score", "unranked"}, keys...)...)
	err := c.eachHistoryRow(ctx, most, func(r historyRow) {
		cells := []csvCell{
			csvText(r.At.Format(time.RFC3339)), csvText(r.ID), csvText(r.Game), csvText(r.Level), csvText(r.Class), csvText(r.Mode),
			csvText(strings.Join(r.With, " ")), csvInt(r.Place).when(r.Place > 0), csvText(r.Status), csvInt(r.Score), csvText(r.Unranked),
		}
		for _, key := range keys {
			value, known := r.Figures[key]
			cells = append(cells, csvDecimal(value).when(known))
		}
		out.row(cells...)
	})
	if err != nil {
		return err
	}
	return out.flush()
}
