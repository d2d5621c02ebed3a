package command_test

import (
	"strings"
	"testing"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/internal/text"
)

var german = expect.Must(text.ParseLanguage("de"))

func TestTextChangesItsLanguageOnlyByFlagOrSetting(t *testing.T) {
	a := newArcade(t)
	a.DefaultLanguage = german
	expect.Equal(t, a.run("ann", "name"), "You are ann.\n")
	expect.Equal(t, a.run("ann", "--LANG=de name"), "Du bist ann.\n")
	expect.Contains(t, a.run("ann", "language"), "set to auto", "auto, "+strings.Join(text.Codes(), ", "))
	expect.Contains(t, a.run("ann", "language DE"), "steht auf de")
	expect.Equal(t, a.run("ann", "name"), "Du bist ann.\n")
	expect.Equal(t, a.run("ann", "name --lang en"), "You are ann.\n")
	expect.Equal(t, a.run("bob", "name"), "You are bob.\n")
	expect.Error(t, expect.ErrOf(a.try("ann", "dance", "")), "unbekannter Befehl")
	expect.Error(t, expect.ErrOf(a.try("ann", "minesweeper 0x1x1", "")), "die Breite muss")
	expect.Contains(t, a.run("ann", "language auto"), "set to auto")
}

func TestABadLanguageIsRefused(t *testing.T) {
	a := newArcade(t)
	for _, line := range []string{"name --lang xx", "minesweeper --lang", "language xx"} {
		expect.Error(t, expect.ErrOf(a.try("ann", line, "")), "use one of "+strings.Join(text.Codes(), ", "))
	}
	expect.Error(t, expect.ErrOf(a.try("", "language de", "")), "add --lang en|")
}

func TestJSONAndAdminReportsStayEnglish(t *testing.T) {
	a := newArcade(t)
	a.run("root", "language de")
	for _, line := range []string{"help", "help lines", "who", "scores"} {
		expect.Equal(t, a.run("root", line+" --json --lang de"), a.run("root", line+" --json --lang en"))
	}
	expect.Contains(t, a.states("root", "mastermind --lang de", "guess 1")[1].Error, "a row needs 4 pegs")
	expect.Error(t, expect.ErrOf(a.try("root", "join nowhere --json", "")), "there is no room")
	expect.Contains(t, a.run("root", "admin sessions --lang de"), "in the lobby")
	expect.Error(t, expect.ErrOf(a.try("root", "admin kick nobody", "")), "is connected")
}

func TestGermanColoursAreAcceptedInEveryLanguage(t *testing.T) {
	states := newArcade(t).states("", "mastermind --holes 6 --colors 9", "guess Rot GRÜN gruen türkis rosa blue", "lila braun gelb blau orange tuerkis")
	expect.Equal(t, states[1].Guesses[0].Code, "166894")
	expect.Equal(t, states[2].Guesses[1].Code, "753428")
}

func TestATerminalFollowsItsLocale(t *testing.T) {
	a := newArcade(t)
	a.DefaultLanguage = german
	a.run("eve", "language en")
	for _, c := range []struct{ name, line, locale, want string }{
		{"", "", "", "Tagesrätsel"},
		{"", "", "LANG=en_GB.UTF-8", "Daily puzzle"},
		{"", "--lang de", "LANG=C", "Tagesraetsel"},
		{"", "--lang en", "LANG=de_DE.UTF-8", "Daily puzzle"},
		{"eve", "", "LANG=de_DE.UTF-8", "Daily puzzle"},
		{"eve", "minesweeper --lang de", "", "Anfänger"},
		{"", "who", "LC_MESSAGES=de_DE.UTF-8", "Offene Räume"},
		{"", "who", "LANG=de_DE", "Offene Raeume"},
	} {
		terminal := termtest.New(t, 80, 24, "TERM=xterm", c.locale)
		session := clientOf(c.name, c.line, terminal, terminal)
		session.Terminal = terminal
		ended := make(chan error, 1)
		go func() { ended <- a.Serve(t.Context(), session) }()
		terminal.WaitText(c.want)
		terminal.Type(termtest.CtrlC)
		expect.NoError(t, <-ended)
	}
}

func TestARefusalAtTheDoorFollowsTheFlag(t *testing.T) {
	a, full := newArcade(t), client.ErrFull
	expect.Contains(t, a.Explain(nil, full), "the arcade is full")
	expect.Contains(t, a.Explain(clientOf("ann", "who --lang de", strings.NewReader(""), nil), full), "die Arcade ist voll")
}
