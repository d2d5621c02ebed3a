package account

import "testing"

func FuzzNames(f *testing.F) {
	for _, seed := range []string{"ann", "\x1b]0;x\a", "a\u202eb", "e\u0301\u0301\u0301\u0301", "\xff\x00", "ＡＢＣ", "ﷺ", "¨x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if name, err := parseName(typed); err == nil && (name.Key == "" || nameOf(name.Text).Key != name.Key) {
			t.Fatalf("the name %+q is not found by its own text", name)
		}
	})
}
