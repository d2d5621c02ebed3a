package pegboard_test

import (
	"fmt"
	"log"

	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
	"example.com/arcade/pkg/screen/pegboard"
)

// The board keeps the row until it is complete, and only then asks for a move.
func ExampleNew() {
	state, err := mastermind.Standard().Start()
	if err != nil {
		log.Fatal(err)
	}
	board := pegboard.New()
	board.Show(screen.Scene{View: state.View()})
	for _, key := range []screen.Key{'1', '1', '2', screen.KeyEnter, '2', screen.KeyEnter} {
		switch action := board.Handle(screen.Event{Kind: screen.KeyPress, Key: key}); {
		case action.Move != nil:
			fmt.Println(action.Move)
		case action.Message != "":
			fmt.Println(action.Message)
		}
	}
	// Output:
	// The row is incomplete: fill all 4 holes first (1 to go).
	// guess 1122
}
