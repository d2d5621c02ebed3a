package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"example.com/arcade/pkg/screen"
)

// MaxMessage is the most characters in a line of chat or an announcement.
const MaxMessage = 200

// ErrInvalid refuses text that is not [Valid].
var ErrInvalid = Errorf("that is not valid text: send UTF-8, without NUL bytes")

// Clean makes what a player typed safe to store, log and show. It returns
// one line of visible characters and single spaces.
func Clean(text string) string {
	var words []string
	for word := range strings.FieldsSeq(strings.Map(dropBlank, text)) {
		if word = screen.Clean(word); word != "" {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}

// dropBlank drops the characters that are harmless on a screen but show nothing.
func dropBlank(r rune) rune {
	if r == '\u2800' || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) {
		return -1
	}
	return r
}

// CleanMessage is [Clean] with a check of the length.
func CleanMessage(text string) (string, error) {
	text = Clean(text)
	if n := utf8.RuneCountInString(text); n < 1 || n > MaxMessage {
		return "", Errorf("a message has from 1 to %d characters, not %d", MaxMessage, n)
	}
	return text, nil
}

// Valid reports whether text is UTF-8 without NUL, as PostgreSQL demands.
func Valid(text string) bool { return utf8.ValidString(text) && !strings.ContainsRune(text, 0) }

// LooseKey is equal for the ways to type one person's name. Case, spaces and punctuation
// do not count, so "ella-meyer" finds Ella Meyer.
func LooseKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) {
			return r
		}
		return -1
	}, norm.NFKC.String(cases.Fold().String(name)))
}
