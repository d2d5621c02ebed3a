package ui_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/pkg/screen"
)

func anyText() *rapid.Generator[string] {
	return rapid.StringOf(rapid.RuneFrom([]rune("ab  日\u0301\x1b\u202e\n")))
}

func TestWrapFitsAndLosesNoText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, a, b := rapid.IntRange(2, 12).Draw(t, "width"), anyText().Draw(t, "a"), anyText().Draw(t, "b")
		var all strings.Builder
		for _, line := range ui.Wrap(width, ui.Plain.Say("<"+a), ui.Good.Say("<"+b)) {
			if ui.Width(line) > width {
				t.Fatalf("%v is too wide", line)
			}
			for _, span := range line {
				all.WriteString(span.Text)
			}
		}
		letters := strings.NewReplacer(" ", "", "\u0301", "").Replace
		if got, want := letters(all.String()), letters(screen.Clean("<"+a+"<"+b)); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestAnEditorKeepsItsLimitAndWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		editor, width := ui.Editor{Limit: 9}, rapid.IntRange(0, 12).Draw(t, "width")
		editor.Handle(screen.Event{Kind: screen.Paste, Text: anyText().Draw(t, "text")})
		if span := editor.Span(width, true); len([]rune(editor.Text)) > editor.Limit || screen.Width(span.Text) != width {
			t.Fatalf("%q is shown as %q", editor.Text, span.Text)
		}
	})
}
