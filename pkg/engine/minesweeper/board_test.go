package minesweeper_test

import (
	"strings"
	"testing"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

// layoutOf reads rows of * and . that white space parts.
func layoutOf(t *testing.T, grid string) minesweeper.Layout {
	t.Helper()
	rows := strings.Fields(grid)
	var mines []minesweeper.Point
	for y, row := range rows {
		for x, cell := range row {
			if cell == '*' {
				mines = append(mines, minesweeper.Point{X: x, Y: y})
			}
		}
	}
	layout, err := minesweeper.NewLayout(len(rows[0]), len(rows), mines)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

func start(t *testing.T, settings minesweeper.Settings) engine.State {
	t.Helper()
	state, err := settings.Start()
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func dealt(t *testing.T, layout minesweeper.Layout) engine.State {
	t.Helper()
	state, err := start(t, layout.Settings()).Deal(layout.Secret())
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func parse(t *testing.T, state engine.State, line string) engine.Move {
	t.Helper()
	move, err := view(state).Settings().ParseMove(line)
	if err != nil {
		t.Fatal(err)
	}
	return move
}

// play applies moves that semicolons part.
func play(t *testing.T, state engine.State, lines string) engine.State {
	t.Helper()
	for line := range strings.SplitSeq(lines, ";") {
		var err error
		if state, err = state.Apply(parse(t, state, line)); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return state
}

func view(state engine.State) minesweeper.View { return state.View().(minesweeper.View) }

func picture(v engine.View) string { return strings.Join(v.(minesweeper.View).Rows(), " ") }
