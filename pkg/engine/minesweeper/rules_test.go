package minesweeper_test

import (
	"errors"
	"math/rand/v2"
	"runtime/debug"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/enginetest"
	"example.com/arcade/pkg/engine/minesweeper"
)

func TestConformance(t *testing.T) {
	actions := []minesweeper.Action{minesweeper.Open, minesweeper.Open, minesweeper.Flag, minesweeper.Unflag, "poke"}
	for _, settings := range []minesweeper.Settings{minesweeper.Beginner(), {Width: 2, Height: 1, Mines: 1}, {Width: 4, Height: 3, Mines: 2}} {
		err := enginetest.Check(enginetest.Subject{Game: settings, Move: func(rng *rand.Rand, _ engine.View) engine.Move {
			at := minesweeper.Point{X: rng.IntN(settings.Width + 1), Y: rng.IntN(settings.Height)}
			return minesweeper.Move{Action: actions[rng.IntN(len(actions))], At: at}
		}})
		if err != nil {
			t.Errorf("%v: %v", settings, err)
		}
	}
}

func TestRules(t *testing.T) {
	const corner, pair = "*... .... .... ...*", "*.*. .... ...."
	for _, tt := range []struct {
		rule, layout, moves, board string
		status                     engine.Status
		minesLeft                  int
	}{
		{"a flag starts nothing", pair, "flag 1 1", "F... .... ....", engine.Ready, 1},
		{"the first cell may show a number", pair, "open 2 1", ".2.. .... ....", engine.Playing, 2},
		{"a zero opens its neighbours, and so on", pair, "open 1 3", ".... 1211 0000", engine.Playing, 2},
		{"flagged cells stay shut", pair, "flag 3 3; open 1 3", ".... 121. 00F.", engine.Playing, 1},
		{"a flag can be removed", pair, "flag 2 1; unflag 2 1; open 2 1", ".2.. .... ....", engine.Playing, 2},
		{"asking twice changes nothing", pair, "flag 1 1; flag 1 1; unflag 2 2", "F... .... ....", engine.Ready, 1},
		{"the counter goes below zero", pair, "flag 1 1; flag 2 1; flag 3 1", "FFF. .... ....", engine.Ready, -1},
		{"a chord opens the other neighbours", pair, "open 1 3; flag 1 1; open 1 2", "F2.. 1211 0000", engine.Playing, 1},
		{"a chord floods from the zeros that it opens", pair, "open 1 2; flag 1 1; open 1 2", "F2.. 1211 0000", engine.Playing, 1},
		{"too few flags make no chord", pair, "open 2 2; flag 1 1; open 2 2", "F... .2.. ....", engine.Playing, 1},
		{"too many flags make no chord", pair, "open 1 2; flag 1 1; flag 2 1; open 1 2", "FF.. 1... ....", engine.Playing, 0},
		{"a zero makes no chord", pair, "flag 3 3; open 1 3; unflag 3 3; open 2 3", ".... 121. 00..", engine.Playing, 2},
		{"a wrong flag loses a chord", pair, "open 1 3; flag 2 1; open 1 2", "X!*. 1211 0000", engine.Lost, 1},
		{"opening every safe cell wins and flags the mines", corner, "open 4 1", "F100 1100 0011 001F", engine.Won, 0},
		{"a chord can win", pair, "open 1 3; open 2 1; flag 3 1; open 4 2", "F2F1 1211 0000", engine.Won, 0},
		{"flags alone never win", pair, "open 2 1; flag 1 1; flag 3 1", "F2F. .... ....", engine.Playing, 0},
		{"a loss shows mines, right flags and wrong ones", "***..", "open 4 1; flag 1 1; flag 5 1; open 2 1", "FX*1!", engine.Lost, 1},
		{"a losing chord opens every safe cell and hits every mine", "*.. ... ..*", "open 2 2; flag 2 1; flag 2 3; open 2 2", "X!0 121 0!X", engine.Lost, 0},
		{"and does so in the mirror too", "..* ... *..", "open 2 2; flag 2 1; flag 2 3; open 2 2", "0!X 121 X!0", engine.Lost, 0},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			v := view(play(t, dealt(t, layoutOf(t, tt.layout)), tt.moves))
			if picture(v) != tt.board || v.Status() != tt.status || v.MinesLeft() != tt.minesLeft {
				t.Errorf("got %s, %s with %d left\nwant %s, %s with %d left", picture(v), v.Status(), v.MinesLeft(), tt.board, tt.status, tt.minesLeft)
			}
		})
	}
}

func TestRefusedMoves(t *testing.T) {
	state := play(t, dealt(t, layoutOf(t, "*.*.")), "open 2 1; flag 1 1")
	for move, want := range map[minesweeper.Move]string{
		{Action: minesweeper.Open}:                               "unflag it first",
		{Action: minesweeper.Flag, At: minesweeper.Point{X: 1}}:  "only a covered cell",
		{Action: minesweeper.Open, At: minesweeper.Point{X: 4}}:  "columns run from 1 to 4",
		{Action: minesweeper.Flag, At: minesweeper.Point{Y: -1}}: "rows from 1 to 1",
		{Action: "question mark", At: minesweeper.Point{X: 3}}:   "use open X Y",
	} {
		_, err := state.Apply(move)
		expect.Error(t, err, want)
	}
}

func TestAnEndedGameIgnoresTheBoard(t *testing.T) {
	for _, last := range []string{"open 4 1", "open 1 1"} {
		state := play(t, dealt(t, layoutOf(t, "*.*.")), "open 2 1; "+last)
		for _, line := range []string{"open 3 1", "flag 3 1", "unflag 3 1"} {
			if _, err := state.Apply(parse(t, state, line)); !errors.Is(err, engine.ErrEnded) {
				t.Errorf("%s after the game was %s gives %v", line, state.View().Status(), err)
			}
		}
	}
}

func TestMinesAreLaidAtTheFirstOpenAndNeverThere(t *testing.T) {
	full, rng := minesweeper.Settings{Width: 3, Height: 2, Mines: 5}, rand.New(rand.NewPCG(1, 1))
	for at := range full.Points() {
		state, step, err := engine.Play(full, start(t, full), minesweeper.Move{Action: minesweeper.Open, At: at}, rng)
		if err != nil || step.Secret == "" || state.View().Status() != engine.Won {
			t.Errorf("opening %v gives %s, %v", at, picture(state.View()), err)
		}
	}
}

func TestEarlyFlagsSurviveTheLayingOfMines(t *testing.T) {
	layout := layoutOf(t, "*.*. .... ....")
	state := play(t, start(t, layout.Settings()), "flag 1 1; flag 4 3")
	_, err := state.Apply(parse(t, state, "open 1 1"))
	expect.Error(t, err, "unflag it first") // and not ErrUndealt, which would lay the mines

	state, err = engine.Step{Secret: layout.Secret(), Move: parse(t, state, "open 1 3")}.Apply(state)
	if got := picture(state.View()); err != nil || got != "F... 1211 000F" || view(state).MinesLeft() != 0 {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestALayoutMustFitTheBoard(t *testing.T) {
	for _, grid := range []string{"*...", "**.", "* . ."} {
		_, err := start(t, minesweeper.Settings{Width: 3, Height: 1, Mines: 1}).Deal(layoutOf(t, grid).Secret())
		expect.Error(t, err, "the board is 3x1x1")
	}
}

func TestASealedLossShowsOnlyTheHitMine(t *testing.T) {
	v := play(t, dealt(t, layoutOf(t, "***..")), "open 4 1; flag 1 1; flag 5 1; open 2 1").View()
	if sealed := picture(v.Sealed()); sealed != "FX.1F" || picture(v) != "FX*1!" {
		t.Errorf("%s is sealed as %s", picture(v), sealed)
	}
}

func TestFloodFillNeedsNoRecursion(t *testing.T) {
	layout, err := minesweeper.NewLayout(minesweeper.MaxSide, minesweeper.MaxSide, []minesweeper.Point{{}})
	if err != nil {
		t.Fatal(err)
	}
	state := dealt(t, layout)
	defer debug.SetMaxStack(debug.SetMaxStack(64 << 10)) // too little for thousands of calls
	if status := play(t, state, "open 100 100").View().Status(); status != engine.Won {
		t.Errorf("the game is %s", status)
	}
}
