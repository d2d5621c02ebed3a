// Package mastermind fits Mastermind into the arcade: its flags, words, hints
// and scores. The player breaks a code, or with --reverse keeps one for the
// computer to break.
package mastermind

import (
	"fmt"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/commands"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/workbench"
	"example.com/arcade/pkg/engine/mastermind"
)

// New returns the game, whose solver runs in pool.
func New(solvers *pool.Pool) game.Game { return family{solvers} }

// family implements game.Game.
type family struct {
	pool *pool.Pool
}

func (family) Commands() workbench.Commands { return commands.New() }

func (family) About() game.About {
	standard := mastermind.Standard()
	number := func(what string, least, most, usual int) string {
		return fmt.Sprintf("%s, from %d to %d; %d by default", what, least, most, usual)
	}
	return game.About{
		Name:    "mastermind",
		Title:   "Mastermind",
		Tagline: "Break the secret code of colours",
		Usage:   usage,
		Options: []game.Term{
			{Text: "--holes N", Meaning: number("pegs in a row", mastermind.MinHoles, mastermind.MaxHoles, standard.Holes)},
			{Text: "--colors N", Meaning: number("colours", mastermind.MinColors, mastermind.MaxColors, standard.Colors)},
			{Text: "--guesses N", Meaning: number("rows", mastermind.MinGuesses, mastermind.MaxGuesses, standard.Guesses)},
			{Text: "--distinct", Meaning: "the secret repeats no colour"},
			{Text: "--reverse", Meaning: "you keep a code, and the computer breaks it"},
		},
		Rules: []string{
			"Find the secret row of pegs before the guesses run out. The standard game has 4 pegs, 6 colours and 7 guesses. " +
				"The secret may repeat colours unless they are set to be distinct. A guess may always repeat.",
			"Each guess gets a black pin for every right colour in its right place, then a white pin for every right colour elsewhere. " +
				"Each peg counts once, and the order of the pins says nothing about places: the secret 1234 gives the guess 1122 one black and one white.",
			"With roles reversed you think of a code and give the pins. An answer that no code fits is refused, and undo takes back an earlier one.",
		},
		Coach:      "coach",
		Ranking:    game.AverageGuesses,
		SecretMove: "guess",
	}
}

func (f family) Levels() []game.Variant { return []game.Variant{f.standard()} }

// Daily gives each player a code of their own, since four digits are too easily
// passed on.
func (f family) Daily() (game.Variant, bool) { return f.standard(), false }

func (f family) standard() game.Variant {
	return breaker{board{options{Settings: mastermind.Standard()}, f.pool}}
}

func (f family) variant(o options) (game.Variant, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	if o.reverse {
		return keeper{board{o, f.pool}}, nil
	}
	return breaker{board{o, f.pool}}, nil
}
