package command

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

const (
	maxHistoryRows = 1000
	histogramWidth = 30
)

type statsReport struct {
	Name  string      `json:"name"`
	Games []gameStats `json:"stats"`

	guest bool
}

// A tally is a number of games and how they went.
type tally struct {
	Games   int     `json:"games"`
	Wins    int     `json:"wins"`
	WinRate float64 `json:"win_rate"`
}

func newTally(games, wins int) tally {
	return tally{games, wins, float64(wins) / float64(max(games, 1))}
}

func (t tally) message() text.Message {
	return text.New("%d played, %d won (%.0f%%)", t.Games, t.Wins, 100*t.WinRate)
}

type gameStats struct {
	Game game.Name `json:"game"`
	tally
	Levels []levelStats `json:"levels"`

	about game.About
}

type levelStats struct {
	Level score.Level `json:"level"`
	Class score.Class `json:"class"`
	tally
	Streak     int           `json:"streak"`
	BestStreak int           `json:"best_streak"`
	Best       *int64        `json:"best,omitempty"`
	BestID     score.GameID  `json:"best_id,omitempty"`
	Recent     []score.Mark  `json:"recent"`
	Guesses    map[int64]int `json:"guesses,omitempty"`

	label text.Message
}

func newStatsReport(name string, stats []history.GameStats) statsReport {
	r := statsReport{Name: name}
	for _, g := range stats {
		entry := gameStats{Game: g.About.Name, tally: newTally(g.Played, g.Won), Levels: []levelStats{}, about: g.About}
		for _, b := range g.Boards {
			level := levelStats{
				Level: b.Level, Class: b.Class, tally: newTally(b.Played, b.Won), Streak: b.Streak, BestStreak: b.BestStreak,
				BestID: b.BestGame, Recent: b.Recent, Guesses: b.WinsByScore, label: wording.Board(b),
			}
			if b.BestGame != "" {
				level.Best = &b.Best
			}
			entry.Levels = append(entry.Levels, level)
		}
		r.Games = append(r.Games, entry)
	}
	return r
}

// initials stand for a win and a loss.
var initials = map[bool]text.Message{true: text.New("W"), false: text.New("L")}

func (r statsReport) writeText(w textWriter) {
	nameReport{r.Name, r.guest}.writeText(w)
	for _, g := range r.Games {
		w.line()
		w.line(text.New("%s: %s", g.about.Title, g.message()))
		for _, level := range g.Levels {
			var best text.Message
			if level.Best != nil {
				best = text.New("best %s", wording.Score(g.about.Ranking, *level.Best))
			}
			w.indented(2, text.Join(", ", text.New("%s: %s, streak %d, longest %d", level.label, level.message(), level.Streak, level.BestStreak), best))
			recent := []text.Message{text.New("Recent, the latest last:")}
			for _, mark := range level.Recent {
				recent = append(recent, initials[mark.Won])
			}
			w.indented(4, text.Join(" ", recent...))
			writeHistogram(w, level.Guesses)
		}
	}
}

func writeHistogram(w textWriter, wins map[int64]int) {
	most := 1
	for _, count := range wins {
		most = max(most, count)
	}
	for _, guesses := range slices.Sorted(maps.Keys(wins)) {
		bar := strings.Repeat("#", (wins[guesses]*histogramWidth+most-1)/most)
		w.indented(4, text.New("Won in %s", wording.Score(game.AverageGuesses, guesses)), text.New("%d", wins[guesses]), text.Raw(bar))
	}
}

func statusOf(won bool) engine.Status {
	if won {
		return engine.Won
	}
	return engine.Lost
}

func (c *call) stats(ctx context.Context) error {
	stats, err := c.visitor.History.Stats(ctx)
	if err != nil {
		return err
	}
	if len(c.words) > 0 {
		g, err := c.game()
		if err != nil {
			return err
		}
		stats = slices.DeleteFunc(stats, func(s history.GameStats) bool { return s.About.Name != g.About().Name })
	}
	if len(c.words) > 0 {
		return c.misused()
	}
	r := newStatsReport(c.visitor.Name(), stats)
	r.guest = c.visitor.Guest()
	return c.print(r)
}

type historyReport struct {
	Games []historyRow `json:"games"`
}

type historyRow struct {
	ID       score.GameID  `json:"id"`
	Game     game.Name     `json:"game"`
	Level    score.Level   `json:"level"`
	Class    score.Class   `json:"class"`
	Status   engine.Status `json:"status"`
	Score    int64         `json:"score"`
	Unranked string        `json:"unranked,omitempty"`
	At       time.Time     `json:"at"`

	// These are not in an export, whose replays tell them.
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
		Unranked: wording.Unranked(p.Unranked, nil).String(), At: p.At, past: p,
	}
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
		if row.Mode.Shared() {
			how = wording.Company(row.company)
		}
		w.line(text.Time(row.At), wording.PastGame(row.past), how, wording.Result(row.past, row.company), text.Raw("replay "+string(row.ID)))
	}
}

func (c *call) history(ctx context.Context) error {
	rows, err := c.words.takeNumber("--rows", score.RecentGames, maxHistoryRows)
	if err != nil {
		return err
	}
	if len(c.words) > 0 {
		return c.misused()
	}
	r := historyReport{[]historyRow{}}
	for past, err := range c.visitor.History.Games(ctx) {
		if err != nil {
			return err
		}
		company, err := c.visitor.History.Company(ctx, past)
		if err != nil {
			return err
		}
		if r.Games = append(r.Games, newHistoryRow(past).with(company)); len(r.Games) == rows {
			break
		}
	}
	return c.print(r)
}
