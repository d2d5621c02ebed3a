// Package mastermind fits Mastermind into the arcade: its flags, words, hints
// and scores. The player breaks a code, or with --reverse keeps one for the
// computer to break.
package mastermind

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/commands"
	"example.com/arcade/internal/games/mastermind/lessons"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/workbench"
	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
	"example.com/arcade/pkg/screen/pegboard"
)

// New returns the game, whose solver runs in pool.
func New(solvers *pool.Pool) game.Game { return definition{solvers} }

var _ interface {
	game.Configurable
	game.Daily
	workbench.Provider
} = definition{}

// definition is the [game.Game].
type definition struct {
	pool *pool.Pool
}

func (definition) About() game.About {
	return game.About{
		Name:    "mastermind",
		Title:   text.Raw("Mastermind"),
		Tagline: text.New("Break the secret code of colours"),
		Words:   []game.Term{{Text: "hard", Meaning: text.New("%d holes, %d colours and %d guesses, with a leaderboard of its own", hard.Holes, hard.Colors, hard.Guesses)}},
		Options: option.Set{holesOption, colorsOption, guessesOption, distinctOption, reverseOption},
		Rules: []text.Message{
			text.New("Find the secret row of pegs before the guesses run out. The standard game has 4 pegs, 6 colours and 7 guesses. The secret may repeat colours unless they are set to be distinct. A guess may always repeat."),
			text.New("Each guess gets a black pin for every right colour in its right place, then a white pin for every right colour elsewhere. Each peg counts once, and the order of the pins says nothing about places: the secret 1234 gives the guess 1122 one black and one white."),
			text.New("With roles reversed you think of a code and give the pins. An answer that no code fits is refused, and undo takes back an earlier one."),
		},
		Ranking: game.AverageGuesses,
	}
}

func (f definition) Levels() []game.Variant {
	return []game.Variant{f.standard(), breaker{variant{options{Settings: hard}, f.pool}}}
}

func (definition) Commands() workbench.Commands { return commands.New() }

func (definition) NewBoard() screen.Board { return pegboard.New() }

// Daily gives each player a code of their own, since four digits are too easily
// passed on.
func (f definition) Daily() (game.Variant, bool) { return f.standard(), false }

func (f definition) standard() game.Variant {
	return breaker{variant{options{Settings: mastermind.Standard()}, f.pool}}
}

func (f definition) variant(o options) (game.Variant, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	if o.reverse {
		return keeper{variant{o, f.pool}}, nil
	}
	return breaker{variant{o, f.pool}}, nil
}

var _ game.Teacher = definition{}

func (f definition) Course() game.Course {
	played := func(settings mastermind.Settings) game.Variant {
		return breaker{variant{options{Settings: settings}, f.pool}}
	}
	course := lessons.Course(f.pool, played)
	course.Easy = played(mastermind.Settings{Holes: 3, Colors: 4, Guesses: mastermind.Standard().Guesses})
	return course
}
