package command

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

const (
	histogramWidth = 30
	progressRows   = 8
)

type statsReport struct {
	Name  string      `json:"name"`
	Games []gameStats `json:"stats"`

	guest, other bool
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
	Levels   []levelStats   `json:"levels"`
	Learning *learningStats `json:"learning,omitempty"`
	Rating   *ratingStats   `json:"rating,omitempty"`
	Beaten   game.Strength  `json:"computer_beaten,omitempty"`

	about   game.About
	podiums []history.Podium
}

type levelStats struct {
	Level score.Level `json:"level"`
	Class score.Class `json:"class"`
	tally
	Streak     int           `json:"streak"`
	BestStreak int           `json:"best_streak"`
	Best       *int64        `json:"best,omitempty"`
	BestID     score.GameID  `json:"best_id,omitempty"`
	Podium     int           `json:"podium,omitempty"`
	Recent     []score.Mark  `json:"recent"`
	Guesses    map[int64]int `json:"guesses,omitempty"`

	Average  float64                 `json:"average,omitempty"`
	Mastery  int                     `json:"mastery"`
	Measures map[string]measureStats `json:"measures,omitempty"`
	Progress []stretch               `json:"progress,omitempty"`

	board history.BoardStats
}

// measureStats have the average of a rate, or the wins with a feat.
type measureStats struct {
	Average float64 `json:"average,omitempty"`
	Wins    int     `json:"wins"`
	Best    float64 `json:"best,omitempty"`
}

type stretch struct {
	From    score.Day `json:"from"`
	Wins    int       `json:"wins"`
	Average float64   `json:"average"`
	Best    int64     `json:"best"`
}

func newLevelStats(about game.About, b history.BoardStats) levelStats {
	level := levelStats{
		Level: b.Level, Class: b.Class, tally: newTally(b.Played, b.Won), Streak: b.Streak, BestStreak: b.BestStreak,
		BestID: b.BestGame, Recent: b.Recent, Guesses: b.WinsByScore,
		Average: b.AllWins().Average(), Mastery: b.Mastery, Measures: map[string]measureStats{}, board: b,
	}
	if b.BestGame != "" {
		level.Best = &b.Best
	}
	for _, order := range score.OrdersOf(about) {
		m, best := order.Measure, order.Value(b.Orders[order.By])
		if sum, summed := b.Measures[m.Key]; summed && m.Summing == game.Rate {
			level.Measures[m.Key] = measureStats{sum.Average(), sum.Wins, best}
		} else if summed {
			level.Measures[m.Key] = measureStats{Wins: int(sum.Total), Best: best}
		}
	}
	for _, s := range b.Progress {
		level.Progress = append(level.Progress, stretch{s.Day, s.Wins, s.Average(), s.Best})
	}
	return level
}

func newStatsReport(name string, stats []history.Overview) statsReport {
	r := statsReport{Name: name}
	for _, g := range stats {
		entry := gameStats{Game: g.About.Name, tally: newTally(g.Played, g.Won), Levels: []levelStats{}, about: g.About}
		entry.Rating, entry.Beaten, entry.podiums = newRatingStats(g.Rating, g.Past), g.Beaten, g.Podiums
		for _, b := range g.Boards {
			level := newLevelStats(g.About, b)
			if i := slices.IndexFunc(g.Podiums, func(p history.Podium) bool { return p.Board == b.Board }); i >= 0 {
				level.Podium = g.Podiums[i].Place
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
	if r.other {
		w.line(text.New("Statistics of %s", r.Name))
	} else {
		nameReport{r.Name, r.guest}.writeText(w)
	}
	for _, g := range r.Games {
		w.line()
		w.line(text.New("%s: %s", g.about.Title, g.message()))
		g.Rating.write(w)
		if g.Beaten > 0 {
			w.indented(2, text.New("%s: %s", text.New("Computer"), text.New("level %d beaten", g.Beaten)))
		}
		if len(g.podiums) > 0 {
			w.indented(2, text.New("%s: %s", text.New("Podiums"), wording.Podiums(g.podiums)))
		}
		g.Learning.write(w)
		for _, level := range g.Levels {
			var best text.Message
			if level.Best != nil {
				best = text.New("best %s", wording.Score(g.about.Ranking, *level.Best))
			}
			w.indented(2, text.Join(", ", text.New("%s: %s, streak %d, longest %d", wording.Board(level.board), level.message(), level.Streak, level.BestStreak), best))
			for _, figure := range wording.Totals(g.about, level.board) {
				w.indented(4, text.New("%s: %s", figure.Label, figure.Value))
			}
			recent := []text.Message{text.New("Recent, the latest last:")}
			for _, mark := range level.Recent {
				recent = append(recent, initials[mark.Won])
			}
			w.indented(4, text.Join(" ", recent...))
			writeHistogram(w, level.Guesses)
			writeProgress(w, g.about.Ranking, level.board.Stretches(progressRows))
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

func writeProgress(w textWriter, ranking game.Ranking, progress []score.Stretch) {
	if len(progress) < 2 {
		return
	}
	highest := 1.0
	for _, s := range progress {
		highest = max(highest, s.Average())
	}
	w.indented(4, text.New("Progress, as the average of wins:"))
	for _, s := range progress {
		bar := strings.Repeat("#", int(math.Ceil(s.Average()*histogramWidth/highest)))
		w.indented(6, text.New("from %s", text.Date(s.Day.Start())), text.Plural(s.Wins, "%d win", "%d wins"), wording.Average(ranking, s.Average()), text.Raw(bar))
	}
}

func statusOf(won bool) engine.Status {
	if won {
		return engine.Won
	}
	return engine.Lost
}

var playerOption = option.Word("--player", "NAME", text.New("whose statistics to show"))

func (c *call) stats(ctx context.Context) (err error) {
	player, name := c.visitor.Account.ID(), c.visitor.Name()
	if asked := playerOption.In(c.line); asked != "" {
		if player, name, err = c.visitor.Account.Find(ctx, asked); err != nil {
			return err
		}
	}
	stats, err := c.visitor.History.OverviewOf(ctx, player)
	if err != nil {
		return err
	}
	if c.arg(0) != "" {
		g, err := c.game()
		if err != nil {
			return err
		}
		stats = slices.DeleteFunc(stats, func(s history.Overview) bool { return s.About.Name != g.About().Name })
	}
	r := newStatsReport(name, stats)
	if err := c.addLearning(ctx, r.Games, player); err != nil {
		return err
	}
	r.guest, r.other = c.visitor.Guest(), player != c.visitor.Account.ID()
	return c.print(r)
}
