// Package minesweeper makes the rules of Minesweeper a [game.Game]: its words,
// dealing, narration, advice, scores and files.
package minesweeper

import (
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/commands"
	"example.com/arcade/internal/games/minesweeper/lessons"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/workbench"
	rules "example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
	"example.com/arcade/pkg/screen/minefield"
)

// A level is a standard size.
type level struct {
	label    text.Message
	settings rules.Settings
	// minBBBV is the least 3BV of a ranked board.
	minBBBV int
}

var levels = []level{
	{text.New("Beginner"), rules.Beginner(), 2},
	{text.New("Intermediate"), rules.Intermediate(), 30},
	{text.New("Expert"), rules.Expert(), 100},
	{text.New("Beginner 9x9"), rules.Settings{Width: 9, Height: 9, Mines: 10}, 2}, // as on minesweeper.online
}

// levelOf returns the standard level with these settings, or else makes one up.
func levelOf(settings rules.Settings) (l level, standard bool) {
	for _, l := range levels {
		if l.settings == settings {
			return l, true
		}
	}
	label := text.New("%dx%d, %s", settings.Width, settings.Height, mineCount(settings.Mines))
	return level{label: label, settings: settings}, false
}

var _ interface {
	game.Configurable
	game.Daily
	game.Importer
	game.Racer
	workbench.Provider
} = definition{}

// definition is the [game.Game].
type definition struct {
	pool *pool.Pool
}

// New returns Minesweeper, with its solver work done in pool.
func New(solvers *pool.Pool) game.Game { return definition{solvers} }

func (f definition) variant(settings rules.Settings, s style) variant {
	return variant{style: s, pool: f.pool, settings: settings}
}

// styled is variant for settings and a style that a player chose.
func (f definition) styled(settings rules.Settings, s style) (game.Variant, error) {
	s, err := s.on(settings)
	if err != nil {
		return nil, err
	}
	return f.variant(settings, s), nil
}

func (definition) About() game.About {
	return game.About{
		Name:    "minesweeper",
		Title:   text.Raw("Minesweeper"),
		Tagline: text.New("Clear the field and miss the mines"),
		Words:   []game.Term{{Text: "SIZE", Meaning: text.New("beginner (the default), intermediate, expert or WIDTHxHEIGHTxMINES")}},
		Options: option.Set{noGuessOption, guessOption, gradeOption, openingOption, boardOption, startOption},
		Rules: []text.Message{
			text.New("Open every cell that holds no mine. An open cell shows how many of the eight cells around it hold one, and a cell with none opens its neighbours too. The first cell that you open is safe."),
			text.New("Flag a cell to note a mine there. A flagged cell cannot be opened, and flags alone never win. The counter shows mines minus flags."),
			text.New("Opening a number that has as many flags around it opens its other neighbours. This is a chord, and with a wrong flag it loses the game."),
			text.New("The timer runs from the first open. 3BV is the fewest opens that clear a board without chords, and efficiency is 3BV divided by your clicks."),
		},
		Mouse:   text.New("Left-click opens, right-click flags."),
		Ranking: game.BestTime, Measures: measures,
	}
}

func (f definition) Levels() []game.Variant {
	var variants []game.Variant
	for _, noGuess := range []bool{false, true} {
		for _, l := range levels {
			variants = append(variants, f.variant(l.settings, style{noGuess: noGuess}))
		}
	}
	return variants
}

func (f definition) Commands() workbench.Commands { return commands.New(f.reviewReplay) }

func (definition) NewBoard() screen.Board { return minefield.New() }

func (f definition) Daily() (game.Variant, bool) {
	return f.variant(rules.Intermediate(), style{noGuess: true}), true
}

var _ game.Teacher = definition{}

func (f definition) Course() game.Course {
	course := lessons.Course(f.pool, func(settings rules.Settings) game.Variant { return f.variant(settings, style{}) })
	course.Easy = f.variant(rules.Beginner(), style{noGuess: true, grade: solver.Easy})
	return course
}
