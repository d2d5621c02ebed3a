package lessons

import (
	"context"
	"image"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/solver"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/mastermind"
)

// A goal is a step, with the index of the row that it asks for.
type goal struct {
	step

	row int
}

func (g goal) Reached(view engine.View) bool {
	used, _ := view.Progress()
	return used > g.row || view.Status() == engine.Won
}

// AsksFor holds for every guess, as one that may stand ends its step.
func (goal) AsksFor(engine.View, engine.Move) bool { return true }

func (g goal) Objection(_ context.Context, view engine.View, move engine.Move) (game.Advice, error) {
	position, guess := view.(rules.View), rules.Code(move.(rules.Guess))
	switch g.ask {
	case theAnswer:
		if guess != g.answer {
			return game.Advice{Text: text.New("In a game you may try any row. Here, try %s.", g.answer)}, nil
		}
	case aSplit:
		// The lessons that ask for this are so small that it needs no pool.
		if pins, alike := solver.At(position.Settings(), position.Rows()).Likeliest(guess); alike > 1 {
			return game.Advice{Text: text.New("%d of the codes that are left would each give %s the same pins: %d black, %d white. You could not tell them apart.", alike, guess, pins.Black, pins.White)}, nil
		}
	case theSecret, anyFit:
		return contradiction(position.Rows(), guess), nil
	}
	return game.Advice{}, nil
}

// contradiction names the first row that a code does not fit, if there is one.
func contradiction(rows []rules.Row, code rules.Code) game.Advice {
	for i, row := range rows {
		if would := rules.Score(code, row.Guess); would != row.Feedback {
			return game.Advice{
				Text: text.New("If %s were the secret, row %d would have %d black and %d white. But it has %d black and %d white.",
					code, i+1, would.Black, would.White, row.Black, row.White),
				Evidence: []image.Point{{Y: i}},
			}
		}
	}
	return game.Advice{}
}

func (g goal) Hint(context.Context, engine.View) (game.Advice, error) {
	return game.Advice{Text: text.Join(" ", g.why, text.New("Try %s.", g.answer)), Move: rules.Guess(g.answer)}, nil
}
