package command_test

import (
	"context"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
)

func TestABadCommandGetsOneLineWithWhatIsAllowed(t *testing.T) {
	a := newArcade(t)
	for line, want := range map[string]string{
		"tetris":                              "minesweeper, mastermind",
		"\x1b[2J":                             "unknown command",
		"keys remove \xff":                    "not valid text",
		"admin uninvite a\x00":                "not valid text",
		"minesweeper 101x5x5":                 "from 1 to 100",
		"minesweeper 3x3x9":                   "from 1 to 8",
		"minesweeper huge":                    "beginner, intermediate, expert",
		"mastermind --holes 7":                "from 3 to 6",
		"daily":                               "minesweeper or mastermind",
		"daily mastermind now":                "use daily GAME",
		"host minesweeper --mode duel":        "coop race",
		"host mastermind --reverse":           "one player only",
		"join":                                "use join CODE",
		"join --rejoin":                       "use --rejoin SECRET",
		"watch \x00\xff":                      "not valid text",
		"watch \x01":                          "there is no room",
		"replay nothing":                      "no replay",
		"scores minesweeper 9x9x11":           "beginner, ",
		"scores --period year":                "today, yesterday, week, month or all",
		"scores --rows 0":                     "from 1 to 100",
		"keys drop":                           "use keys [remove FINGERPRINT]",
		"import":                              "empty",
		"help me":                             "use help",
		"admin players":                       "not an admin",
		"exec sh -c 'eval \"$(echo ls)\"'":    "use plain ssh",
		"sh -c 'unalias command;\n echo $0 '": "use plain ssh",
	} {
		out, err := a.try("ann", line, "")
		if err == nil || out != "" || !strings.Contains(err.Error(), want) || strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Errorf("%q printed %q and got %q, want one line with %q", line, out, err, want)
		}
	}
}

func TestCommandsIgnoreCaseAndSpaces(t *testing.T) {
	a := newArcade(t)
	for line, want := range map[string]string{
		"  MineSweeper\tEXPERT  --No-Guess --JSON\r\n":      "expert --no-guess",
		"--json MASTERMIND --Holes=5":                       "--holes 5",
		"HOST minesweeper --Mode=RACE intermediate --json":  "intermediate --no-guess",
		"host minesweeper --mode race --guess --json":       "beginner",
		"host minesweeper 9X9X10 --json --mode Co-op":       "9x9x10",
		"host mastermind --mode duel --unlisted --json\r\n": "",
	} {
		if got := decode[state](t, a.run("", line)).Settings; got != want {
			t.Errorf("%q plays %q, want %q", line, got, want)
		}
	}
}

func TestHelpExplainsEveryCommandWithinEightyColumns(t *testing.T) {
	a := newArcade(t)
	_, err := a.try("", "nonsense", "")
	_, listed, _ := strings.Cut(err.Error(), "one of ")
	for word := range strings.SplitSeq(listed, ", ") {
		expect.Contains(t, a.run("", "help"), "\n  "+word+" ")
		expect.Contains(t, a.run("", "help "+word), word)
	}
	expect.Contains(t, a.run("", ""), "ssh -t")
	expect.Contains(t, a.run("", "minesweeper --help"), "chord", "open X Y")
	for line := range strings.Lines(a.run("", "help") + a.run("", "help lines") + a.run("", "help mastermind") + a.run("root", "admin")) {
		if len(line) > 80 {
			t.Errorf("too wide: %q", line)
		}
	}
}

// finishMastermind plays a game to its end, won or lost, and
// returns the game's last state.
func (a arcade) finishMastermind(name string) state {
	s := a.script(name, "mastermind")
	for s.Status != "won" && s.Status != "lost" {
		s.do("guess 1234")
	}
	return s.state
}

func TestReportsInTextAndJSON(t *testing.T) {
	a := newArcade(t)
	id := a.finishMastermind("ann").ID
	code := a.script("bob", "host mastermind").Room
	a.run("root", "admin ban 198.51.100.7 --for 2d no reason")
	for line, wants := range map[string][]string{
		"scores":                     {"ann", id, "bots"},
		"scores mastermind standard": {"today", "week", "all"},
		"who":                        {"bob", code, "coop"},
		"replay " + id:               {"ann", "guess 1234"},
		"admin players":              {"SHA256:bob"},
		"admin sessions":             {"bob", "::1", code},
		"admin bans":                 {"198.51.100.7/32", "no reason"},
		"admin invite --for 1h":      {"ssh invite@192.0.2.1 "},
		"keys":                       {"SHA256:root"},
		"link":                       {"ssh 192.0.2.1 link "},
		"name":                       {"root"},
		"help":                       {"watch CODE"},
	} {
		expect.Contains(t, a.run("root", line), wants...)
		report := a.run("root", line+" --json")
		expect.Contains(t, report, wants...)
		decode[map[string]any](t, report)
	}
	expect.Contains(t, a.run("ann", "scores"), "ann (you)")
	expect.Contains(t, a.run("ann", "stats mastermind"), "Mastermind: 1 played")
	expect.Contains(t, a.run("ann", "stats --json"), `"game":"mastermind","games":1`)
	expect.Contains(t, a.run("ann", "history"), "replay "+id)
	expect.Contains(t, a.run("", "stats"), "ssh-keygen")
}

func TestAMistypedOptionMakesNoBan(t *testing.T) {
	a := newArcade(t)
	a.run("ann", "name")
	for _, line := range []string{"admin ban ann --fro 2h", "admin ban ann --for", "admin ban ann --for soon", "admin ban ann --for -1h", "admin ban"} {
		if _, err := a.try("root", line, ""); err == nil {
			t.Errorf("%q was accepted", line)
		}
	}
	a.run("ann", "name")
}

func TestAnInviteeCanOnlyRedeem(t *testing.T) {
	a := newArcade(t)
	code := decode[struct{ Code string }](t, a.run("root", "admin invite --json")).Code
	for _, line := range []string{"", "minesweeper", "who", "help", "admin players"} {
		if out, err := a.try("invite", line, ""); err == nil || out != "" {
			t.Errorf("%q printed %q", line, out)
		}
	}
	expect.Contains(t, a.run("invite", code), "ssh 192.0.2.1")
	expect.Contains(t, a.run("root", "admin invited"), "SHA256:invite")
	a.run("root", "admin uninvite invite")
}

func TestTheExportHoldsNoLiveSecret(t *testing.T) {
	a := newArcade(t)
	finished := a.finishMastermind("ann")
	a.run("ann", "minesweeper expert", "open 9 9")
	a.run("ann", "daily minesweeper", "resign")
	a.run("ann", "daily mastermind", "resign")
	export := a.run("ann", "export")
	expect.Contains(t, export, `"name":"ann"`, finished.ID, `"deal":"`+finished.Secret, `"level":"daily"`, "Minesweeper, Expert")
	if games := decode[struct{ Games []struct{ ID string } }](t, export).Games; len(games) < 2 {
		t.Errorf("got the games %v", games)
	}
	if deals := strings.Count(export, `"deal"`); deals != 1 || strings.Contains(export, `"board"`) {
		t.Errorf("the export has %d deals, or a board:\n%s", deals, export)
	}
}

func TestABoardGoesInAndComesOutAgain(t *testing.T) {
	a := newArcade(t)
	expect.Contains(t, a.run("", "import", tinyBoard), "ssh -t 192.0.2.1 minesweeper --board ")
	states := a.states("ann", a.tiny(), "open 4 1", "open 1 3")
	end := states[len(states)-1]
	if end.Status != "won" || end.Result.Figures["bbbv"] != 2 {
		t.Fatalf("got %+v", end)
	}
	if got, want := a.run("", "export "+end.ID+" MBF"), "\x04\x03\x00\x02\x00\x00\x03\x02"; got != want {
		t.Errorf("the MBF is %q, want %q", got, want)
	}
	rawvf := a.run("", "export "+end.ID)
	expect.Contains(t, rawvf, "Width: 4", "*000", "lr 1 3")
	expect.Contains(t, a.run("", "import", rawvf), a.tiny())
	expect.Contains(t, a.run("ann", "scores"), "no scores")
}

func TestUnderAPTYTextHasCRLFAndJSONIsEchoed(t *testing.T) {
	a := newArcade(t)
	for line, typed := range map[string]string{"who": "", "mastermind --json": "gx\x7fuess 1122\r\nshow\r\x03"} {
		terminal := termtest.New(t, 300, 24)
		terminal.Type(typed)
		c := clientOf("ann", line, terminal, terminal)
		c.Terminal = terminal
		if err := a.Serve(t.Context(), c); err != nil {
			t.Fatal(err)
		}
		if raw := string(terminal.Raw()); regexp.MustCompile(`[^\r]\n`).MatchString(raw) {
			t.Errorf("a bare line feed in %q", raw)
		} else if typed != "" && (strings.Count(raw, `"code":"1122"`) != 2 || !terminal.Has("guess 1122")) {
			t.Errorf("got %q", raw)
		}
	}
}

func TestASessionEndsWithItsContextWhileItWaitsForInput(t *testing.T) {
	a, stopped := newArcade(t), errors.New("stopped")
	for _, line := range []string{"import", "minesweeper"} {
		ctx, cancel := context.WithCancelCause(t.Context())
		input, in := io.Pipe()
		go func() {
			_, _ = io.WriteString(in, "*.")
			cancel(stopped)
		}()
		if err := a.Serve(ctx, clientOf("", line, input, io.Discard)); !errors.Is(err, stopped) {
			t.Errorf("%s ended with %v", line, err)
		}
		in.Close()
	}
}

func FuzzCommand(f *testing.F) {
	for _, seed := range []string{"minesweeper 9x9x10", "scores mastermind --rows=3", "admin ban ::/0 --for 1d x", "host mastermind --mode duel", "name \u202e", "join a b c d"} {
		f.Add(seed)
	}
	a := newArcade(f)
	f.Fuzz(func(t *testing.T, line string) {
		out, err := arcade{a.Arcade, t}.try("root", line, "")
		if err != nil {
			out += err.Error()
		}
		if out == "" || strings.ContainsFunc(out, func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Cf) }) {
			t.Fatalf("%q got %q", line, out)
		}
	})
}
