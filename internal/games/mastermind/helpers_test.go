package mastermind_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

func newGame() game.Game { return gametest.Named("mastermind") }

// A table is a game in play, driven as the arcade drives one.
type table struct {
	game.Variant
	game.Adviser
	game.Dealer
	game.Reviewer
	game.Sharer

	t     *testing.T
	state engine.State
	turns []game.Turn
	told  string // what Tell said of the last move
}

// sit starts a game, with a secret of chance unless one is given.
func sit(t *testing.T, args string, secret engine.Secret) *table {
	t.Helper()
	v := expect.Must(newGame().Parse(strings.Fields(args)))
	tb := &table{t: t, Variant: v, Adviser: v.(game.Adviser), Dealer: game.DealerOf(v), Reviewer: v.(game.Reviewer), Sharer: v.(game.Sharer)}
	tb.state = expect.Must(tb.Start())
	for _, step := range []engine.Step{expect.Must(tb.Prepare(t.Context())), {Secret: secret}} {
		if step.Secret != "" {
			tb.state, tb.turns = expect.Must(step.Apply(tb.state)), append(tb.turns, game.Turn{Step: step})
		}
	}
	return tb
}

func (tb *table) view() engine.View { return tb.state.View() }

func (tb *table) record() game.Record { return game.Record{Turns: tb.turns, Final: tb.view()} }

func (tb *table) try(line string) error {
	move, err := tb.ParseMove(line)
	if err != nil {
		return err
	}
	step := engine.Step{Move: move}
	if _, err = step.Apply(tb.state); errors.Is(err, engine.ErrUndealt) {
		if step.Secret, err = tb.Deal(tb.t.Context(), tb.view(), move); err != nil {
			return err
		}
	}
	next, err := step.Apply(tb.state)
	if err != nil {
		return err
	}
	tb.told = text.Join(" ", tb.Tell(tb.view(), move, next.View())...).String()
	tb.state, tb.turns = next, append(tb.turns, game.Turn{Step: step})
	return nil
}

func (tb *table) play(lines ...string) *table {
	tb.t.Helper()
	for _, line := range lines {
		if err := tb.try(line); err != nil {
			tb.t.Fatalf("%s: %v", line, err)
		}
	}
	return tb
}

func (tb *table) resign() *table {
	tb.state = tb.state.Resign()
	return tb
}
