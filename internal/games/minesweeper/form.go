package minesweeper

import (
	"fmt"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/minesweeper"
)

// The fields of the settings form, in order.
const (
	widthField = iota
	heightField
	minesField
	noGuessField
	gradeField
	openingField
	fieldCount
)

// formGrades are the values of the grade field.
var formGrades = append([]solver.Grade{solver.Ungraded}, solver.Grades()...)

func (definition) Form(from game.Variant) game.Form {
	v, ok := from.(variant)
	if !ok {
		v.settings = rules.Beginner()
	}
	form := game.Form{Fields: []game.Field{
		widthField:   {Label: text.New("Width"), Min: 1, Max: rules.MaxSide, Value: v.settings.Width},
		heightField:  {Label: text.New("Height"), Min: 1, Max: rules.MaxSide, Value: v.settings.Height},
		minesField:   {Label: text.New("Mines"), Min: 1, Max: rules.MaxSide*rules.MaxSide - 1, Value: v.settings.Mines},
		noGuessField: game.SwitchField(text.New("No guessing"), text.New("Logic alone clears the board."), v.noGuess),
		gradeField: {
			Label: text.New("Grade"), Help: text.New("How hard the logic gets. Any grade means no guessing."),
			Max: len(formGrades) - 1, Value: slices.Index(formGrades, v.grade), Names: []text.Message{text.Sense("a grade", "none")},
		},
		openingField: game.SwitchField(text.New("Opening"), text.New("Your first click opens a whole area."), v.opening),
	}}
	for _, grade := range solver.Grades() {
		form.Fields[gradeField].Names = append(form.Fields[gradeField].Names, explain.Grade(grade))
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
	return f.styled(settings, style{fields[noGuessField].Value != 0, formGrades[fields[gradeField].Value], fields[openingField].Value != 0})
}
