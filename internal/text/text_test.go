package text_test

import (
	"testing"
	"time"

	"example.com/arcade/internal/text"
)

func TestMessagesInEnglish(t *testing.T) {
	evening := time.Date(2026, 3, 4, 23, 5, 0, 0, time.FixedZone("", -3600))
	for want, m := range map[string]text.Message{
		"100%d":                text.Raw("100%d"),
		"ada won 1 game":       text.New("%s won %s", "ada", text.Plural(1, "%d game", "%d games")),
		"0 games":              text.Plural(0, "%d game", "%d games"),
		"a, b":                 text.Join(", ", text.Raw("a"), text.Raw(""), text.Join("-"), text.New("b")),
		"Über.":                text.Sentence(text.Raw("über")),
		"Why?":                 text.Sentence(text.New("why?")),
		"2026-03-05":           text.Date(evening),
		"2026-03-05 00:05 UTC": text.Time(evening),
	} {
		if got := text.English.Say(m); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
