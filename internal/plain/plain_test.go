package plain_test

import (
	"strings"
	"testing"
	"unicode"

	"example.com/arcade/internal/plain"
)

func FuzzLine(f *testing.F) {
	for _, seed := range []string{"ann", "\x1b]0;x\a", "a\u202eb", "e\u0301\u0301\u0301\u0301", " \u0301 a", "\xff\x00", "a\u2028b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line := plain.Line(text)
		if !plain.Valid(line) || strings.ContainsFunc(line, func(r rune) bool { return unicode.In(r, unicode.C, unicode.Zl, unicode.Zp) }) {
			t.Fatalf("%q became %q", text, line)
		}
		if again := plain.Line(line); again != line {
			t.Fatalf("%q became %q and then %q", text, line, again)
		}
	})
}
