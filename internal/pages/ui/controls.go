package ui

import (
	"cmp"
	"strconv"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// focused reports whether the control that is added next has the focus.
func (s *Sheet) focused() bool { return len(s.controls) == s.focus }

// add adds a control and its line, after a pointer if it has the focus.
func (s *Sheet) add(c control, spans ...Span) {
	pointer := Plain.raw("  ")
	if s.focused() {
		pointer = Accent.raw("► ")
	}
	s.Line(append([]Span{pointer}, spans...)...)
	c.area = s.drawings[len(s.drawings)-1].area
	s.controls = append(s.controls, c)
}

// Explain gives the control that was added last a sentence on what it means.
func (s *Sheet) Explain(explanation text.Message) {
	s.controls[len(s.controls)-1].explanation = explanation
}

// pointerWidth is the room in front of every control.
const pointerWidth = 2

// ButtonMargins is what a button takes besides its words: the pointer, its bullet and
// a space at its end.
const ButtonMargins = pointerWidth + 4

// A Button is a line that does something.
type Button struct {
	// Key is its shortcut, if it has one.
	Key   screen.Key
	Label text.Message
	Tone  Tone
	// Detail is shown at the right.
	Detail text.Message
	Do     func()
}

// face lays out a button behind a bullet.
func (s *Sheet) face(bullet rune, b Button) []Span {
	room := s.width - ButtonMargins
	label := s.Look.Say(b.Label)
	detail := abridge(s.Look.Say(b.Detail), max(room-screen.Width(label)-2, room/2))
	label = pad(abridge(label, room-screen.Width(detail)-min(screen.Width(detail), 2)), room-screen.Width(detail))
	return []Span{Accent.raw(" " + string(bullet) + " "), b.Tone.raw(label), Faint.raw(detail + " ")}
}

// Entry adds a line that lines up with buttons and does nothing.
func (s *Sheet) Entry(label, detail text.Message) {
	spans := s.face(' ', Button{Label: label, Detail: detail})
	s.Indent(pointerWidth, func() { s.Line(spans...) })
}

// Reserve keeps the line of a button that may come later, so that no other
// control then changes its place or takes over the focus.
func (s *Sheet) Reserve() { s.controls = append(s.controls, control{area: s.take(1), reserved: true}) }

// Button adds a button.
func (s *Sheet) Button(b Button) {
	spans := s.face(cmp.Or(rune(b.Key), '»'), b)
	if s.focused() {
		for i := range spans {
			spans[i].Tone = Selected
		}
	}
	s.add(control{key: b.Key, activate: b.Do}, spans...)
}

// stepper adds a value between two arrows, and c says what they do. For the
// longest of its values the label gives up room, or else gets a line of its own.
func (s *Sheet) stepper(label text.Message, value string, longest int, c control) {
	const arrow, widest = 3, 26
	name, spare := " "+s.Look.Say(label), s.width-pointerWidth-2*arrow
	labelled := min(labelWidth+2, s.width/2-1, spare-longest)
	stacked := labelled < screen.Width(name)
	if stacked {
		labelled = 0
	}
	room := max(min(spare-labelled, max(widest, longest)), 1)
	value = fit(value, room)
	value = pad(pad("", (room-screen.Width(value))/2)+value, room)
	tone, arrows := Strong, Faint
	if s.focused() {
		tone, arrows = Selected, Accent
	}
	start := s.left + pointerWidth + labelled
	c.click = func(x int) {
		if start <= x && x < start+arrow {
			c.adjust(-1)
		} else if x >= start+arrow+room || c.edit == nil {
			c.adjust(1)
		}
	}
	spans := []Span{Plain.raw(pad(name, labelled)), arrows.raw(" ◄ "), tone.raw(value), arrows.raw(" ► ")}
	if !stacked {
		s.add(c, spans...)
		return
	}
	s.add(c, Plain.raw(name))
	s.Indent(pointerWidth, func() { s.Line(spans...) })
	s.controls[len(s.controls)-1].area.Max.Y++
}

// Choice adds a choice among options. A chosen index out of range reads "Custom".
func (s *Sheet) Choice(label text.Message, options []text.Message, chosen int, choose func(int)) {
	value := text.New("Custom")
	if 0 <= chosen && chosen < len(options) {
		value = options[chosen]
	}
	adjust := func(by int) { choose((max(chosen+by, -1) + len(options)) % len(options)) }
	longest := s.Look.Width(Plain.Say(value))
	for _, option := range options {
		longest = max(longest, s.Look.Width(Plain.Say(option)))
	}
	s.stepper(label, s.Look.Say(value), longest, control{adjust: adjust, activate: func() { adjust(1) }})
}

// Switch adds a choice of off or on.
func (s *Sheet) Switch(label text.Message, on bool, set func(bool)) {
	chosen := 0
	if on {
		chosen = 1
	}
	s.Choice(label, []text.Message{text.New("Off"), text.New("On")}, chosen, func(i int) { set(i == 1) })
}

// Number adds a number that can be stepped within a range, or typed. What is
// typed may be out of range, so that whoever uses it can say why.
func (s *Sheet) Number(label text.Message, value *int, least, most int, submit func()) {
	const limit = 100_000
	s.stepper(label, strconv.Itoa(*value), len(strconv.Itoa(limit)), control{
		activate: submit,
		adjust:   func(by int) { *value = min(max(*value+by, least), most) },
		edit: func(event screen.Event) bool {
			switch digit := int(event.Key - '0'); {
			case event.Key == screen.KeyBackspace:
				*value /= 10
			case digit < 0 || digit > 9:
				return false
			case s.typed && *value*10 < limit:
				*value = *value*10 + digit
			default:
				*value = digit
			}
			s.typed = true
			return true
		},
	})
}

// Input adds a text field, in which Enter calls submit.
func (s *Sheet) Input(label text.Message, editor *Editor, submit func()) {
	labelled := min(labelWidth+2, s.width*2/5)
	start, width := s.left+pointerWidth+labelled, s.width-pointerWidth-labelled
	click := func(x int) {
		if x >= start {
			editor.click(x-start, width)
		}
	}
	spans := append([]Span{Plain.raw(pad(" "+s.Look.Say(label), labelled))}, editor.Spans(width, s.focused())...)
	s.add(control{activate: submit, edit: editor.Handle, click: click}, spans...)
}

// WholeButton is [Sheet.Button] for words that must not be abridged. What does not
// fit on its line goes below it, and can be clicked there too.
func (s *Sheet) WholeButton(b Button) {
	const gap = 2
	room := s.width - ButtonMargins
	label, detail := b.Tone.Say(b.Label), Faint.Say(b.Detail)
	if width := s.Look.Width(label, detail); width+gap <= room || b.Detail.IsZero() && width <= room {
		s.Button(b)
		return
	}

	lines := s.Look.Wrap(room, label)
	b.Label, b.Detail = lines[0][0].Text, text.Message{}
	s.Button(b)
	s.Indent(ButtonMargins-1, func() {
		for _, line := range append(lines[1:], s.Look.Wrap(room, detail)...) {
			s.Line(line...)
		}
	})
	s.controls[len(s.controls)-1].area.Max.Y = s.y
}

// PictureButton adds a button whose one row paint draws.
func (s *Sheet) PictureButton(paint func(*screen.Canvas), do func()) {
	s.add(control{activate: do})
	s.y--
	s.Indent(pointerWidth, func() { s.Picture(1, paint) })
}
