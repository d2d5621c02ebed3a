package mastermind_test

import (
	"strings"
	"testing"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/test/expect"
)

func TestParseGivesOneSpelling(t *testing.T) {
	for _, tt := range []struct {
		words string
		args  game.Args
		label string
	}{
		{"", "", "Standard"},
		{"--holes 4 --colors=6 --guesses 7", "", "Standard"},
		{"--holes 5 --holes 4", "", "Standard"},
		{"HARD", "--holes 5 --colors 8 --guesses 10", "Hard"},
		{"--distinct hard --guesses 9", "--holes 5 --colors 8 --guesses 9 --distinct", "5 holes, 8 colours, 9 guesses, distinct"},
		{"--DISTINCT", "--distinct", "Standard, distinct"},
		{"--Guesses=1 --COLOURS 8 --holes=5", "--holes 5 --colors 8 --guesses 1", "5 holes, 8 colours, 1 guess"},
		{"--reverse --distinct --colors 4", "--colors 4 --distinct --reverse", "4 holes, 4 colours, 7 guesses, distinct, reversed"},
	} {
		variant := expect.Must(newGame().Parse(strings.Fields(tt.words)))
		expect.Equal(t, variant.Args(), tt.args)
		expect.Equal(t, variant.Label().String(), tt.label)
		expect.Equal(t, game.Solitary(variant), strings.Contains(tt.words, "reverse"))
	}
}

func TestParseNamesTheCauseAndWhatIsAllowed(t *testing.T) {
	for words, want := range map[string]string{
		"expert":                       `unknown option "expert": use mastermind [hard] [--holes N]`,
		"--holes":                      "--holes takes a number from 3 to 6",
		"--colours many":               `--colors takes a number from 2 to 9, not "many"`,
		"--holes --distinct":           "--holes takes a number from 3 to 6",
		"--holes=99999999999999999999": "from 3 to 6",
		"--guesses 16":                 `--guesses takes a number from 1 to 15, not "16"`,
		"--distinct=no":                "--distinct takes no value",
		"--distinct --colors 3":        "needs from 4 to 9 colors",
	} {
		_, err := newGame().Parse(strings.Fields(words))
		expect.Error(t, err, want)
	}
}

func TestTwoLevelsAreRankedAndTheStandardOneIsDaily(t *testing.T) {
	levels := newGame().Levels()
	daily, shared := newGame().(game.Daily).Daily()
	if len(levels) != 2 || levels[0].Args() != "" || levels[1].Label().String() != "Hard" || daily.Args() != "" || shared {
		t.Errorf("the levels are %v, and the daily is %v, shared %t", levels, daily, shared)
	}
}

func TestForm(t *testing.T) {
	g := newGame()
	for _, preset := range game.FormOf(g, g.Levels()[0]).Presets {
		fields := game.FormOf(g, g.Levels()[0]).Fields
		for i, value := range preset.Values {
			fields[i].Value = value
		}
		expect.Equal(t, expect.Must(game.Fill(g, fields)).Label().String() == "Standard", preset.Label.String() == "Standard")
		fields[0].Value = fields[0].Max + 1
		_, err := game.Fill(g, fields)
		expect.Error(t, err, "holes must be from 3 to 6")
	}
	_, err := game.Fill(g, nil)
	expect.Error(t, err, "5 fields")
}

func FuzzParse(f *testing.F) {
	for _, line := range []string{"", "--holes 6 --colours=9 --guesses 15 --distinct --reverse", "--holes=", "=", "\x1b[2J"} {
		f.Add(line)
	}
	g := newGame()
	f.Fuzz(func(t *testing.T, line string) {
		variant, err := g.Parse(strings.Split(line, " "))
		if err != nil {
			if len(err.Error()) > 600 || strings.ContainsAny(err.Error(), "\x1b\r\n") {
				t.Fatalf("the error is not one short line: %q", err)
			}
			return
		}
		expect.Must(variant.Start())
		expect.Equal(t, expect.Must(g.Parse(strings.Fields(string(variant.Args())))), variant)
		expect.Equal(t, expect.Must(game.Fill(g, game.FormOf(g, variant).Fields)), variant)
	})
}
