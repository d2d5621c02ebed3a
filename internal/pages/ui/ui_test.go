package ui_test

import (
	"cmp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

func anyText() *rapid.Generator[string] {
	return rapid.StringOf(rapid.RuneFrom([]rune("ab  日\u0301\x1b\u202e\n")))
}

func TestWrapFitsAndLosesNoText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, a, b := rapid.IntRange(2, 12).Draw(t, "width"), anyText().Draw(t, "a"), anyText().Draw(t, "b")
		var all strings.Builder
		var look ui.Look
		for _, line := range look.Wrap(width, ui.Plain.Say(text.Raw("<"+a)), ui.Good.Say(text.Raw("<"+b))) {
			if look.Width(line...) > width {
				t.Fatalf("%v is too wide", line)
			}
			for _, span := range line {
				all.WriteString(span.Text.String())
			}
		}
		letters := strings.NewReplacer(" ", "", "\u0301", "").Replace
		if got, want := letters(all.String()), letters(screen.Clean("<"+a+"<"+b)); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestEvenLinesLeaveNoWordAloneAndSplitNone(t *testing.T) {
	var look ui.Look
	for words, want := range map[string]string{
		"No cell is safe. The best guess is 5,2, at 9.5% risk.":  "No cell is safe. The best|guess is 5,2, at 9.5% risk.|",
		"Please use alpha-beta-gamma-delta-epsilon-zeta-123 now": "Please use|alpha-beta-gamma-delta-epsilon-zeta-123 now|",
	} {
		var got strings.Builder
		for _, line := range look.WrapEvenly(48, ui.Plain.Say(text.Raw(words))) {
			got.WriteString(line[0].Text.String() + "|")
		}
		if got.String() != want {
			t.Errorf("got %q, want %q", got.String(), want)
		}
	}
}

func TestAnEditorKeepsItsLimitAndWidth(t *testing.T) {
	keys := rapid.SampledFrom([]screen.Key{
		screen.KeyLeft, screen.KeyRight, screen.KeyHome, screen.KeyEnd, screen.KeyBackspace, screen.KeyDelete, screen.KeyCtrlW, 'x',
	})
	rapid.Check(t, func(t *rapid.T) {
		var look ui.Look
		editor, width := ui.Editor{Limit: 9}, rapid.IntRange(0, 12).Draw(t, "width")
		for _, key := range rapid.SliceOfN(keys, 1, 8).Draw(t, "keys") {
			editor.Handle(screen.Event{Kind: screen.Paste, Text: anyText().Draw(t, "text")})
			editor.Handle(screen.Event{Kind: screen.KeyPress, Key: key}.Meant())
			if spans := editor.Spans(width, true); len([]rune(editor.Text())) > editor.Limit || look.Width(spans...) != width {
				t.Fatalf("%q is shown as %v", editor.Text(), spans)
			}
		}
	})
}

func TestAnEditorEditsAtItsCursor(t *testing.T) {
	keys := map[rune]screen.Key{
		'<': screen.KeyLeft, '>': screen.KeyRight, '^': screen.KeyHome, '$': screen.KeyEnd,
		'-': screen.KeyBackspace, '+': screen.KeyDelete, '~': screen.KeyCtrlW, '#': screen.KeyCtrlU,
	}
	for typed, want := range map[string]string{
		"god luck<<<<<<o":  "good luck",
		"ood^G$!":          "Good!",
		"abc^>+>>>d^<-":    "acd",
		"one two  ~2":      "one 2",
		"one two<<<#":      "two",
		"e\u0301日<<x>-":    "x日",
		"Привет":           "Привет",
		"1234567890^ab$cd": "ab1234567890",
	} {
		editor := ui.Editor{Limit: 12}
		for _, r := range typed {
			editor.Handle(screen.Event{Kind: screen.KeyPress, Key: cmp.Or(keys[r], screen.Key(r))}.Meant())
		}
		if got := editor.Text(); got != want {
			t.Errorf("%s gives %q, want %q", typed, got, want)
		}
	}
}
