package mastermind

import (
	"slices"

	"example.com/arcade/pkg/engine"
)

// A Row is a guess with its feedback.
type Row struct {
	Guess Code
	Feedback
}

// A View is the board as a player sees it. It implements [engine.View].
type View struct {
	settings Settings
	status   engine.Status
	rows     []Row
	secret   Code
	reversed bool
	question Code
}

// Settings returns the shape of the game.
func (v View) Settings() Settings { return v.settings }

// Status implements [engine.View].
func (v View) Status() engine.Status { return v.status }

// Rows returns the guesses so far, oldest first.
func (v View) Rows() []Row { return slices.Clone(v.rows) }

// Secret returns the secret once the game has ended, and "" before that.
func (v View) Secret() Code { return v.secret }

// Question returns the guess that waits for an [Answer], if there is one, and
// whether the game is [Reversed] at all.
func (v View) Question() (guess Code, reversed bool) { return v.question, v.reversed }

// Progress implements [engine.View]. It counts used rows.
func (v View) Progress() (done, total int) { return len(v.rows), v.settings.Guesses }

// Sealed implements [engine.View].
func (v View) Sealed() engine.View {
	v.secret = ""
	return v
}

// with returns the view after one more row.
func (v View) with(row Row) View {
	v.rows = append(slices.Clip(v.rows), row)
	switch {
	case row.Black == v.settings.Holes:
		v.status = engine.Won
	case len(v.rows) == v.settings.Guesses:
		v.status = engine.Lost
	default:
		v.status = engine.Playing
	}
	return v
}
