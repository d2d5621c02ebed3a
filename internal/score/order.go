package score

import "example.com/arcade/internal/game"

// By names what a leaderboard goes by: one of these, or the key of a measure.
// All but ByScore cover all time.
type By string

// What the leaderboards of any game can go by.
const (
	ByScore   By = "score"   // as the game's ranking says
	ByAverage By = "average" // the mean time of recent wins
	ByStreak  By = "streak"
	ByMastery By = "mastery"
)

const (
	// rateUnit makes a rate a whole number, for a standing's score.
	rateUnit = 1e6
	// provisionalTime is more than any average in milliseconds.
	provisionalTime = 1 << 50
)

// Period returns what stands for the period in the key of such a leaderboard.
func (b By) Period() Period { return Period(AllTime) + "/" + Period(b) }

// An Order is one way to rank a game's players.
type Order struct {
	By      By
	Ranking game.Ranking
	// Measure is zero unless By is its key.
	Measure game.Measure
}

// OrdersOf lists a game's orders, that by score first.
func OrdersOf(about game.About) []Order {
	orders := []Order{{By: ByScore, Ranking: about.Ranking}}
	if about.Ranking == game.BestTime {
		orders = append(orders, Order{By: ByAverage, Ranking: about.Ranking})
	}
	for _, m := range about.Measures {
		if m.Summing != game.Listed {
			orders = append(orders, Order{By(m.Key), about.Ranking, m})
		}
	}
	return append(orders, Order{By: ByStreak, Ranking: about.Ranking}, Order{By: ByMastery, Ranking: about.Ranking})
}

// Value returns what a row is ranked by: a rate, a count, milliseconds or guesses.
func (o Order) Value(row LeaderboardRow) float64 {
	switch {
	case o.Measure.Summing == game.Rate:
		return float64(row.Score) / rateUnit
	case o.By == ByScore && o.Ranking == game.AverageGuesses:
		return float64(row.Score) / 1000
	}
	return float64(row.Score)
}
