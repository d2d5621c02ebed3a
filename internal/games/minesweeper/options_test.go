package minesweeper_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/game"
)

func TestWordsHaveOneSpelling(t *testing.T) {
	for _, c := range []struct{ words, args, label string }{
		{"", "beginner", "Beginner"},
		{"--no-guess", "beginner --no-guess", "Beginner, no guessing"},
		{"--No-Guess EXPERT", "expert --no-guess", "Expert, no guessing"},
		{"30 x 16 x 99", "expert", "Expert"},
		{"30x16/99 --no-guess", "expert --no-guess", "Expert, no guessing"},
		{"30,16,99", "expert", "Expert"},
		{"9, 9, 10", "9x9x10", "Beginner 9x9"},
		{"16X16x40", "intermediate", "Intermediate"},
		{"--no-guess 9x9x10 --guess", "9x9x10", "Beginner 9x9"},
		{"--guess 2x1x1 --no-guess", "2x1x1 --no-guess", "2x1, 1 mine, no guessing"},
		{"--Grade=EVIL --no-guess expert", "expert --grade evil", "Expert, graded evil"},
		{"--opening", "beginner --opening", "Beginner, with an opening"},
		{"--opening --no-guess", "beginner --no-guess", "Beginner, no guessing"},
		{"--board 3x2x2-qq", "--board 3x2x2-qq", "3x2, 2 mines, imported"},
		{"--START=3,1 --board=3X2X2-QQ", "--board 3x2x2-qq --start 3,1", "3x2, 2 mines, imported"},
	} {
		v := parse(t, c.words)
		if string(v.Args()) != c.args || v.Label().String() != c.label || game.Solitary(v) != strings.HasPrefix(c.args, "--board") {
			t.Errorf("%q is %q, %q, solitary %t; want %q, %q", c.words, v.Args(), v.Label().String(), game.Solitary(v), c.args, c.label)
		}
	}
}

func TestBadWordsSayWhatIsAllowed(t *testing.T) {
	for words, want := range map[string]string{
		"huge":                          "beginner, intermediate, expert or WIDTHxHEIGHTxMINES",
		"101x5x5":                       "from 1 to 100",
		"3x3x9":                         "from 1 to 8",
		"expert beginner":               "give one size",
		"--fast":                        "[SIZE] [--no-guess] [--guess] [--grade easy|medium|hard|evil] [--opening]",
		"--no-guess=false":              "takes no value",
		"--grade":                       "takes easy, medium, hard or evil",
		"--grade expert":                "takes easy, medium, hard or evil",
		"--guess --grade easy":          "not both",
		"4x4x8 --opening":               "at most 7 mines",
		"--board 3x2x2-qq --grade easy": "takes only --start",
		"--board":                       "--board needs a value",
		"--start 1,1":                   "goes with --board",
		"--board 3x2x2-q":               "damaged or cut short",
		"--board 3x2x2-qa":              "damaged or cut short",
		"--board 3x2x2":                 "damaged or cut short",
		"--board 3x2x2-qq expert":       "takes only --start",
		"--no-guess --board 3x2x2-qq":   "takes only --start",
		"--board 3x2x2-qq --start 1,1":  "holds a mine",
		"--board 3x2x2-qq --start 4,1":  "a column from 1 to 3",
	} {
		if _, err := newGame().Parse(strings.Fields(words)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", words, err, want)
		}
	}
}

func TestTheLargestBoardCodeFitsAnyCommandLine(t *testing.T) {
	rows := strings.Repeat(strings.Repeat("*.**.", 20)+"\n", 100)
	v, _, err := importFile(t, "start: 100,100\n"+rows)
	if err != nil {
		t.Fatal(err)
	}
	args := string(v.Args())
	if len(args) > 2100 || !regexp.MustCompile(`^--board [a-z0-9-]+ --start 100,100$`).MatchString(args) {
		t.Errorf("%d bytes: %s", len(args), args)
	}
	want, _ := game.DealerOf(v).Prepare(t.Context())
	if got, err := game.DealerOf(parse(t, strings.ToUpper(args))).Prepare(t.Context()); err != nil || got != want {
		t.Errorf("the code plays another board: %v", err)
	}
}

func TestLevelsAndDaily(t *testing.T) {
	var got []game.Args
	for _, v := range newGame().Levels() {
		got = append(got, v.Args())
	}
	want := []game.Args{"beginner", "intermediate", "expert", "9x9x10", "beginner --no-guess", "intermediate --no-guess", "expert --no-guess", "9x9x10 --no-guess"}
	if !slices.Equal(got, want) {
		t.Errorf("the levels are %q", got)
	}
	if daily, shared := newGame().(game.Daily).Daily(); daily.Args() != "intermediate --no-guess" || !shared {
		t.Errorf("the daily is %q, shared %t", daily.Args(), shared)
	}
}

func TestFillUndoesForm(t *testing.T) {
	g := newGame()
	for _, v := range append(g.Levels(), parse(t, "100x3x299"), parse(t, "expert --grade hard"), parse(t, "--opening")) {
		if got, err := game.Fill(g, game.FormOf(g, v).Fields); err != nil || got.Args() != v.Args() {
			t.Errorf("%s came back as %v: %v", v.Args(), got, err)
		}
	}
	form := game.FormOf(g, parse(t, "2x2x1"))
	form.Fields[2].Value = 4
	if _, err := game.Fill(g, form.Fields); err == nil || !strings.Contains(err.Error(), "from 1 to 3") {
		t.Errorf("four mines on four cells: got %v", err)
	}
	if expert := form.Presets[2]; expert.Label.String() != "Expert" || !slices.Equal(expert.Values, []int{30, 16, 99}) {
		t.Errorf("the third preset is %v", expert)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("Expert --no-guess")
	f.Add("--board=3x2x2-qq --start 3,1")
	f.Fuzz(func(t *testing.T, words string) {
		v, err := newGame().Parse(strings.Split(words, " "))
		if err != nil {
			return
		}
		newTable(t, v)
		if again := parse(t, string(v.Args())); again.Args() != v.Args() {
			t.Errorf("%q parses as %q", v.Args(), again.Args())
		}
	})
}
