package command_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/texttest"
)

// raw matches names, codes and ids, which are alike in every language.
var raw = regexp.MustCompile(`Minesweeper|Mastermind|\b(ann|bob|hi)\b|SHA256:\w+|ssh .*|\w+(-\w+)+|\b[a-z2-7]{10}\b|"[^"]*"`)

func TestNoWordOfTextBypassesTheCatalogue(t *testing.T) {
	a, pseudo := newArcade(t), texttest.Pseudo()
	// All that can be typed stays as it is. The help lists most of it.
	typed := strings.Fields("answer BLACK WHITE PEGS undo next")
	for _, topic := range []string{"help", "help lines", "help minesweeper", "help mastermind", "tournament help"} {
		for _, row := range decode[struct{ Commands []struct{ Usage string } }](t, a.run("ann", topic+" --json")).Commands {
			typed = append(typed, texttest.Bypassing(row.Usage, regexp.MustCompile(`--`))...)
		}
	}
	say := func(name, line string, input ...string) string {
		var out strings.Builder
		if err := a.ServeIn(t.Context(), clientOf(name, line, strings.NewReader(strings.Join(input, "\n")), &out), pseudo); err != nil {
			fmt.Fprintln(&out, err)
		}
		for said := range strings.Lines(out.String()) {
			words := slices.DeleteFunc(texttest.Bypassing(said, raw), func(word string) bool { return slices.Contains(typed, word) })
			if len(words) > 0 {
				t.Errorf("%s says %q in: %s", line, words, said)
			}
		}
		return out.String()
	}

	game := say("ann", a.tiny(), "show", "flag 1 1", "unflag 1 1", "open 2 1", "show 1 1", "show row 1", "open 9 9", "dance", "hint", "hint", "coach", "open 1 1", "review", "help", "retry", "quit")
	say("bob", "replay "+regexp.MustCompile(`\b[a-z2-7]{10}\b`).FindString(game))
	say("ann", "mastermind", "1122", "1122", "1", "red nothing", "coach 1122", "hint", "resign", "review")
	say("", "mastermind --reverse", "0 0", "4 4", "hint", "undo", "4 0")
	say("ann", "daily minesweeper", "resign")
	room := a.script("bob", "host minesweeper").Room
	say("ann", "who")
	say("", "join "+room, "say hi", "show", "lock", "ready")
	say("ann", "host mastermind --mode duel", "show", "code 1234", "change minesweeper --mode race", "show")
	say("ann", "puzzle minesweeper", "hint", "new", "help")
	say("ann", "import", tinyBoard)
	say("ann", "import", "*.x")
	event := regexp.MustCompile(`[a-z]+-[a-z]+-\d+`).FindString(say("ann", "tournament new minesweeper"))
	for _, line := range []string{
		"help", "help lines", "help minesweeper", "help mastermind", "tournament help", "tournament list", "join " + event, "tournament results " + event,
		"scores", "stats", "history", "keys", "link", "pass", "name", "language", "dance", "join nowhere", "minesweeper 0x0x0", "mastermind --holes 1",
	} {
		say("ann", line)
	}
}
