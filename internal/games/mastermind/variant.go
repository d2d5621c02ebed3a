package mastermind

import (
	"context"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

// A variant is the part of a [game.Variant] that is the same whoever keeps the code.
type variant struct {
	options

	pool *pool.Pool
}

// viewOf returns the concrete view. That of another game reads as an empty board.
func viewOf(view engine.View) mastermind.View {
	concrete, _ := view.(mastermind.View)
	return concrete
}

// advise runs job in the pool, on the position after rows.
func (v variant) advise(ctx context.Context, rows []mastermind.Row, job func(context.Context, solver.Position) (game.Advice, error)) (game.Advice, error) {
	return pool.Run(ctx, v.pool, pool.Hint, func(ctx context.Context) (game.Advice, error) {
		return job(ctx, solver.At(v.Settings, rows))
	})
}

func (variant) Coaching() game.Coaching {
	return game.Coaching{Word: "coach", Key: 'c', Label: text.New("coach"), Action: text.New("Show the coach")}
}

type fields struct {
	Holes      int             `json:"holes"`
	Colors     int             `json:"colors"`
	MaxGuesses int             `json:"max_guesses"`
	Guesses    []guessFields   `json:"guesses"`
	Question   mastermind.Code `json:"question,omitempty"`
	Secret     mastermind.Code `json:"secret,omitempty"`
}

type guessFields struct {
	Code  mastermind.Code `json:"code"`
	Black int             `json:"black"`
	White int             `json:"white"`
}

func (v variant) Fields(view engine.View) game.Fields {
	board := viewOf(view)
	f := fields{Holes: v.Holes, Colors: v.Colors, MaxGuesses: v.Guesses, Guesses: []guessFields{}, Secret: board.Secret()}
	f.Question, _ = board.Question()
	for _, row := range board.Rows() {
		f.Guesses = append(f.Guesses, guessFields{row.Guess, row.Black, row.White})
	}
	return f
}

// describe returns the lines of Show that come before the state of play.
func (v variant) describe(view mastermind.View) []text.Message {
	repeats := text.New("The code may repeat colours.")
	if v.Distinct {
		repeats = text.New("The code repeats no colour.")
	}
	lines := []text.Message{
		text.New("%d holes, %s. %s", v.Holes, guesses(v.Guesses), repeats),
		text.New("Colours: %s.", v.palette()),
	}
	for i, row := range view.Rows() {
		lines = append(lines, rowText(i, row))
	}
	return lines
}

func (v variant) palette() text.Message {
	colors := make([]text.Message, v.Colors)
	for i := range colors {
		colors[i] = text.New("%d %s", i+1, colorNames[i])
	}
	return text.Join(", ", colors...)
}

// Outcome scores a lost or abandoned game as one guess more than is allowed.
func (v variant) Outcome(record game.Record) game.Outcome {
	used, _ := record.Final.Progress()
	outcome := game.Outcome{Score: int64(v.Guesses + 1), Facts: []game.Fact{
		{Key: "guesses", Value: float64(used), Label: text.New("Guesses"), Text: text.New("%d of %d", used, v.Guesses)},
	}}
	if record.Final.Status() == engine.Won {
		outcome.Score = int64(used)
	}
	return outcome
}

// Share shows the pins without the guesses: green for black, and yellow for white.
func (v variant) Share(record game.Record) game.Share {
	rows := viewOf(record.Final).Rows()
	share := game.Share{Summary: text.New("Not solved after %s", guesses(len(rows)))}
	if record.Final.Status() == engine.Won {
		share.Summary = text.New("Solved in %d of %s", len(rows), guesses(v.Guesses))
	}
	some := func(square game.Square, n int) []game.Square { return slices.Repeat([]game.Square{square}, n) }
	for _, row := range rows {
		pins := slices.Concat(some(game.Green, row.Black), some(game.Yellow, row.White), some(game.Blank, v.Holes-row.Black-row.White))
		share.Squares = append(share.Squares, pins)
	}
	return share
}
