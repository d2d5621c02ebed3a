package lobby

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func FuzzPlayersText(f *testing.F) {
	for _, seed := range []string{"ann", "\x1b]0;x\a", "a\u202eb", "e\u0301\u0301\u0301\u0301", "\xff\x00", "ＡＢＣ", "ﷺ", "¨x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		plain := plainText(text)
		if !utf8.ValidString(plain) || strings.ContainsFunc(plain, func(r rune) bool { return unicode.In(r, unicode.C, unicode.Zl, unicode.Zp) }) {
			t.Fatalf("%q became %q", text, plain)
		}
		if again := plainText(plain); again != plain {
			t.Fatalf("%q became %q and then %q", text, plain, again)
		}
		if name, err := parseName(text); err == nil && (name.Key == "" || nameOf(name.Text).Key != name.Key) {
			t.Fatalf("the name %+q is not found by its own text", name)
		}
	})
}

func TestRoomCodes(t *testing.T) {
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(codeWords)))); distinct != 272 || len(codeWords) != 272 {
		t.Errorf("there are %d distinct words among %d, want 272", distinct, len(codeWords))
	}
	code := newRoomCode()
	for _, spacing := range []string{"-", " ", " - ", "_"} {
		if typed := strings.ToUpper(strings.ReplaceAll(string(code), "-", spacing)); parseRoomCode(typed) != code {
			t.Errorf("%q reads as %q", typed, parseRoomCode(typed))
		}
	}
}
