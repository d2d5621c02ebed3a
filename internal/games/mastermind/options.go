package mastermind

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/option"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine/mastermind"
)

var (
	holesOption    = numberOption("--holes", text.New("pegs in a row"), mastermind.MinHoles, mastermind.MaxHoles, mastermind.Standard().Holes)
	colorsOption   = numberOption("--colors", text.New("colours"), mastermind.MinColors, mastermind.MaxColors, mastermind.Standard().Colors)
	guessesOption  = numberOption("--guesses", text.New("rows"), mastermind.MinGuesses, mastermind.MaxGuesses, mastermind.Standard().Guesses)
	distinctOption = option.Switch("--distinct", text.New("the secret repeats no colour"))
	reverseOption  = option.Switch("--reverse", text.New("you keep a code, and the computer breaks it"))
)

func numberOption(name string, what text.Message, least, most, usual int) option.Of[int] {
	return option.Number(name, least, most, text.New("%s, from %d to %d; %d by default", what, least, most, usual))
}

// hard is the second ranked level.
var hard = mastermind.Settings{Holes: 5, Colors: 8, Guesses: 10}

// options are what a player chooses, by flags or in the form.
type options struct {
	mastermind.Settings

	reverse bool
}

// Parse lets options change the level, wherever they stand.
func (f definition) Parse(words []string) (game.Variant, error) {
	about := f.About()
	line, err := about.Options.Parse(words, about.Usage())
	if err != nil {
		return nil, err
	}
	level := mastermind.Standard()
	for _, word := range line.Words {
		if !strings.EqualFold(word, "hard") {
			return nil, text.Errorf("unknown option %+.40q: use %s", word, about.Usage())
		}
		level = hard
	}
	return f.variant(options{mastermind.Settings{
		Holes:    holesOption.Or(line, level.Holes),
		Colors:   colorsOption.Or(line, level.Colors),
		Guesses:  guessesOption.Or(line, level.Guesses),
		Distinct: distinctOption.In(line),
	}, reverseOption.In(line)})
}

// The fields of the settings form, in order.
const (
	holesField = iota
	colorsField
	guessesField
	distinctField
	reverseField
	fieldCount
)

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
	form.Fields = []game.Field{
		holesField:    {Label: text.New("Holes"), Min: mastermind.MinHoles, Max: mastermind.MaxHoles, Value: o.Holes},
		colorsField:   {Label: text.New("Colours"), Min: mastermind.MinColors, Max: mastermind.MaxColors, Value: o.Colors},
		guessesField:  {Label: text.New("Guesses"), Min: mastermind.MinGuesses, Max: mastermind.MaxGuesses, Value: o.Guesses},
		distinctField: game.SwitchField(text.New("Distinct colours"), text.New("No colour is in the secret twice."), o.Distinct),
		reverseField:  game.SwitchField(text.New("Roles reversed"), text.New("The computer guesses your code."), o.reverse),
	}
	return form
}

func (f definition) Fill(fields []game.Field) (game.Variant, error) {
	if len(fields) != fieldCount {
		return nil, fmt.Errorf("the form has %d fields, not %d", fieldCount, len(fields))
	}
	return f.variant(options{mastermind.Settings{
		Holes:    fields[holesField].Value,
		Colors:   fields[colorsField].Value,
		Guesses:  fields[guessesField].Value,
		Distinct: fields[distinctField].Value != 0,
	}, fields[reverseField].Value != 0})
}

func (o options) chosen() options { return o }

// Args names only what differs from the standard game.
func (o options) Args() game.Args {
	var words []string
	add := func(differs bool, word string) {
		if differs {
			words = append(words, word)
		}
	}
	standard := mastermind.Standard()
	add(o.Holes != standard.Holes, "--holes "+strconv.Itoa(o.Holes))
	add(o.Colors != standard.Colors, "--colors "+strconv.Itoa(o.Colors))
	add(o.Guesses != standard.Guesses, "--guesses "+strconv.Itoa(o.Guesses))
	add(o.Distinct, "--distinct")
	add(o.reverse, "--reverse")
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
