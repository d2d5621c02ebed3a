package command_test

import (
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
)

func TestTheDailyCommandWaitsForStartOnAScreen(t *testing.T) {
	a := newArcade(t)
	for _, step := range []struct{ shown, keys string }{
		{"Not now", "qq"},
		{"Not now", termtest.Enter + "qq"},
		{"x give up", "qq"},
	} {
		terminal := termtest.New(t, 80, 24)
		c := clientOf("ann", "daily minesweeper", terminal, terminal)
		c.Terminal = terminal
		ended := make(chan error, 1)
		go func() { ended <- a.Serve(t.Context(), c) }()
		terminal.WaitText(step.shown)
		terminal.Type(step.keys)
		if err := <-ended; err != nil {
			t.Fatal(err)
		}
	}
}

func TestARushFromACommandBeginsWithACountdown(t *testing.T) {
	t.Parallel()
	a, terminal := newArcade(t), termtest.New(t, 40, 20)
	c := clientOf("ann", "puzzle mastermind --rush", terminal, terminal)
	c.Terminal = terminal
	ended := make(chan error, 1)
	go func() { ended <- a.Serve(t.Context(), c) }()
	terminal.WaitText("The clock starts in")
	terminal.WaitText("Only one code fits")
	terminal.Type("q")
	terminal.WaitText("Daily puzzle")
	terminal.Type("q")
	expect.NoError(t, <-ended)
}
