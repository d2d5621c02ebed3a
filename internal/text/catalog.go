package text

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// A Catalog is all of one language, as its files in languages/ have it.
type Catalog struct {
	// Name is what the language calls itself.
	Name string `json:"name"`
	// ASCII spells the letters that an ASCII terminal lacks.
	ASCII map[string]string `json:"ascii"`
	// Messages has the translation for each [Key].
	Messages map[string]Forms `json:"messages"`
}

// Key returns what a catalogue lists a message under. Most have no sense.
func Key(sense, format string) string {
	if sense == "" {
		return format
	}
	return sense + "|" + format
}

// Forms has a format for each plural form of a message's first argument: "one",
// "other" and so on, as Unicode's CLDR names them.
type Forms map[string]string

const otherForm = "other"

// UnmarshalJSON takes a string for a message that has only one form.
func (f *Forms) UnmarshalJSON(data []byte) error {
	var only string
	if json.Unmarshal(data, &only) == nil {
		*f = Forms{otherForm: only}
		return nil
	}
	return json.Unmarshal(data, (*map[string]string)(f))
}

func (f Forms) message() catalog.Message {
	other := catalog.String(f[otherForm])
	if len(f) == 1 {
		return other
	}
	var cases []any
	for _, form := range slices.Sorted(maps.Keys(f)) {
		if form != otherForm {
			cases = append(cases, form, f[form])
		}
	}
	return plural.Selectf(1, "", append(cases, otherForm, other)...) // the first that fits is taken
}

// A translation is a catalogue that is ready for use.
type translation struct {
	code, name string
	printer    *message.Printer
	spelling   *strings.Replacer
	// labels has the messages without arguments, ready worded: a frame says dozens.
	labels map[string]string
}

// Language returns the catalogue's language. Its code decides the plural rules and
// how numbers are written.
func (c Catalog) Language(code string) (Language, error) {
	tag, err := language.Parse(code)
	if err != nil {
		return English, err
	}
	messages, labels := catalog.NewBuilder(), map[string]string{}
	for key, forms := range c.Messages {
		if err := messages.Set(tag, key, forms.message()); err != nil {
			return English, fmt.Errorf("%q: %w", key, err)
		}
		if !strings.Contains(forms[otherForm], "%") {
			labels[key] = forms[otherForm]
		}
	}
	var spelling []string
	for letter, spelled := range c.ASCII {
		spelling = append(spelling, letter, spelled)
	}
	return Language{translation: &translation{
		code: code, name: c.Name, labels: labels,
		printer: message.NewPrinter(tag, message.Catalog(messages)), spelling: strings.NewReplacer(spelling...),
	}}, nil
}
