// Package hilo is the smallest game that the arcade can run: find a number, being
// told "higher" or "lower". It has no optional part, and only tests list it.
// docs/architecture.md walks through it.
package hilo

import (
	"strconv"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

const standardTop, maxTop = 100, 1000

// New returns the game.
func New() game.Game { return definition{} }

type definition struct{}

func (definition) About() game.About {
	return game.About{
		Name:    "hilo",
		Title:   text.New("High-Low"),
		Tagline: text.New("Find the number by halves"),
		Words:   []game.Term{{Text: "TOP", Meaning: text.New("the greatest number, from 2 to %d; %d by default", maxTop, standardTop)}},
		Rules:   []text.Message{text.New("Find the number before the guesses run out. Each guess narrows the range.")},
		Ranking: game.AverageGuesses,
	}
}

func (definition) Parse(words []string) (game.Variant, error) {
	if len(words) == 0 {
		return variant{standardTop}, nil
	}
	top, err := strconv.Atoi(strings.Join(words, " "))
	if err != nil || top < 2 || top > maxTop {
		return nil, text.Errorf("hilo takes a number from 2 to %d", maxTop)
	}
	return variant{top}, nil
}

func (definition) Levels() []game.Variant { return []game.Variant{variant{standardTop}} }

func (definition) NewBoard() screen.Board { return &board{} }

func (v variant) Args() game.Args { return game.Args(strconv.Itoa(v.top)) }

func (v variant) Label() text.Message { return text.New("1 to %d", v.top) }

func (variant) Moves() []game.Term {
	return []game.Term{{Text: "guess N", Meaning: text.New("try a number")}}
}

func (variant) Show(seen engine.View) []text.Message {
	v := seen.(view)
	if v.Number != 0 {
		return []text.Message{text.New("The number was %d.", v.Number)}
	}
	return []text.Message{text.New("The number is from %d to %d. Guesses left: %d.", v.Low, v.High, v.allowed-v.used)}
}

func (variant) Tell(before engine.View, _ engine.Move, after engine.View) []text.Message {
	switch {
	case after.Status() == engine.Won:
		return []text.Message{text.New("That is it.")}
	case after.Status() == engine.Lost:
		return []text.Message{text.New("That was the last guess.")}
	case after.(view).Low > before.(view).Low:
		return []text.Message{text.New("Higher.")}
	}
	return []text.Message{text.New("Lower.")}
}

func (variant) Fields(seen engine.View) game.Fields { return seen }

// Outcome scores a loss as one guess more than is allowed.
func (variant) Outcome(record game.Record) game.Outcome {
	used, allowed := record.Final.Progress()
	score := allowed + 1
	if record.Final.Status() == engine.Won {
		score = used
	}
	guesses := game.Fact{Key: "guesses", Value: float64(used), Label: text.New("Guesses"), Text: text.New("%d of %d", used, allowed)}
	return game.Outcome{Score: int64(score), Facts: []game.Fact{guesses}}
}
