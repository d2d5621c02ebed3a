package score

import (
	"cmp"
	"maps"
	"slices"

	"example.com/arcade/internal/game"
)

const (
	// RecentGames is how many games a chart shows and an average covers.
	RecentGames = 20
	// SettledGames is how many games an average needs to rank among the others.
	// Without it, one lucky first guess would lead for ever.
	SettledGames = 5
	// PodiumPlaces is how many of a leaderboard's places make its podium.
	PodiumPlaces = 3

	provisional = 1_000_000 // more than any average in thousandths
)

// Statistics sum up one player's results on one board. They are stored as JSON.
type Statistics struct {
	Totals

	Played int `json:"played"`
	Won    int `json:"won"`
	// TakenOver counts the games that a script finished. The bots' record has them too.
	TakenOver int `json:"taken_over,omitempty"`
	// Streak counts wins in a row, and for a daily on days in a row.
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
	// Best is the lowest score of a ranked win, if BestGame is set.
	Best     int64  `json:"best"`
	BestGame GameID `json:"best_game,omitempty"`
	// WinsByScore counts wins by their score, in games ranked by its average.
	WinsByScore map[int64]int `json:"guesses,omitempty"`
	// Recent holds the last games, oldest first, and Ranked the last ranked ones.
	Recent    []Mark                    `json:"recent"`
	Ranked    []Mark                    `json:"ranked,omitempty"`
	Standings map[Period]LeaderboardRow `json:"standings,omitempty"`
}

// A Mark is a result in brief.
type Mark struct {
	Won   bool  `json:"won"`
	Score int64 `json:"score"`
	Day   Day   `json:"day"`
}

// A LeaderboardRow is a player's row on one leaderboard.
type LeaderboardRow struct {
	// Order sorts the rows, lowest first, and At breaks ties.
	Order int64 `json:"order"`
	At    int64 `json:"at"` // Unix milliseconds
	// Score is milliseconds, or thousandths of a guess over Games games. See
	// [Order.Value] for the leaderboards that go by something else.
	Score int64  `json:"score"`
	Games int    `json:"games"`
	Game  GameID `json:"game"` // the best game, or the last one of an average
	// Until is the last day on which the row can be asked for, or "" for ever.
	Until Day `json:"until,omitempty"`
}

// Precedes reports whether the record's games are in order, and none counts for
// a later day than this one. If not, adding a game of that day would go wrong.
func (r *Statistics) Precedes(day Day) bool {
	return r.lastDay() <= day && slices.IsSortedFunc(r.Recent, func(a, b Mark) int { return cmp.Compare(a.Day, b.Day) })
}

// Add counts a result. Results must be added in order of their day, and then of
// their time.
func (r *Statistics) Add(result Result) {
	if result.Level == Daily {
		if r.lastDay() == result.Day {
			return // two merged accounts both played: the first attempt stands
		}
		r.Streak = r.DailyStreak(result.Day)
		r.RankedStreak = min(r.RankedStreak, r.Streak)
	}
	r.Played++
	if result.takenOver {
		r.TakenOver++
	}
	r.Recent = keepRecent(r.Recent, Mark{result.Won, result.Score, result.Day})
	if result.Won {
		r.addWin(result)
	}
	if result.Forfeit != 0 {
		result = result.forfeited()
	}
	r.judge(result)
}

// judge counts a result for streaks, mastery, averages and bests.
func (r *Statistics) judge(result Result) {
	r.add(result)
	if result.Won {
		r.Streak++
		r.BestStreak = max(r.BestStreak, r.Streak)
	} else {
		r.Streak = 0
	}
	if result.Unranked != "" {
		return
	}
	if result.Ranking == game.AverageGuesses {
		r.Ranked = keepRecent(r.Ranked, Mark{result.Won, result.Score, result.Day})
	}
	r.rank(result)
	if result.Won && (r.BestGame == "" || result.Score < r.Best) {
		r.Beaten, r.Best, r.BestGame = r.Best, result.Score, result.ID
	}
}

// DailyStreak returns the streak of a daily's record as it stands today, when a
// missed day may have ended it.
func (r *Statistics) DailyStreak(today Day) int {
	if r.lastDay() < today.Add(-1) {
		return 0
	}
	return r.Streak
}

func (r *Statistics) lastDay() Day {
	if len(r.Recent) == 0 {
		return ""
	}
	return r.Recent[len(r.Recent)-1].Day
}

func (r *Statistics) addWin(result Result) {
	r.Won++
	r.addProgress(Stretch{result.Day, 1, result.Score, result.Score})
	r.addFigures(result.Figures)
	if result.Ranking == game.AverageGuesses {
		if r.WinsByScore == nil {
			r.WinsByScore = map[int64]int{}
		}
		r.WinsByScore[result.Score]++
	}
}

func keepRecent[T any](recent []T, next T) []T {
	recent = append(recent, next)
	return recent[max(0, len(recent)-RecentGames):]
}

// Rows returns the player's rows on all the leaderboards of the record's board.
func (r *Statistics) Rows() map[Period]LeaderboardRow {
	rows := make(map[Period]LeaderboardRow, len(r.Standings)+len(r.Orders))
	maps.Copy(rows, r.Standings)
	for by, row := range r.Orders {
		rows[by.Period()] = row
	}
	return rows
}

func (r *Statistics) rank(result Result) {
	if r.Standings == nil {
		r.Standings = map[Period]LeaderboardRow{}
	}
	maps.DeleteFunc(r.Standings, func(_ Period, s LeaderboardRow) bool { return s.Until != "" && s.Until < result.Day })
	for _, span := range []Span{Today, ThisWeek, ThisMonth, AllTime} {
		period := span.Period(result.Day)
		row := LeaderboardRow{
			Order: result.Score, At: result.At.UnixMilli(), Score: result.Score,
			Games: 1, Game: result.ID, Until: span.lastShown(result.Day),
		}
		if result.Ranking == game.AverageGuesses {
			row.Score, row.Games = r.average(span, period)
			row.Order = row.Score
			if row.Games < SettledGames {
				row.Order += provisional
			}
			r.Standings[period] = row
		} else if old, ranked := r.Standings[period]; result.Won && (!ranked || row.Order < old.Order) {
			r.Standings[period] = row
		}
	}
}

// average returns the mean, in thousandths, of the recent ranked games in a
// period, which holds at least the last of them.
func (r *Statistics) average(span Span, period Period) (mean int64, games int) {
	var sum int64
	for _, mark := range r.Ranked {
		if span.Period(mark.Day) == period {
			sum += mark.Score
			games++
		}
	}
	return sum * 1000 / int64(games), games
}
