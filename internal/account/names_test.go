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

func TestALoginNameSuggestsAName(t *testing.T) {
	for login, want := range map[string]string{
		`OFFICE\ann`: "ann", `SCHOOL\mia.k`: "mia.k", "anna lena": "anna-lena", "lea@schule.example": "lea", "maximilian.mustermann": "maximilian.muste",
		"Jürgen": "Jürgen", "o'neill": "oneill", "oak-fox-421": "", "Otter-Maple-421": "", "guest": "", "": "", "$(reboot)": "",
	} {
		if got := nameFromLogin(login); got != want {
			t.Errorf("%q suggests %q, want %q", login, got, want)
		}
	}
}
