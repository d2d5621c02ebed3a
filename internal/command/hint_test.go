package command_test

import (
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
)

// playing returns the command that plays a sheet.
func (a arcade) playing(sheet ...string) string {
	return decode[struct{ Command string }](a.tb, a.run("", "import --json", sheet...)).Command
}

func TestAHintHasAReasonAndGoesBackAStep(t *testing.T) {
	a := newArcade(t)
	corner := a.playing("start: 1,1", ".*..*", ".....")
	moves := []string{"open 1 2", "open 2 2", "hint", "hint", "hint", "open 2 1", "review"}
	lines := strings.Split(a.run("", corner+" --json", moves...), "\n")
	const first, earlier = "Cell 3,1 is safe. The 1 at 2,2 already has its mine, at 2,1.", "Cell 2,1 is a mine. The 1 at 1,1 touches no other covered cell."
	const reason = `"reason":{"pattern":"one number","numbers":["2,2"],"mines":["2,1"],"safe":["3,1","3,2"],"count":false}`
	for i, advice := range []string{first, first + " " + earlier, first} {
		expect.Contains(t, lines[3+i], `"hint":"open 3 1"`, `"advice":"`+advice+`"`, reason)
	}
	expect.Contains(t, lines[7], `"missed":"all mines"`)
	expect.Contains(t, a.run("", corner, moves...), first+" Type hint again for more.\nHint: open 3 1\n", earlier+"\nHint: open 3 1\n")
}

func TestAHintIsNearTheLastMove(t *testing.T) {
	a := newArcade(t)
	line := a.playing(".*.......*.")
	for last, want := range map[string]string{"flag 2 1": "open 4 1", "flag 10 1": "open 8 1"} {
		expect.Equal(t, a.states("", line, "open 1 1", "open 3 1", "open 9 1", "open 11 1", last, "hint")[6].Hint, want)
	}
}
