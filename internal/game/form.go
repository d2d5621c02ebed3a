package game

import "example.com/arcade/internal/text"

// A Configurable is a [Game] whose settings can be chosen on a screen.
type Configurable interface {
	// Form returns the settings form, filled in from one of this game's variants.
	Form(from Variant) Form
	// Fill is the inverse of Form.
	Fill(fields []Field) (Variant, error)
}

// FormOf is [Configurable.Form] for any game. The form may be empty.
func FormOf(g Game, from Variant) Form {
	if c, ok := g.(Configurable); ok {
		return c.Form(from)
	}
	return Form{}
}

// Fill is the inverse of [FormOf].
func Fill(g Game, fields []Field) (Variant, error) {
	if c, ok := g.(Configurable); ok {
		return c.Fill(fields)
	}
	return g.Parse(nil)
}

// A Form describes a game's settings to a page that knows no game.
type Form struct {
	Presets []Preset
	Fields  []Field
}

// A Preset names the values of a form's first few fields.
type Preset struct {
	Label  text.Message
	Values []int
}

// A Field is a number within a range. With the range 0 to 1 it is a switch.
type Field struct {
	Label           text.Message
	Min, Max, Value int
	// Help says what it means, if the label does not.
	Help text.Message
	// Names, if set, makes it a choice, with a name for each value from 0.
	Names []text.Message
}

// SwitchField returns a field that is on or off.
func SwitchField(label, help text.Message, on bool) Field {
	if on {
		return Field{Label: label, Help: help, Max: 1, Value: 1}
	}
	return Field{Label: label, Help: help, Max: 1}
}
