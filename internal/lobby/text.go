package lobby

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"example.com/arcade/internal/store"
)

// The limits on what players write.
const (
	MaxNameWidth  = 16  // columns
	MaxChatLength = 200 // characters
	maxMarks      = 3   // combining marks on one character
)

// invisible reports whether a character shows nothing or steers the terminal or
// the direction of text.
func invisible(r rune) bool {
	return !unicode.IsGraphic(r) || r == utf8.RuneError || r == '\u2800' ||
		unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// plainText returns text as one line of visible characters and single spaces.
func plainText(text string) string {
	marks := maxMarks // a mark at the start would combine with what is before the text
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			marks = maxMarks
			return ' '
		case invisible(r):
			return -1
		case !unicode.IsMark(r):
			marks = 0
		case marks == maxMarks:
			return -1
		default:
			marks++
		}
		return r
	}, text)), " ")
}

// shortText cleans a message and checks its length.
func shortText(text string) (string, error) {
	text = plainText(text)
	if n := utf8.RuneCountInString(text); n < 1 || n > MaxChatLength {
		return "", fmt.Errorf("a message has from 1 to %d characters, not %d", MaxChatLength, n)
	}
	return text, nil
}

// nameOf returns the name that a text stands for, valid or not.
func nameOf(text string) store.Name {
	text = norm.NFKC.String(plainText(text))
	return store.Name{Text: text, Key: norm.NFKC.String(cases.Fold().String(text))}
}

// parseName returns the name that a text stands for, if a player may have it.
func parseName(text string) (store.Name, error) {
	name := nameOf(text)
	first, _ := utf8.DecodeRuneInString(name.Text)
	odd := strings.ContainsFunc(name.Text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune("-_.", r)
	})
	if odd || !unicode.In(first, unicode.Letter, unicode.Digit) || uniseg.StringWidth(name.Text) > MaxNameWidth {
		return name, fmt.Errorf("a name has 1 to %d letters, digits, - _ or . and starts with a letter or digit", MaxNameWidth)
	}
	switch word, _, _ := strings.Cut(name.Key, "-"); word {
	case "guest", "someone", "admin", "invite":
		return name, fmt.Errorf("the name %s is reserved", name.Text)
	}
	return name, nil
}

// firstNames returns the names that a new account may get, the best first.
func firstNames(user string) []store.Name {
	var names []store.Name
	if name, err := parseName(user); err == nil {
		names = append(names, name)
	}
	for _, limit := range []int{1e4, 1e6, 1e9, 1e9} {
		names = append(names, nameOf(fmt.Sprint("player-", rand.IntN(limit))))
	}
	return names
}

const guestPrefix = "guest-"

func guestName() string { return fmt.Sprint(guestPrefix, 1000+rand.IntN(9000)) }
