package option_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/arcade/internal/option"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/text"
)

var (
	title    = option.Text("--title", "TEXT", text.Raw("a name"))
	rounds   = option.Number("--rounds", 1, 20, text.Raw("how many"))
	unlisted = option.Switch("--unlisted", text.Raw("hides it"))
	color    = option.Choice("--color", []string{"red", "green", "blue"}, text.Raw("which"))
	penalty  = option.Duration("--penalty", text.Raw("how long")).Implying("10s", func(word string) bool { return word[0] <= '9' && word[0] >= '0' })
	all      = option.Set{title, rounds, unlisted, color, penalty}
)

func TestWhatPeopleType(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"":                                   "[]  3 false  0s",
		"a --ROUNDS=5 b --Colour RED":        "[a b]  5 false red 0s",
		"--rounds 5 --rounds 6":              "[]  6 false  0s",
		"--penalty a":                        "[a]  3 false  10s",
		"--penalty 2d a":                     "[a]  3 false  48h0m0s",
		"-5 -h -- - -test.v --unlisted":      "[-5 -h -- - -test.v]  3 true  0s",
		"--title=Class 7b -- a-z --rounds 5": "[] Class 7b -- a-z 5 false  0s",
		"--title 'Tis the season --rounds 5 --unlisted": "[] 'Tis the season 5 true  0s",
		"--title 'Tis --unlisted Joneses'":              "[Joneses'] 'Tis 3 true  0s",
		`--title "A --big cup" a`:                       "[a] A --big cup 3 false  0s",
		`--title 'Cup' a`:                               "[a] Cup 3 false  0s",
		`--title The "Big" Cup`:                         `[] The "Big" Cup 3 false  0s`,
		"--title Cup -rounds 5":                         "[-rounds 5] Cup 3 false  0s",
		"--title Cup —unlisted":                         "[—unlisted] Cup 3 false  0s",
	} {
		line := expect.Must(all.Parse(strings.Fields(typed), ""))
		got := fmt.Sprintln(line.Words, title.In(line), rounds.Or(line, 3), unlisted.In(line), color.In(line), penalty.In(line))
		expect.Equal(t, got, want+"\n")
	}
}

func TestRefusalsNameWhatIsAllowed(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"--rounds":               "--rounds takes a number from 1 to 20",
		"--rounds 21":            `--rounds takes a number from 1 to 20, not "21"`,
		"--rounds --unlisted":    "--rounds takes a number from 1 to 20",
		"--color pink":           "--color takes red, green or blue",
		"--unlisted=no":          "--unlisted takes no value",
		"--title --unlisted":     "use --title TEXT",
		`--title ""`:             "use --title TEXT",
		"--penalty=-1s":          "a time such as",
		"--help":                 `unknown option "--help"`,
		"--title 'Tis --ronds 5": `unknown option "--ronds": use new [--title TEXT] [--rounds N] [--unlisted] [--color red|green|blue] [--penalty [TIME]]`,
	} {
		_, err := all.Parse(strings.Fields(typed), all.Usage("new"))
		expect.Error(t, err, want)
	}
}

func FuzzNoSwitchIsLost(f *testing.F) {
	f.Add("--title 'Tis the season --rounds 5")
	f.Add(`--title=" --penalty -- -h`)
	f.Fuzz(func(t *testing.T, typed string) {
		line, err := all.Parse(strings.Fields(typed+` --unlisted x'`), "")
		if err == nil && !unlisted.In(line) {
			t.Errorf("%q gives %v, %v", typed, line, err)
		}
	})
}
