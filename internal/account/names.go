package account

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

const (
	// MaxNameWidth is the most columns that a name takes, without a guest's mark.
	MaxNameWidth = 16
	// maxNameRunes bounds the characters that take no column.
	maxNameRunes = 3 * MaxNameWidth
)

// reservedWords may not be a name, or its part before a dash.
var reservedWords = []string{"guest", "someone", "admin", "invite"}

// SameName reports whether two texts stand for one name.
func SameName(a, b string) bool { return nameOf(a).Key == nameOf(b).Key }

// nameOf returns the name that a text stands for, valid or not.
func nameOf(typed string) store.Name {
	typed = norm.NFKC.String(text.Clean(typed))
	return store.Name{Text: typed, Key: fold(typed), Resembles: fold(inLatin(typed))}
}

func fold(typed string) string { return norm.NFKC.String(cases.Fold().String(typed)) }

// inLatin replaces the characters outside ASCII by those they can be taken for.
func inLatin(typed string) string {
	var latin strings.Builder
	for _, r := range typed {
		if r < utf8.RuneSelf {
			latin.WriteRune(r)
		} else {
			latin.WriteString(confusables.Skeleton(string(r)))
		}
	}
	return latin.String()
}

// parseName returns the name that a text stands for, if a player may take it.
// Names that are stored already need not pass.
func parseName(typed string) (store.Name, error) {
	name := nameOf(typed)
	switch {
	case !wellFormed(name.Text):
		return name, ErrBadName
	case reserved(name.Key) || reserved(name.Resembles) || codes.IsRoom(name.Text):
		return name, text.Errorf("the name %s is reserved", name.Text)
	case disguised(name):
		return name, text.Errorf("that name mixes alphabets so that it looks like another: keep to one")
	}
	return name, nil
}

func wellFormed(name string) bool {
	for i, r := range name {
		if !unicode.In(r, unicode.Letter, unicode.Digit) && (i == 0 || !unicode.IsMark(r) && !strings.ContainsRune("-_.", r)) {
			return false
		}
	}
	width := nameWidth(name)
	return width > 0 && width <= MaxNameWidth && utf8.RuneCountInString(name) <= maxNameRunes
}

// nameWidth counts each character, since terminals do not all join them as Unicode does.
func nameWidth(name string) (columns int) {
	for _, r := range name {
		columns += uniseg.StringWidth(string(r))
	}
	return columns
}

func reserved(key string) bool {
	word, _, _ := strings.Cut(key, "-")
	return slices.ContainsFunc(reservedWords, func(r string) bool { return confusables.Confusable(word, r) })
}

// disguised reports whether a name looks wholly Latin, and is so only in part.
func disguised(name store.Name) bool {
	latin := func(r rune) bool { return unicode.Is(unicode.Latin, r) }
	other := func(r rune) bool { return unicode.IsLetter(r) && !latin(r) }
	return strings.ContainsFunc(name.Text, latin) && strings.ContainsFunc(name.Text, other) && !strings.ContainsFunc(name.Resembles, other)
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

// generatedName matches what [firstNames] falls back on.
var generatedName = regexp.MustCompile(`^player-[0-9]+$`)

// Unnamed reports whether the user has an account that is only a number.
func (u *User) Unnamed() bool { return generatedName.MatchString(u.Name()) }

// ResemblesAny reports whether a name could be taken for one of some others.
func ResemblesAny(name string, others []string) bool {
	key := nameOf(name).Resembles
	return slices.ContainsFunc(others, func(other string) bool { return nameOf(other).Resembles == key })
}
