package screen_test

import (
	"fmt"
	"io"
	"log"
	"strings"

	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
	"example.com/arcade/pkg/screen/minefield"
)

// A board is shown a view, drawn, and given events, until it asks for a move.
func Example() {
	keys := strings.NewReader("\x1b[C\x1b[Bf") // right, down, flag
	s, err := screen.Open(keys, io.Discard, fixedWindow{80, 24})
	if err != nil {
		log.Fatal(err)
	}
	defer s.Close()

	profile := screen.Detect([]string{"TERM=xterm-256color"})
	state, _ := minesweeper.Beginner().Start()
	board := minefield.New()
	board.Show(screen.Scene{View: state.View()})
	for event := range s.Events() {
		if move := board.Handle(event).Move; move != nil {
			fmt.Println(move)
		}
		if s.Draw(profile, screen.Style{}, func(c *screen.Canvas) { board.Draw(c) }) != nil {
			return
		}
	}
	// Output: flag 2 2
}
