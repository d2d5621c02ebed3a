package mastermind

import (
	"context"
	"errors"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

var _ interface {
	game.Adviser
	game.Dealer
	game.Reviewer
	game.Shorthand
} = keeper{}

// keeper is the [game.Variant] in which the player keeps the code. What it deals
// are the computer's guesses.
type keeper struct {
	variant
}

func (k keeper) rules() mastermind.Reversed { return mastermind.Reversed{Settings: k.Settings} }

func (k keeper) Start() (engine.State, error) { return k.rules().Start() }

func (k keeper) ParseMove(line string) (engine.Move, error) { return k.rules().ParseMove(line) }

func (k keeper) Prepare(ctx context.Context) (engine.Step, error) {
	guess, err := k.guessAfter(ctx, nil)
	return engine.Step{Secret: guess}, err
}

func (k keeper) Puzzle(ctx context.Context) (engine.Step, error) { return k.Prepare(ctx) }

func (k keeper) Deal(ctx context.Context, view engine.View, move engine.Move) (engine.Secret, error) {
	rows, ok := k.withAnswer(viewOf(view), move)
	if !ok {
		return "", text.Errorf("only an answer to a guess leads to the next guess")
	}
	return k.guessAfter(ctx, rows)
}

// withAnswer returns the rows as they would be after move, if it is an answer
// to an open question with no more pins than there are holes.
func (k keeper) withAnswer(view mastermind.View, move engine.Move) ([]mastermind.Row, bool) {
	answer, ok := move.(mastermind.Answer)
	question, _ := view.Question()
	if !ok || question == "" || min(answer.Black, answer.White) < 0 || answer.White > k.Holes-answer.Black {
		return nil, false
	}
	return append(view.Rows(), mastermind.Row{Guess: question, Feedback: mastermind.Feedback(answer)}), true
}

func (k keeper) guessAfter(ctx context.Context, rows []mastermind.Row) (engine.Secret, error) {
	return pool.Run(ctx, k.pool, pool.Deal, func(ctx context.Context) (engine.Secret, error) {
		best, err := solver.At(k.Settings, rows).Best(ctx)
		if errors.Is(err, solver.ErrNoCode) {
			return "", contradiction(solver.Conflict(k.Settings, rows))
		}
		return engine.Secret(best.Guess), err
	})
}

// contradiction words the refusal of an answer, whose row is the last in conflict.
func contradiction(conflict []int) error {
	if len(conflict) == 1 {
		return text.Errorf("no code fits that answer to %s: answer again", rowList(conflict))
	}
	return text.Errorf("no code fits %s: answer again, or undo to correct them", rowList(conflict))
}

func (keeper) Moves() []game.Term {
	return []game.Term{
		{Text: "answer BLACK WHITE", Meaning: text.New("give the pins for the computer's guess, as in answer 1 2")},
		{Text: "code PEGS", Meaning: text.New("check your answers against your code, and give the pins that it calls for")},
		{Text: "undo", Meaning: text.New("take back your last answer")},
	}
}

func (k keeper) Show(view engine.View) []text.Message {
	lines := k.describe(viewOf(view))
	if view.Status() == engine.Ready {
		lines = append(lines, text.New("Think of a code, and the computer will break it."))
	}
	return append(lines, k.standing(viewOf(view)))
}

func (k keeper) Tell(_ engine.View, move engine.Move, after engine.View) []text.Message {
	view := viewOf(after)
	if _, undone := move.(mastermind.Undo); undone {
		return []text.Message{text.New("The answer is taken back."), k.standing(view)}
	}
	return append(lastRow(view), k.standing(view))
}

func (k keeper) standing(view mastermind.View) text.Message {
	used, _ := view.Progress()
	question, _ := view.Question()
	switch {
	case view.Status() == engine.Won:
		return text.Plural(used, "The computer broke your code in %d guess.", "The computer broke your code in %d guesses.")
	case view.Status() == engine.Lost:
		return text.Plural(used, "The computer did not break your code in %d guess.", "The computer did not break your code in %d guesses.")
	case question == "":
		return text.New("The computer has not guessed yet.")
	}
	return text.New("Guess %d of %d is %s. How many black, and how many white?", used+1, k.Guesses, spell(question))
}

// Hint cannot know the right answer, and offers the one that most codes give.
func (k keeper) Hint(ctx context.Context, view engine.View, _ engine.Move) (game.Advice, error) {
	question, _ := viewOf(view).Question()
	switch {
	case view.Status().Ended():
		return game.Advice{}, engine.ErrEnded
	case question == "":
		return game.Advice{}, engine.ErrUndealt
	}
	return k.advise(ctx, viewOf(view).Rows(), func(_ context.Context, position solver.Position) (game.Advice, error) {
		feedback, fitting := position.Likeliest(question)
		fits := text.Plural(position.Remaining(), "Only you know, but %[2]s fits %[3]d of %[1]d code.", "Only you know, but %[2]s fits %[3]d of %[1]d codes.", pins(feedback), fitting)
		return game.Advice{Text: fits, Move: mastermind.Answer(feedback)}, nil
	})
}

func (k keeper) Coach(ctx context.Context, view engine.View, draft engine.Move) (game.Advice, error) {
	return k.advise(ctx, viewOf(view).Rows(), func(_ context.Context, position solver.Position) (game.Advice, error) {
		advice := game.Advice{Text: remaining(position.Remaining())}
		rows, ok := k.withAnswer(viewOf(view), draft)
		if !ok {
			return advice, nil
		}
		if left := position.After(rows[len(rows)-1]).Remaining(); left > 0 {
			advice.Text = text.Join(" ", advice.Text, text.New("That answer leaves %d.", left))
			return advice, nil
		}
		conflict := solver.Conflict(k.Settings, rows)
		earlier := conflict[:len(conflict)-1]
		if advice.Evidence = evidence(earlier...); len(earlier) == 0 {
			advice.Text = text.Join(" ", advice.Text, text.New("No code at all gives that answer."))
		} else {
			advice.Text = text.Join(" ", advice.Text, text.New("That answer contradicts %s.", rowList(earlier)))
		}
		return advice, nil
	})
}

// Review has no notes, since the guesses were the solver's own.
func (k keeper) Review(_ context.Context, record game.Record) game.Review {
	return game.Review{Summary: game.Advice{Text: k.standing(viewOf(record.Final))}}
}
