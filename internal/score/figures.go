package score

import (
	"slices"

	"example.com/arcade/internal/game"
)

// Figures are the facts that are kept of one game. They are stored as JSON, and
// say how they are summed up, so that a record can be rebuilt without its game.
type Figures map[game.Summing]map[string]float64

// FiguresOf picks a game's measures from an outcome.
func FiguresOf(measures []game.Measure, outcome game.Outcome) Figures {
	figures := Figures{}
	for _, m := range measures {
		i := slices.IndexFunc(outcome.Facts, func(fact game.Fact) bool { return fact.Key == m.Key })
		if i < 0 {
			continue
		}
		if figures[m.Summing] == nil {
			figures[m.Summing] = map[string]float64{}
		}
		figures[m.Summing][m.Key] = outcome.Facts[i].Value
	}
	return figures
}

// Of returns the value of a measure, if the game has one.
func (f Figures) Of(m game.Measure) (value float64, known bool) {
	value, known = f[m.Summing][m.Key]
	return value, known
}
