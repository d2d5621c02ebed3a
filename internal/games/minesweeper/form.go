package minesweeper

import (
	"fmt"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// The fields of the settings form, in order.
const (
	widthField = iota
	heightField
	minesField
	noGuessField
	fieldCount
)

func (definition) Form(from game.Variant) game.Form {
	v, ok := from.(variant)
	if !ok {
		v.settings = rules.Beginner()
	}
	form := game.Form{Fields: []game.Field{
		widthField:   {Label: text.New("Width"), Min: 1, Max: rules.MaxSide, Value: v.settings.Width},
		heightField:  {Label: text.New("Height"), Min: 1, Max: rules.MaxSide, Value: v.settings.Height},
		minesField:   {Label: text.New("Mines"), Min: 1, Max: rules.MaxSide*rules.MaxSide - 1, Value: v.settings.Mines},
		noGuessField: {Label: text.New("No guessing"), Max: 1},
	}}
	if v.noGuess {
		form.Fields[noGuessField].Value = 1
	}
	for _, l := range levels {
		form.Presets = append(form.Presets, game.Preset{Label: l.label, Values: []int{l.settings.Width, l.settings.Height, l.settings.Mines}})
	}
	return form
}

func (f definition) Fill(fields []game.Field) (game.Variant, error) {
	if len(fields) != fieldCount {
		return nil, fmt.Errorf("the form has %d fields, not %d", fieldCount, len(fields))
	}
	settings := rules.Settings{Width: fields[widthField].Value, Height: fields[heightField].Value, Mines: fields[minesField].Value}
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	return f.variant(settings, fields[noGuessField].Value != 0), nil
}
