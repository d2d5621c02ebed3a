package game

import "example.com/arcade/internal/text"

// A Measure is a [Fact] that is kept with each result.
type Measure struct {
	Key     string // that of the fact
	Label   text.Message
	Summing Summing
	// Text words the value of a [Rate].
	Text func(value float64) text.Message
}

// Summing is what statistics and leaderboards make of a measure. It is stored.
type Summing string

// The ways to sum a measure up. Only wins count.
const (
	// Listed is given with each game of a history, and not summed up.
	Listed Summing = "listed"
	// Rate has an average and a best, which is the highest.
	Rate Summing = "rate"
	// Feat is 1 for a game that was played in some harder way. Such games are
	// counted, and ranked among themselves by their score.
	Feat Summing = "feat"
)
