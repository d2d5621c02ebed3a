package command_test

import (
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
)

func TestATitleSwallowsNoOptionAndNoSetting(t *testing.T) {
	t.Parallel()
	type results struct {
		Title, Settings string
		Rounds          int
	}
	for typed, want := range map[string]results{
		"mastermind --title 'Tis the season --rounds 5 --unlisted": {"'Tis the season", "", 5},
		"mastermind --unlisted --title Ann's cup --holes 5":        {"Ann's cup", "--holes 5", 3},
		`mastermind --unlisted --title "Try hard"`:                 {"Try hard", "", 3},
		"minesweeper expert --unlisted --title Club expert":        {"Club expert", "expert --no-guess", 3},
	} {
		a := newArcade(t)
		code := a.tournament(typed)
		expect.Equal(t, decode[results](t, a.run("bob", "tournament results --json "+code)), want)
		expect.Contains(t, a.run("bob", "tournament list"), "no tournaments")

	}
	for typed, want := range map[string]string{
		"minesweeper --title Class 7b expert": `"expert" may be a setting or the end of the title`,
		"mastermind --title Cup -rounds 5":    `"-rounds"`,
		"mastermind --title Cup --ronds 5":    "the command itself takes [--rounds N]",
		"--title Cup mastermind":              "something is missing",
	} {
		expect.Error(t, expect.ErrOf(newArcade(t).try("ann", "tournament new "+typed, "")), want)
	}
}

func TestHelpIsMadeFromTheDeclarations(t *testing.T) {
	t.Parallel()
	a := newArcade(t)
	help := a.run("", "help")
	expect.Contains(t, help, "[hard]", "--grade", "--opening", "--lang en|de", "[--name NAME]", "[--with NAME]")
	for line := range strings.Lines(help) {
		if len(line) > 80 {
			t.Errorf("too wide: %q", line)
		}
	}
	for _, line := range []string{"help tournament new", "tournament help new", "tournament new mastermind --help"} {
		expect.Contains(t, a.run("", line), "--rounds N", "3 by default", "[--penalty [TIME|off]]")
	}
}

func TestStrayWordsAreRefused(t *testing.T) {
	t.Parallel()
	a := newArcade(t)
	for _, line := range []string{"who now", "history now", "keys now", "admin players now", "admin bans now", "tournament list now"} {
		expect.Error(t, expect.ErrOf(a.try("root", line, "")), `"now" does not fit here`)
	}
}
