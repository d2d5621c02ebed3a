package text_test

import (
	"strings"
	"testing"
	"unicode"

	"example.com/arcade/internal/text"
)

func FuzzClean(f *testing.F) {
	for _, seed := range []string{"ann", "\x1b]0;x\a", "a\u202eb", "e\u0301\u0301\u0301\u0301", " \u0301 a", "\xff\x00", "a\u2028b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		line := text.Clean(typed)
		if !text.Valid(line) || strings.ContainsFunc(line, func(r rune) bool { return unicode.In(r, unicode.C, unicode.Zl, unicode.Zp) }) {
			t.Fatalf("%q became %q", typed, line)
		}
		if again := text.Clean(line); again != line {
			t.Fatalf("%q became %q and then %q", typed, line, again)
		}
	})
}
