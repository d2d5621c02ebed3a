package mastermind

import (
	"context"
	"fmt"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

// A board is the part of a variant that is the same whoever keeps the code.
type board struct {
	options

	pool *pool.Pool
}

// viewOf returns the concrete view. That of another game reads as an empty board.
func viewOf(view engine.View) mastermind.View {
	concrete, _ := view.(mastermind.View)
	return concrete
}

// advise runs job in the pool, on the position after rows.
func (b board) advise(ctx context.Context, rows []mastermind.Row, job func(context.Context, solver.Position) (game.Advice, error)) (game.Advice, error) {
	return pool.Run(ctx, b.pool, pool.Hint, func(ctx context.Context) (game.Advice, error) {
		return job(ctx, solver.At(b.Settings, rows))
	})
}

// Fields needs no escaping, since codes are digits.
func (b board) Fields(view engine.View) []byte {
	v := viewOf(view)
	rows := v.Rows()
	out := fmt.Appendf(nil, `"holes":%d,"colors":%d,"max_guesses":%d,"guesses":[`, b.Holes, b.Colors, b.Guesses)
	for i, row := range rows {
		if i > 0 {
			out = append(out, ',')
		}
		out = fmt.Appendf(out, `{"code":"%s","black":%d,"white":%d}`, row.Guess, row.Black, row.White)
	}
	out = append(out, ']')
	if question, _ := v.Question(); question != "" {
		out = fmt.Appendf(out, `,"question":"%s"`, question)
	}
	if secret := v.Secret(); secret != "" {
		out = fmt.Appendf(out, `,"secret":"%s"`, secret)
	}
	return out
}

// describe returns the lines of Show that come before the state of play.
func (b board) describe(view mastermind.View) []string {
	repeats := "The code may repeat colours."
	if b.Distinct {
		repeats = "The code repeats no colour."
	}
	palette := make([]string, b.Colors)
	for i := range palette {
		palette[i] = fmt.Sprintf("%d %s", i+1, mastermind.Color(i+1))
	}
	lines := []string{
		fmt.Sprintf("%d holes, %s. %s", b.Holes, guesses(b.Guesses), repeats),
		"Colours: " + strings.Join(palette, ", ") + ".",
	}
	for i, row := range view.Rows() {
		lines = append(lines, rowText(i, row))
	}
	return lines
}

// Outcome scores a lost or abandoned game as one guess more than is allowed.
func (b board) Outcome(record game.Record) game.Outcome {
	used, _ := record.Final.Progress()
	outcome := game.Outcome{Score: int64(b.Guesses + 1), Facts: []game.Fact{
		{Key: "guesses", Value: float64(used), Label: "Guesses", Text: fmt.Sprintf("%d of %d", used, b.Guesses)},
	}}
	if record.Final.Status() == engine.Won {
		outcome.Score = int64(used)
	}
	return outcome
}

// Share shows the pins without the guesses: # for black and o for white.
func (b board) Share(record game.Record) []string {
	rows := viewOf(record.Final).Rows()
	lines := []string{"Not solved after " + guesses(len(rows))}
	if record.Final.Status() == engine.Won {
		lines[0] = fmt.Sprintf("Solved in %d of %s", len(rows), guesses(b.Guesses))
	}
	for _, row := range rows {
		lines = append(lines, strings.Repeat("#", row.Black)+strings.Repeat("o", row.White)+strings.Repeat(".", b.Holes-row.Black-row.White))
	}
	return lines
}
