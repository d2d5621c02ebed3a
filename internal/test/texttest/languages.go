package texttest

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/text"
)

// Verb matches a verb of fmt. Its groups are the flags, the argument's index and
// the letter.
var Verb = regexp.MustCompile(`%([-+# 0]*\d*(?:\.\d+)?)(?:\[(\d+)\])?([a-zA-Z%])`)

// letters returns a format, and where it has letters outside its verbs.
func letters(format string) (runes []rune, places []int) {
	blank := func(verb string) string { return strings.Repeat(" ", len(verb)) }
	for i, r := range []rune(Verb.ReplaceAllStringFunc(format, blank)) {
		if unicode.IsLetter(r) {
			places = append(places, i)
		}
	}
	return []rune(format), places
}

// rewritten returns a language with each of its formats changed. English stands in
// for those that it lacks.
func rewritten(code string, change func(format string) string) text.Language {
	original, changed := expect.Must(text.Catalogs())[code], text.Catalog{Messages: map[string]text.Forms{}}
	for _, use := range expect.Must(Uses()) {
		forms := text.Forms{"other": change(use.Format)}
		if use.One != "" {
			forms["one"] = change(use.One)
		}
		for form, format := range original.Messages[use.Key()] {
			forms[form] = change(format)
		}
		changed.Messages[use.Key()] = forms
	}
	return expect.Must(changed.Language(code))
}

// Pseudo returns English in Cyrillic letters and a third longer, so that any Latin
// word has bypassed the catalogue.
func Pseudo() text.Language {
	return rewritten("en", func(format string) string {
		runes, places := letters(format)
		for n, i := range slices.Backward(places) {
			if runes[i] = 'а' + (unicode.ToLower(runes[i])-'a')%26; n%3 == 2 {
				runes = slices.Insert(runes, i, runes[i])
			}
		}
		return string(runes)
	})
}

var latinWord = regexp.MustCompile(`[A-Za-z]{2,}`)

// Bypassing returns the Latin words of a text in [Pseudo], apart from those in what
// matches raw.
func Bypassing(said string, raw *regexp.Regexp) []string {
	return latinWord.FindAllString(raw.ReplaceAllString(said, " "), -1)
}

// The marks have no upper case, which the start of a sentence would give them.
const startMark, endMark = '⟦', '⟧'

// Bracketed returns a language with a bracket in place of the first and the last
// letter of each message, so that it is as wide as before.
func Bracketed(l text.Language) text.Language {
	return rewritten(l.Code(), func(format string) string {
		runes, places := letters(format)
		if len(places) > 1 {
			runes[places[0]], runes[places[len(places)-1]] = startMark, endMark
		}
		return string(runes)
	})
}

// CutOff returns how many messages of a [Bracketed] language lack an end.
func CutOff(screen string) int {
	n := strings.Count(screen, string(startMark)) - strings.Count(screen, string(endMark))
	return max(n, -n)
}
