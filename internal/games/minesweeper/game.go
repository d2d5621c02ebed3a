// Package minesweeper makes the rules of Minesweeper a [game.Game]: its words,
// dealing, narration, advice, scores and files.
package minesweeper

import (
	"fmt"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/commands"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/workbench"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// A level is a standard size.
type level struct {
	label    string
	settings rules.Settings
	// minBBBV is the least 3BV of a ranked board.
	minBBBV int
}

var levels = []level{
	{"Beginner", rules.Beginner(), 2},
	{"Intermediate", rules.Intermediate(), 30},
	{"Expert", rules.Expert(), 100},
}

// levelOf returns the standard level with these settings, or else makes one up.
func levelOf(settings rules.Settings) (l level, standard bool) {
	for _, l := range levels {
		if l.settings == settings {
			return l, true
		}
	}
	label := fmt.Sprintf("%dx%d, %s", settings.Width, settings.Height, count(settings.Mines, "mine"))
	return level{label: label, settings: settings}, false
}

// family implements [game.Game] and [game.Importer].
type family struct {
	pool *pool.Pool
}

// New returns Minesweeper, with its solver work done in pool.
func New(solvers *pool.Pool) game.Game { return family{solvers} }

func (f family) variant(settings rules.Settings, noGuess bool) variant {
	return variant{pool: f.pool, settings: settings, noGuess: noGuess}
}

func (family) Commands() workbench.Commands { return commands.New() }

func (family) About() game.About {
	return game.About{
		Name:    "minesweeper",
		Title:   "Minesweeper",
		Tagline: "Clear the field and miss the mines",
		Usage:   "[SIZE] [--no-guess]",
		Options: []game.Term{
			{Text: "SIZE", Meaning: "beginner (the default), intermediate, expert or WIDTHxHEIGHTxMINES"},
			{Text: optionNoGuess, Meaning: "a board that logic alone clears, as in races"},
			{Text: optionGuess, Meaning: "any board, even in a race"},
			{Text: optionBoard + " CODE", Meaning: "a board from a file, with the code that import prints"},
			{Text: optionStart + " X,Y", Meaning: "the cell of that board to open first"},
		},
		Rules: []string{
			"Open every cell that holds no mine. An open cell shows how many of the eight cells around it hold one, and a cell with none opens its neighbours too. The first cell that you open is safe.",
			"Flag a cell to note a mine there. A flagged cell cannot be opened, and flags alone never win. The counter shows mines minus flags.",
			"Opening a number that has as many flags around it opens its other neighbours. This is a chord, and with a wrong flag it loses the game.",
			"The timer runs from the first open. 3BV is the fewest opens that clear a board without chords, and efficiency is 3BV divided by your clicks.",
		},
		Coach:     "odds",
		Ranking:   game.BestTime,
		RaceWords: []string{optionNoGuess},
	}
}

func (f family) Levels() []game.Variant {
	var variants []game.Variant
	for _, noGuess := range []bool{false, true} {
		for _, l := range levels {
			variants = append(variants, f.variant(l.settings, noGuess))
		}
	}
	return variants
}

func (f family) Daily() (game.Variant, bool) { return f.variant(rules.Intermediate(), true), true }

// The fields of the settings form, in order.
const (
	widthField = iota
	heightField
	minesField
	noGuessField
	fieldCount
)

func (family) Form(from game.Variant) game.Form {
	v, ok := from.(variant)
	if !ok {
		v.settings = rules.Beginner()
	}
	form := game.Form{Fields: []game.Field{
		widthField:   {Label: "Width", Min: 1, Max: rules.MaxSide, Value: v.settings.Width},
		heightField:  {Label: "Height", Min: 1, Max: rules.MaxSide, Value: v.settings.Height},
		minesField:   {Label: "Mines", Min: 1, Max: rules.MaxSide*rules.MaxSide - 1, Value: v.settings.Mines},
		noGuessField: {Label: "No guessing", Max: 1},
	}}
	if v.noGuess {
		form.Fields[noGuessField].Value = 1
	}
	for _, l := range levels {
		form.Presets = append(form.Presets, game.Preset{Label: l.label, Values: []int{l.settings.Width, l.settings.Height, l.settings.Mines}})
	}
	return form
}

func (f family) Fill(fields []game.Field) (game.Variant, error) {
	if len(fields) != fieldCount {
		return nil, fmt.Errorf("the form has %d fields, not %d", fieldCount, len(fields))
	}
	settings := rules.Settings{Width: fields[widthField].Value, Height: fields[heightField].Value, Mines: fields[minesField].Value}
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	return f.variant(settings, fields[noGuessField].Value != 0), nil
}
