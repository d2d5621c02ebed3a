package ui

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"example.com/arcade/pkg/screen"
)

// An Editor is a line of text with a cursor.
type Editor struct {
	// Limit is the most characters that it takes.
	Limit int
	// Masked hides the letters of a secret from those who look on.
	Masked bool

	suggested     bool   // typing replaces the text
	before, after string // the text on each side of the cursor
}

// Text returns what has been entered.
func (e *Editor) Text() string { return e.before + e.after }

// Set replaces the text, and puts the cursor at its end.
func (e *Editor) Set(text string) { e.before, e.after = text, "" }

// Suggest is [Editor.Set] for a text that typing replaces, unless it is edited first.
func (e *Editor) Suggest(text string) {
	e.Set(text)
	e.suggested = text != ""
}

// Handle takes typing, pasting and the keys that edit, and reports whether the
// event was one of those. The event comes from [screen.Event.Meant].
func (e *Editor) Handle(event screen.Event) bool {
	switch {
	case event.Kind == screen.Paste:
		e.insert(strings.TrimSpace(event.Text))
	case event.Key >= ' ':
		e.insert(event.Text)
	default:
		edited := e.edit(event.Key)
		e.suggested = e.suggested && !edited
		return edited
	}
	return true
}

func (e *Editor) edit(key screen.Key) bool {
	switch key {
	case screen.KeyLeft:
		e.moveTo(lastCharacter(e.before))
	case screen.KeyRight:
		e.moveTo(len(e.before) + len(firstCharacter(e.after)))
	case screen.KeyHome:
		e.moveTo(0)
	case screen.KeyEnd:
		e.Set(e.Text())
	case screen.KeyBackspace:
		e.before = e.before[:lastCharacter(e.before)]
	case screen.KeyDelete:
		e.after = e.after[len(firstCharacter(e.after)):]
	case screen.KeyCtrlW:
		e.before = e.before[:strings.LastIndexByte(strings.TrimRight(e.before, " "), ' ')+1]
	case screen.KeyCtrlU:
		e.before = ""
	default:
		return false
	}
	return true
}

func (e *Editor) moveTo(offset int) {
	all := e.Text()
	e.before, e.after = all[:offset], all[offset:]
}

// insert adds as much as there is room for, and never pushes out what is there.
func (e *Editor) insert(typed string) {
	if e.suggested {
		e.before, e.suggested = "", false
	}
	runes := []rune(screen.Clean(e.before + typed))
	e.before = string(runes[:min(len(runes), max(e.Limit-utf8.RuneCountInString(e.after), 0))])
}

func firstCharacter(s string) string {
	character, _, _, _ := uniseg.FirstGraphemeClusterInString(s, -1)
	return character
}

// lastCharacter returns where the last character of s starts.
func lastCharacter(s string) (start int) {
	for characters := uniseg.NewGraphemes(s); characters.Next(); {
		start, _ = characters.Positions()
	}
	return start
}

// visible returns the end of the text before the cursor that a field has room for.
func (e *Editor) visible(width int) string {
	before, room := e.before, max(width-min(screen.Width(e.after)+1, max(width/3, 2)), 0)
	for screen.Width(before) > room {
		_, before = screen.Cut(before, max(screen.Width(before)-room, 2))
	}
	return before
}

// click puts the cursor at column x of a field.
func (e *Editor) click(x, width int) {
	e.suggested = false
	before := e.visible(width)
	left, _ := screen.Cut(before+e.after, max(x, 0))
	e.moveTo(len(e.before) - len(before) + len(left))
}

// Spans returns the text around the cursor, in exactly width columns.
func (e *Editor) Spans(width int, focused bool) []Span {
	if e.Masked {
		shown := Editor{before: mask(e.before), after: mask(e.after)}
		return shown.Spans(width, focused)
	}
	before, under := e.visible(width), firstCharacter(e.after)
	rest := width - screen.Width(before) - screen.Width(under)
	switch {
	case !focused || rest < 0:
		return []Span{Field.raw(pad(before+e.after, width))}
	case e.suggested:
		return []Span{Selected.raw(before), Field.raw(pad("", rest))}
	case under == "":
		return []Span{Field.raw(pad(before+"█", width))}
	}
	return []Span{Field.raw(before), Selected.raw(under), Field.raw(pad(e.after[len(under):], rest))}
}

func mask(secret string) string { return strings.Repeat("*", utf8.RuneCountInString(secret)) }
