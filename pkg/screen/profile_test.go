package screen_test

import (
	"os"
	"strings"
	"testing"

	"example.com/arcade/pkg/screen"
)

func TestDetect(t *testing.T) {
	for environ, want := range map[string]screen.Profile{
		"TERM=xterm-256color COLORTERM=truecolor": {Depth: screen.TrueColor},
		"TERM=linux COLORTERM=24bit":              {Depth: screen.TrueColor},
		"TERM=xterm-kitty":                        {Depth: screen.TrueColor},
		"TERM=wezterm":                            {Depth: screen.TrueColor},
		"TERM=alacritty":                          {Depth: screen.TrueColor},
		"TERM=xterm-ghostty":                      {Depth: screen.TrueColor},
		"TERM=foot":                               {Depth: screen.TrueColor},
		"TERM=screen-256color":                    {Depth: screen.Colors256},
		"TERM=xterm":                              {Depth: screen.Colors256},
		"TERM=linux":                              {Depth: screen.Colors16},
		"TERM=$(reboot)":                          {Depth: screen.Colors16},
		"":                                        {Depth: screen.Colors16},
		"TERM=vt100 COLORTERM=truecolor":          {},
		"TERM=foot NO_COLOR=1":                    {},
		"TERM=xterm NO_COLOR=":                    {Depth: screen.Colors256},
		"TERM=vt100 LANG=C":                       {ASCII: true},
		"TERM=vt100 LANG=de_DE.ISO-8859-1":        {ASCII: true},
		"TERM=vt100 LANG=en_US.UTF-8 LC_ALL=C":    {ASCII: true},
		"TERM=vt100 LANG=C LC_CTYPE=UTF-8":        {},
		"TERM=vt100 LANG=ja_JP.UTF-8":             {Narrow: true},
		"TERM=vt100 LC_CTYPE=zh.UTF-8":            {Narrow: true},
		"TERM=vt100 LANG=kok_IN.UTF-8":            {},
		"TERM=vt100 LANG=en_IN":                   {},
		"TERM=vt100 LANG=sr_RS@latin":             {},
		"TERM=vt100 LANG=en_US":                   {ASCII: true},
		"TERM=vt100 LANG=de_DE@euro":              {ASCII: true},
		"TERM=vt100 LANG=POSIX":                   {ASCII: true},
		"TERM=vt100 LC_ALL= LANG=C.utf8":          {},
	} {
		if got := screen.Detect(strings.Fields(environ)); got != want {
			t.Errorf("%q: got %+v, want %+v", environ, got, want)
		}
	}
}

func TestEveryLocaleOfGlibcGetsItsEncoding(t *testing.T) {
	list, err := os.ReadFile("/usr/share/i18n/SUPPORTED")
	if err != nil {
		t.Skip("this system has no list of locales")
	}
	for line := range strings.Lines(string(list)) {
		locale, encoding, _ := strings.Cut(strings.TrimSpace(line), " ")
		if ascii := screen.Detect([]string{"LANG=" + locale}).ASCII; ascii == (encoding == "UTF-8") {
			t.Errorf("%s is in %s, and ASCII is %t", locale, encoding, ascii)
		}
	}
}

func TestCleanLeavesOnlyText(t *testing.T) {
	for text, want := range map[string]string{
		"a\x1b[2Jb\u009b\x07":                "a[2Jb",
		"a\u202eb\u2066c\u200bd\ufe0f\xff":   "abcd",
		"one\ntwo\tthree":                    "one two three",
		"\u0301e\u0301\u0301\u0301\u0301 日本": "e\u0301\u0301\u0301 日本",
	} {
		if got := screen.Clean(text); got != want {
			t.Errorf("Clean(%+q) = %+q, want %+q", text, got, want)
		}
	}
}

func TestCutKeepsCharactersWhole(t *testing.T) {
	const text = "e\u0301日本x"
	for width, want := range []string{"", "e\u0301", "e\u0301", "e\u0301日", "e\u0301日", "e\u0301日本", text} {
		if head, rest := screen.Cut(text, width); head != want || head+rest != text || screen.Width(head) > width {
			t.Errorf("Cut at %d = %q, %q; want %q first", width, head, rest, want)
		}
	}
}
