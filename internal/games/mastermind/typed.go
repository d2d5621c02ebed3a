package mastermind

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

// Expand takes colours by name, and a row without "guess" before it.
func (b breaker) Expand(_ engine.View, words []string) ([]string, error) {
	if words[0] == "guess" {
		words = words[1:]
	} else if !isDigits(words[0]) && colorNamed(words[0]) == 0 {
		return words, nil
	}
	pegs, named := withDigits(words)
	for i, peg := range pegs {
		if named && (!isDigits(peg) || colorNamed(words[i]) > b.Colors) {
			return nil, text.Errorf("%.20q is no colour of this game: use %s", words[i], b.palette())
		}
	}
	return append([]string{"guess"}, pegs...), nil
}

// Expand takes the two numbers without "answer" before them, or the player's
// code in their place.
func (k keeper) Expand(view engine.View, words []string) ([]string, error) {
	switch {
	case isDigits(words[0]):
		return append([]string{"answer"}, words...), nil
	case words[0] == "code":
		return k.answerFrom(viewOf(view), words[1:])
	}
	return words, nil
}

// answerFrom returns the answer that a code gives, if it fits the earlier ones.
// Only the answer is played, so the computer does not learn the code.
func (k keeper) answerFrom(view mastermind.View, words []string) ([]string, error) {
	pegs, _ := withDigits(words)
	code := mastermind.Code(strings.Join(pegs, ""))
	start, _ := k.Settings.Start() // they are valid
	if _, err := start.Deal(engine.Secret(code)); err != nil {
		return nil, err
	}
	for i, row := range view.Rows() {
		if due := mastermind.Score(code, row.Guess); due != row.Feedback {
			return nil, text.Errorf("by your code, row %d gets %s: undo to correct it", i+1, pins(due))
		}
	}
	question, _ := view.Question()
	if question == "" {
		return nil, engine.ErrEnded
	}
	return strings.Fields(mastermind.Answer(mastermind.Score(code, question)).String()), nil
}

func (breaker) ReadSecret(line string) engine.Secret {
	pegs, _ := withDigits(game.Words(line))
	return engine.Secret(strings.TrimPrefix(strings.Join(pegs, ""), "guess"))
}

// withDigits replaces the names of colours, and reports whether there were any.
func withDigits(words []string) (pegs []string, named bool) {
	pegs = slices.Clone(words)
	for i, word := range words {
		if color := colorNamed(word); color > 0 {
			pegs[i], named = strconv.Itoa(color), true
		}
	}
	return pegs, named
}

// colorNamed returns 0 for a word that names no colour. It takes every language,
// so that a line means the same whoever sends it.
func colorNamed(word string) int { return colorsByName()[word] }

var colorsByName = sync.OnceValue(func() map[string]int {
	colors := map[string]int{}
	for _, l := range slices.Backward(text.Languages()) { // English has the last word
		for i, name := range colorNames {
			colors[strings.ToLower(l.Say(name))] = i + 1
			colors[strings.ToLower(l.InASCII().Say(name))] = i + 1
		}
	}
	return colors
})

func isDigits(word string) bool { return strings.Trim(word, "0123456789") == "" }

func (variant) Parts() []game.Term {
	return []game.Term{{Text: "show row N", Meaning: text.New("one guess and its pins")}}
}

func (variant) DescribePart(view engine.View, words []string) ([]text.Message, error) {
	if len(words) != 2 || words[0] != "row" {
		return nil, nil
	}
	rows := viewOf(view).Rows()
	n, _ := strconv.Atoi(words[1]) // what is no number is out of range
	switch {
	case len(rows) == 0:
		return nil, text.Errorf("no row has been played yet")
	case n < 1 || n > len(rows):
		return nil, text.Errorf("show row takes a row from 1 to %d", len(rows))
	}
	return []text.Message{rowText(n-1, rows[n-1])}, nil
}
