package text_test

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/texttest"
	"example.com/arcade/internal/text"
)

var german = expect.Must(text.ParseLanguage("de"))

func TestMessagesInGerman(t *testing.T) {
	for want, m := range map[string]text.Message{
		"1 Versuch":                text.Plural(1, "%d guess", "%d guesses"),
		"0 Versuche":               text.Plural(0, "%d guess", "%d guesses"),
		"1.296 Versuche":           text.Plural(1296, "%d guess", "%d guesses"),
		"1 schaut zu":              text.New("%d watching", 1),
		"12,345 s":                 text.New("%.3f s", 12.345),
		"0,25x":                    text.New("%gx", 0.25),
		"noch 1:05":                text.New("%d:%02d left", 1, 5),
		"Zeile 7  ":                text.New("row %-3d", 7),
		"Feld 3,4 ist sicher.":     text.New("Cell %s is safe.", "3,4"),
		"Nur 1122 war noch übrig.": text.New("Only %s was left.", "1122"),
		"04.03.2026 23:05 UTC":     text.Time(time.Date(2026, 3, 4, 23, 5, 0, 0, time.UTC)),
		"Stand: Sieg.":             text.New("Score: %s.", text.Raw("Sieg")),
		"Rot, grün.":               text.Sentence(text.Join(", ", text.New("red"), text.New("green"))),
		"red 100%":                 text.Raw("red 100%"),
		"1 novelty":                text.Plural(1, "%d novelty", "%d novelties"),
		"":                         {},
	} {
		expect.Equal(t, german.Say(m), want)
	}
}

func TestEnglishNumbersHaveNoSeparators(t *testing.T) {
	expect.Equal(t, text.New("%d in %.3f s", 10000, 1234.5).String(), "10000 in 1234.500 s")
}

func TestUmlautsAreSpelledOutInASCII(t *testing.T) {
	expect.Equal(t, german.InASCII().Say(text.Join(" ", text.New("Larger"), text.New("practice"), text.Raw("Jürgen"))), "Groesser Uebung Juergen")
	expect.Equal(t, text.English.InASCII(), text.English)
}

func TestTheLocaleChoosesTheLanguage(t *testing.T) {
	for environ, want := range map[string]string{
		"LANG=de_DE.UTF-8":                  "de",
		"LANG=de_AT@euro":                   "de",
		"LANG=DE":                           "de",
		"LANG=de_DE LC_MESSAGES=en_GB":      "en",
		"LC_ALL=de_CH LC_MESSAGES=C LANG=C": "de",
		"LC_ALL= LANG=en_US.UTF-8":          "en",
		"LANG=C.UTF-8":                      "en",
		"LANG=xx_XX.UTF-8":                  "en",
		"LANG=den":                          "en",
		"TERM=xterm LC_CTYPE=en_US LANG=":   "",
	} {
		for _, otherwise := range text.Languages() {
			expect.EqualFor(t, environ, text.ForLocale(strings.Fields(environ), otherwise).Code(), cmp.Or(want, otherwise.Code()))
		}
	}
}

// placeholders returns how a format prints each of its arguments. A translation is
// free to pad a whole number in its own way.
func placeholders(format string) map[int]string {
	verbs, n := map[int]string{}, 0
	for _, match := range texttest.Verb.FindAllStringSubmatch(format, -1) {
		flags, index, letter := match[1], match[2], match[3]
		switch letter {
		case "%":
			continue
		case "d":
			flags = ""
		}
		if n++; index != "" {
			n = expect.Must(strconv.Atoi(index))
		}
		if !strings.Contains(verbs[n], flags+letter) {
			verbs[n] += flags + letter
		}
	}
	if strings.Contains(texttest.Verb.ReplaceAllString(format, ""), "%") {
		verbs[0] = "a stray %"
	}
	return verbs
}

func TestTranslationsKeepThePlaceholders(t *testing.T) {
	for code, catalog := range expect.Must(text.Catalogs()) {
		for _, use := range expect.Must(texttest.Uses()) {
			forms, translated := catalog.Messages[use.Key()]
			if translated && forms["other"] == "" {
				t.Errorf("%s: %q is empty, or lacks the form other", code, use.Key())
			}
			for form, format := range forms {
				got, want := placeholders(format), placeholders(use.Format)
				if form == "one" && got[1] == "" { // the count may be a word
					delete(want, 1)
				}
				if !maps.Equal(got, want) {
					t.Errorf("%s: %q has the placeholders %v, but %q has %v", code, format, got, use.Format, want)
				}
			}
		}
	}
}

func TestEveryTranslationHasASpellingInASCII(t *testing.T) {
	for code, catalog := range expect.Must(text.Catalogs()) {
		l := expect.Must(catalog.Language(code)).InASCII()
		for key, forms := range catalog.Messages {
			// A screen has a lookalike for each sign that English uses.
			foreign := func(r rune) bool { return r > unicode.MaxASCII && !strings.ContainsRune(key, r) }
			if spelled := l.Say(text.Raw(fmt.Sprint(forms))); strings.ContainsFunc(spelled, foreign) {
				t.Errorf("%s: %s is not ASCII", code, spelled)
			}
		}
	}
}
