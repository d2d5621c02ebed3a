package mastermind_test

import (
	"fmt"
	"log"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

func Example() {
	state, err := mastermind.Standard().Start()
	if err != nil {
		log.Fatal(err)
	}
	// engine.Play would deal a random secret instead.
	if state, err = state.Deal("3632"); err != nil {
		log.Fatal(err)
	}
	for _, guess := range []mastermind.Guess{"1122", "1344", "3526", "3632"} {
		if state, err = state.Apply(guess); err != nil {
			log.Fatal(err)
		}
	}
	view := state.View().(mastermind.View)
	for _, row := range view.Rows() {
		fmt.Println(row.Guess, row.Black, "black", row.White, "white")
	}
	fmt.Println(view.Status())
	// Output:
	// 1122 1 black 0 white
	// 1344 0 black 1 white
	// 3526 1 black 2 white
	// 3632 4 black 0 white
	// won
}

func ExampleScore() {
	fmt.Printf("%+v\n", mastermind.Score("1234", "1122"))
	// Output: {Black:1 White:1}
}

// The codebreaker's guesses are dealt, and the player's moves answer them.
func ExampleReversed() {
	state, err := engine.Replay(mastermind.Reversed{Settings: mastermind.Standard()}, []engine.Step{
		{Secret: "1122"},
		{Move: mastermind.Answer{Black: 1, White: 1}, Secret: "1234"},
		{Move: mastermind.Answer{Black: 4}},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("your code is", state.View().(mastermind.View).Secret())
	// Output: your code is 1234
}
