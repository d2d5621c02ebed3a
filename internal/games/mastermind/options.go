package mastermind

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/mastermind"
)

const usage = "[--holes N] [--colors N] [--guesses N] [--distinct] [--reverse]"

// hard is the second ranked level.
var hard = mastermind.Settings{Holes: 5, Colors: 8, Guesses: 10}

// options are what a player chooses, by flags or in the form.
type options struct {
	mastermind.Settings

	reverse bool
}

// A setting is one of the options. It is a number, or else a switch.
type setting struct {
	flag        string
	label       text.Message
	least, most int
	number      *int
	on          *bool
}

// settings lists the options in the order of [game.Args] and of the form.
func (o *options) settings() []setting {
	return []setting{
		{"--holes", text.New("Holes"), mastermind.MinHoles, mastermind.MaxHoles, &o.Holes, nil},
		{"--colors", text.New("Colours"), mastermind.MinColors, mastermind.MaxColors, &o.Colors, nil},
		{"--guesses", text.New("Guesses"), mastermind.MinGuesses, mastermind.MaxGuesses, &o.Guesses, nil},
		{"--distinct", text.New("Distinct colours"), 0, 1, nil, &o.Distinct},
		{"--reverse", text.New("Roles reversed"), 0, 1, nil, &o.reverse},
	}
}

func (s setting) value() int {
	switch {
	case s.number != nil:
		return *s.number
	case *s.on:
		return 1
	}
	return 0
}

func (s setting) set(value int) {
	if s.number != nil {
		*s.number = value
	} else {
		*s.on = value != 0
	}
}

func (o *options) find(flag string) (setting, bool) {
	if flag == "--colours" {
		flag = "--colors"
	}
	for _, s := range o.settings() {
		if s.flag == flag {
			return s, true
		}
	}
	return setting{}, false
}

// Parse lets a later flag override an earlier one.
func (f definition) Parse(words []string) (game.Variant, error) {
	o := options{Settings: mastermind.Standard()}
	for i := 0; i < len(words); i++ {
		flag, value, attached := strings.Cut(strings.ToLower(words[i]), "=")
		s, known := o.find(flag)
		switch {
		case flag == "hard" && !attached:
			o.Holes, o.Colors, o.Guesses = hard.Holes, hard.Colors, hard.Guesses
			continue
		case !known:
			return nil, text.Errorf("unknown option %.40q: use mastermind %s, or mastermind hard", words[i], usage)
		case s.on != nil && attached:
			return nil, text.Errorf("%s takes no value: give it alone or leave it out", flag)
		case s.on != nil:
			value = "1"
		case !attached && i+1 < len(words):
			i++
			value = words[i]
		}
		number, err := strconv.Atoi(value)
		if err != nil {
			return nil, s.notANumber(value)
		}
		s.set(number)
	}
	return f.variant(o)
}

func (s setting) notANumber(value string) error {
	if value == "" {
		return text.Errorf("%s needs a number from %d to %d", s.flag, s.least, s.most)
	}
	return text.Errorf("%s needs a number from %d to %d, not %.20q", s.flag, s.least, s.most, value)
}

func (definition) Form(from game.Variant) game.Form {
	o := options{Settings: mastermind.Standard()}
	if variant, ok := from.(interface{ chosen() options }); ok {
		o = variant.chosen()
	}
	form := game.Form{Presets: []game.Preset{
		{Label: text.New("Easy"), Values: []int{3, 5, 7}},
		{Label: text.New("Standard"), Values: []int{4, 6, 7}},
		{Label: text.New("Hard"), Values: []int{hard.Holes, hard.Colors, hard.Guesses}},
	}}
	for _, s := range o.settings() {
		form.Fields = append(form.Fields, game.Field{Label: s.label, Min: s.least, Max: s.most, Value: s.value()})
	}
	return form
}

func (f definition) Fill(fields []game.Field) (game.Variant, error) {
	var o options
	settings := o.settings()
	if len(fields) != len(settings) {
		return nil, fmt.Errorf("the form has %d fields, not %d", len(settings), len(fields))
	}
	for i, s := range settings {
		s.set(fields[i].Value)
	}
	return f.variant(o)
}

func (o options) chosen() options { return o }

// Args names only what differs from the standard game.
func (o options) Args() game.Args {
	standard := (&options{Settings: mastermind.Standard()}).settings()
	var words []string
	for i, s := range o.settings() {
		if s.value() == standard[i].value() {
			continue
		}
		words = append(words, s.flag)
		if s.number != nil {
			words = append(words, strconv.Itoa(*s.number))
		}
	}
	return game.Args(strings.Join(words, " "))
}

func (o options) Label() text.Message {
	label, size := text.New("Standard"), o.Settings
	if size.Distinct = false; size == hard {
		label = text.New("Hard")
	} else if size != mastermind.Standard() {
		label = text.New("%d holes, %d colours, %s", o.Holes, o.Colors, guesses(o.Guesses))
	}
	if o.Distinct {
		label = text.New("%s, distinct", label)
	}
	if o.reverse {
		label = text.New("%s, reversed", label)
	}
	return label
}

func (o options) Solitary() bool { return o.reverse }
