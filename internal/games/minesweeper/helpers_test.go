package minesweeper_test

import (
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

func newGame() game.Game { return gametest.Named("minesweeper") }

func parse(t testing.TB, words string) game.Variant {
	t.Helper()
	v, err := newGame().Parse(strings.Fields(words))
	if err != nil {
		t.Fatalf("%.60q: %v", words, err)
	}
	return v
}

func importFile(t testing.TB, file string) (game.Variant, string, error) {
	t.Helper()
	v, summary, err := newGame().(game.Importer).Import(t.Context(), strings.NewReader(file))
	return v, summary.String(), err
}

// A table plays one game and keeps its record, a second a move.
type table struct {
	game.Variant
	game.Adviser
	game.Dealer
	game.Reviewer
	game.Sharer

	t      testing.TB
	state  engine.State
	record game.Record
}

func newTable(t testing.TB, v game.Variant) *table {
	t.Helper()
	state, err := v.Start()
	if err != nil {
		t.Fatal(err)
	}
	return &table{
		Variant: v, Adviser: v.(game.Adviser), Dealer: v.(game.Dealer), Reviewer: v.(game.Reviewer), Sharer: v.(game.Sharer),
		t: t, state: state, record: game.Record{Final: state.View()},
	}
}

// played plays moves on the layout whose rows are given with spaces between.
func played(t testing.TB, rows string, moves ...string) *table {
	t.Helper()
	v, _, err := importFile(t, strings.ReplaceAll(rows, " ", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	tb := newTable(t, v)
	tb.take(game.DealerOf(v).Prepare(t.Context()))
	for _, line := range moves {
		tb.play(line)
	}
	return tb
}

func (tb *table) view() rules.View { return tb.state.View().(rules.View) }

func (tb *table) take(step engine.Step, err error) {
	tb.t.Helper()
	if tb.view().Status() != engine.Ready {
		tb.record.Elapsed += time.Second
	}
	if err == nil {
		tb.state, err = step.Apply(tb.state)
	}
	if err != nil {
		tb.t.Fatalf("%s: %v: %v", tb.Label().String(), step.Move, err)
	}
	tb.record.Turns = append(tb.record.Turns, game.Turn{Step: step, At: tb.record.Elapsed})
	tb.record.Final = tb.view()
}

// play returns what the narrator says of the move.
func (tb *table) play(line string) string {
	tb.t.Helper()
	before := tb.view()
	move, err := tb.ParseMove(line)
	tb.take(engine.Step{Move: move}, err)
	return text.Join(" ", tb.Tell(before, move, tb.view())...).String()
}

func (tb *table) resign() *table {
	tb.state = tb.state.Resign()
	tb.record.Final = tb.view()
	return tb
}

func layoutOf(t testing.TB, secret engine.Secret) rules.Layout {
	t.Helper()
	layout, err := rules.ParseLayout(secret)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}
