package account

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"example.com/arcade/internal/plain"
	"example.com/arcade/internal/store"
)

// MaxNameWidth is the most columns that a name takes.
const MaxNameWidth = 16

// SameName reports whether two texts stand for one name.
func SameName(a, b string) bool { return nameOf(a).Key == nameOf(b).Key }

// nameOf returns the name that a text stands for, valid or not.
func nameOf(text string) store.Name {
	text = norm.NFKC.String(plain.Line(text))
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
		return name, ErrBadName
	}
	switch word, _, _ := strings.Cut(name.Key, "-"); word {
	case "guest", "someone", "admin", "invite":
		return name, TargetError{Reserved, name.Text}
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
