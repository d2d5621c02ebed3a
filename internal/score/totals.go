package score

import (
	"math"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
)

const (
	// MasteryGames is the number of games in a row in which mastery counts wins.
	MasteryGames = 100
	// maxStretches bounds a record's progress. It is even.
	maxStretches = 32
)

// The letters of [Totals.Last].
const (
	rankedWin   = "W"
	unrankedWin = "w"
	loss        = "-"
)

// Totals are the part of a record that format 1 lacks, and that is worked out from
// the results when such a database is first opened.
type Totals struct {
	// Last has a letter for each of the last MasteryGames games, oldest first.
	Last    string `json:"last,omitempty"`
	Mastery int    `json:"mastery,omitempty"`
	// Beaten is the best score before the present one, or zero.
	Beaten int64 `json:"beaten,omitempty"`
	// Progress has every win, oldest first, in stretches of equal length but for the last.
	Progress []Stretch `json:"progress,omitempty"`
	// Measures has the rates and feats of wins, by key.
	Measures map[string]Sum `json:"measures,omitempty"`

	// Leaderboards go by ranked wins alone, so that hints lengthen no streak there.
	RankedStreak int                   `json:"ranked_streak,omitempty"`
	RankedWins   []int64               `json:"ranked_wins,omitempty"` // the recent ones' scores
	Orders       map[By]LeaderboardRow `json:"orders,omitempty"`      // the rows besides those by score
}

// A Stretch is some wins that followed each other.
type Stretch struct {
	Day  Day   `json:"day"` // of the first
	Wins int   `json:"wins"`
	Sum  int64 `json:"sum"`
	Best int64 `json:"best"`
}

// Average returns the mean score, or zero without wins.
func (s Stretch) Average() float64 { return float64(s.Sum) / float64(max(s.Wins, 1)) }

// join returns stretches that follow each other as one.
func join(stretches []Stretch) (all Stretch) {
	for i, s := range stretches {
		if i == 0 {
			all.Day, all.Best = s.Day, s.Best
		}
		all.Wins, all.Sum, all.Best = all.Wins+s.Wins, all.Sum+s.Sum, min(all.Best, s.Best)
	}
	return all
}

// A Sum adds up a measure over the wins that have it.
type Sum struct {
	Wins  int     `json:"wins"`
	Total float64 `json:"total"`
}

// Average returns the mean value, or zero without wins.
func (s Sum) Average() float64 { return s.Total / float64(max(s.Wins, 1)) }

// AllWins returns the progress as one stretch.
func (t *Totals) AllWins() Stretch { return join(t.Progress) }

// Stretches returns the progress in at most that many stretches.
func (t *Totals) Stretches(most int) (longer []Stretch) {
	for some := range slices.Chunk(t.Progress, max((len(t.Progress)+most-1)/most, 1)) {
		longer = append(longer, join(some))
	}
	return longer
}

func (t *Totals) add(result Result) {
	letter := loss
	switch {
	case result.Won && result.Unranked == "":
		letter = rankedWin
	case result.Won:
		letter = unrankedWin
	}
	t.Last = t.Last[max(len(t.Last)-MasteryGames+1, 0):] + letter
	t.Mastery = max(t.Mastery, len(t.Last)-strings.Count(t.Last, loss))
	if letter == rankedWin {
		t.rank(result)
	} else {
		t.RankedStreak = 0
	}
}

// addProgress doubles the length of the stretches whenever there are too many.
func (t *Totals) addProgress(win Stretch) {
	if last := len(t.Progress) - 1; last > 0 && t.Progress[last].Wins < t.Progress[0].Wins {
		t.Progress[last] = join([]Stretch{t.Progress[last], win})
		return
	}
	if len(t.Progress) == maxStretches {
		t.Progress = t.Stretches(maxStretches / 2)
	}
	t.Progress = append(t.Progress, win)
}

func (t *Totals) addFigures(figures Figures) {
	for _, summing := range []game.Summing{game.Rate, game.Feat} {
		for key, value := range figures[summing] {
			if t.Measures == nil {
				t.Measures = map[string]Sum{}
			}
			sum := t.Measures[key]
			t.Measures[key] = Sum{sum.Wins + 1, sum.Total + value}
		}
	}
}

// rank puts a ranked win on the leaderboards that do not go by score.
func (t *Totals) rank(win Result) {
	if t.Orders == nil {
		t.Orders = map[By]LeaderboardRow{}
	}
	offer := func(by By, order, points int64) {
		if old, ranked := t.Orders[by]; !ranked || order < old.Order {
			t.Orders[by] = LeaderboardRow{Order: order, At: win.At.UnixMilli(), Score: points, Games: 1, Game: win.ID}
		}
	}
	highest := func(by By, points int64) { offer(by, -points, points) }

	t.RankedStreak++
	highest(ByStreak, int64(t.RankedStreak))
	highest(ByMastery, int64(strings.Count(t.Last, rankedWin)))
	for key, value := range win.Figures[game.Rate] {
		highest(By(key), int64(math.Round(value*rateUnit)))
	}
	for key, value := range win.Figures[game.Feat] {
		if value != 0 {
			offer(By(key), win.Score, win.Score)
		}
	}
	if win.Ranking == game.BestTime {
		t.rankAverage(win)
	}
}

func (t *Totals) rankAverage(win Result) {
	t.RankedWins = keepRecent(t.RankedWins, win.Score)
	row := LeaderboardRow{At: win.At.UnixMilli(), Games: len(t.RankedWins), Game: win.ID}
	for _, points := range t.RankedWins {
		row.Score += points
	}
	row.Score /= int64(row.Games)
	if row.Order = row.Score; row.Games < SettledGames {
		row.Order += provisionalTime
	}
	t.Orders[ByAverage] = row
}
