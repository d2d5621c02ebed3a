package ui

import (
	"cmp"
	"strconv"

	"example.com/arcade/pkg/screen"
)

// focused reports whether the control that is added next has the focus.
func (s *Sheet) focused() bool { return len(s.controls) == s.focus }

// add adds a control and its line, after a pointer if it has the focus.
func (s *Sheet) add(c control, spans ...Span) {
	pointer := Plain.Say("  ")
	if s.focused() {
		pointer = Accent.Say("► ")
	}
	s.Line(append([]Span{pointer}, spans...)...)
	c.area = s.drawings[len(s.drawings)-1].area
	s.controls = append(s.controls, c)
}

// pointerWidth is the room in front of every control.
const pointerWidth = 2

// A Button is a line that does something.
type Button struct {
	// Key is its shortcut, if it has one.
	Key   screen.Key
	Label string
	Tone  Tone
	// Detail is shown at the right.
	Detail string
	Do     func()
}

// face lays out a button behind a bullet.
func (s *Sheet) face(bullet rune, b Button) []Span {
	const margins = 4
	room := s.width - pointerWidth - margins
	detail := Abridge(b.Detail, max(room-screen.Width(b.Label)-2, room/2))
	label := Pad(Abridge(b.Label, room-screen.Width(detail)-min(len(detail), 2)), room-screen.Width(detail))
	return []Span{Accent.Say(" " + string(bullet) + " "), b.Tone.Say(label), Faint.Say(detail + " ")}
}

// Entry adds a line that lines up with buttons and does nothing.
func (s *Sheet) Entry(label, detail string) {
	spans := s.face(' ', Button{Label: label, Detail: detail})
	s.Indent(pointerWidth, func() { s.Line(spans...) })
}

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

// stepper adds a value between two arrows, and c says what they do.
func (s *Sheet) stepper(label, value string, c control) {
	const arrow, widest = 3, 26
	labelled := min(labelWidth+2, s.width/2-1)
	room := max(min(s.width-pointerWidth-labelled-2*arrow, widest), 1)
	value = Fit(value, room)
	value = Pad(Pad("", (room-screen.Width(value))/2)+value, room)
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
	s.add(c, Plain.Say(Pad(" "+label, labelled)), arrows.Say(" ◄ "), tone.Say(value), arrows.Say(" ► "))
}

// Choice adds a choice among options. A chosen index out of range reads "Custom".
func (s *Sheet) Choice(label string, options []string, chosen int, choose func(int)) {
	value := "Custom"
	if 0 <= chosen && chosen < len(options) {
		value = options[chosen]
	}
	adjust := func(by int) { choose((max(chosen+by, -1) + len(options)) % len(options)) }
	s.stepper(label, value, control{adjust: adjust, activate: func() { adjust(1) }})
}

// Switch adds a choice of off or on.
func (s *Sheet) Switch(label string, on bool, set func(bool)) {
	chosen := 0
	if on {
		chosen = 1
	}
	s.Choice(label, []string{"Off", "On"}, chosen, func(i int) { set(i == 1) })
}

// Number adds a number that can be stepped within a range, or typed. What is
// typed may be out of range, so that whoever uses it can say why.
func (s *Sheet) Number(label string, value *int, least, most int, submit func()) {
	const limit = 100_000
	s.stepper(label, strconv.Itoa(*value), control{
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
func (s *Sheet) Input(label string, editor *Editor, submit func()) {
	labelled := min(labelWidth+2, s.width*2/5)
	field := editor.Span(s.width-pointerWidth-labelled, s.focused())
	s.add(control{activate: submit, edit: editor.Handle, click: func(int) {}}, Plain.Say(Pad(" "+label, labelled)), field)
}
