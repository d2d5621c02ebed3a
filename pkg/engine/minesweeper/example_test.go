package minesweeper_test

import (
	"fmt"
	"log"
	"strings"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

func Example() {
	// engine.Play would lay the mines at random instead.
	layout, err := minesweeper.NewLayout(5, 3, []minesweeper.Point{{X: 0, Y: 0}, {X: 2, Y: 0}})
	if err != nil {
		log.Fatal(err)
	}
	state, err := engine.Replay(layout.Settings(), []engine.Step{
		{Secret: layout.Secret()},
		{Move: minesweeper.Move{Action: minesweeper.Open, At: minesweeper.Point{X: 4, Y: 2}}},
		{Move: minesweeper.Move{Action: minesweeper.Flag, At: minesweeper.Point{X: 2, Y: 0}}},
	})
	if err != nil {
		log.Fatal(err)
	}
	view := state.View().(minesweeper.View)
	fmt.Println(strings.Join(view.Rows(), "\n"))
	fmt.Println(view.Status(), "with", view.MinesLeft(), "mine left")
	// Output:
	// ..F10
	// 12110
	// 00000
	// playing with 1 mine left
}

func ExampleParseSettings() {
	fmt.Println(minesweeper.ParseSettings("30x16x99"))
	_, err := minesweeper.ParseSettings("8x8x64")
	fmt.Println(err)
	// Output:
	// expert <nil>
	// mines must be from 1 to 63 on a 8x8 board, not 64
}

func ExampleLayout_Difficulty() {
	layout, err := minesweeper.NewLayout(7, 1, []minesweeper.Point{{X: 2}, {X: 4}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", layout.Difficulty())
	// Output: {BBBV:3 Openings:2 Islands:1}
}
