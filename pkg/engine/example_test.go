package engine_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/engine/minesweeper"
)

// The same loop plays any game. The first open has the mines dealt, and on a
// board with one safe cell it also wins.
func ExamplePlay() {
	var game engine.Game = minesweeper.Settings{Width: 3, Height: 1, Mines: 2}
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	state, err := game.Start()
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range []string{"flag 1 1", "open 2 1"} {
		move, err := game.ParseMove(line)
		if err != nil {
			log.Fatal(err)
		}
		var step engine.Step
		if state, step, err = engine.Play(game, state, move, rng); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: dealt %q, %s\n", step.Move, step.Secret, state.View().Status())
	}
	// Output:
	// flag 1 1: dealt "", ready
	// open 2 1: dealt "3x1:oA", won
}

func ExampleReplay() {
	state, err := engine.Replay(mastermind.Standard(), []engine.Step{
		{Secret: "1234", Move: mastermind.Guess("1122")},
		{Move: mastermind.Guess("1234")},
	})
	if err != nil {
		log.Fatal(err)
	}
	used, allowed := state.View().Progress()
	fmt.Println(state.View().Status(), "in", used, "of", allowed)
	// Output: won in 2 of 7
}
