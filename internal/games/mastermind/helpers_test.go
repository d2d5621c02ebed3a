package mastermind_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind"
	"example.com/arcade/internal/pool"
	"example.com/arcade/pkg/engine"
)

func newGame() game.Game { return mastermind.New(pool.New()) }

// A table is a game in play, driven as the arcade drives one.
type table struct {
	game.Variant

	t     *testing.T
	state engine.State
	turns []game.Turn
	told  string // what Tell said of the last move
}

// sit starts a game, with a secret of chance unless one is given.
func sit(t *testing.T, args string, secret engine.Secret) *table {
	t.Helper()
	tb := &table{t: t, Variant: must(newGame().Parse(strings.Fields(args)))}
	tb.state = must(tb.Start())
	for _, step := range []engine.Step{must(tb.Prepare(t.Context())), {Secret: secret}} {
		if step.Secret != "" {
			tb.state, tb.turns = must(step.Apply(tb.state)), append(tb.turns, game.Turn{Step: step})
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
	tb.told = tb.Tell(tb.view(), move, next.View())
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}
