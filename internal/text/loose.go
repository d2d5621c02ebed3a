package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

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
