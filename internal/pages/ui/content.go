package ui

import (
	"cmp"
	"image"
	"strconv"

	"example.com/arcade/pkg/screen"
)

// labelWidth is the room for what a control or a pair is called.
const labelWidth = 15

// padding is the room at each side of a card.
const padding = 2

// Width returns the columns that there are for what is added next.
func (s *Sheet) Width() int { return s.width }

// Height returns the rows that can be seen at once.
func (s *Sheet) Height() int { return s.area.Dy() }

func (s *Sheet) take(rows int) image.Rectangle {
	s.y += rows
	return image.Rectangle{image.Pt(s.left, s.y-rows), image.Pt(s.left+s.width, s.y)}
}

// Gap adds an empty line.
func (s *Sheet) Gap() { s.y++ }

// Line adds one line, cut off where it is too long.
func (s *Sheet) Line(spans ...Span) {
	s.drawings = append(s.drawings, drawing{area: s.take(1), spans: spans})
}

// Heading adds the title of a section.
func (s *Sheet) Heading(text string) { s.Text(Accent.Say(text)) }

// Text adds a paragraph.
func (s *Sheet) Text(spans ...Span) {
	for _, line := range Wrap(s.width, spans...) {
		s.Line(line...)
	}
}

// Centred adds a paragraph with each line in the middle.
func (s *Sheet) Centred(spans ...Span) {
	for _, line := range Wrap(s.width, spans...) {
		s.Indent(max(s.width-Width(line), 0)/2, func() { s.Line(line...) })
	}
}

// Pair adds a label with a paragraph beside it.
func (s *Sheet) Pair(label Span, spans ...Span) {
	top := s.y
	s.Line(label)
	s.y = top
	s.Indent(min(labelWidth, s.width/3+1), func() { s.Text(spans...) })
	s.y = max(s.y, top+1)
}

// Picture adds rows that paint draws.
func (s *Sheet) Picture(rows int, paint func(*screen.Canvas)) {
	s.drawings = append(s.drawings, drawing{area: s.take(rows), paint: paint})
}

// Indent adds content further to the right.
func (s *Sheet) Indent(by int, content func()) { s.within(s.left+by, s.width-by, content) }

// Inset adds content that lines up with that of cards.
func (s *Sheet) Inset(content func()) { s.within(s.left+padding, s.width-2*padding, content) }

func (s *Sheet) within(left, width int, content func()) {
	left, s.left, width, s.width = s.left, left, s.width, max(width, 0)
	content()
	s.left, s.width = left, width
}

// Card adds content on a panel.
func (s *Sheet) Card(content func()) {
	i := len(s.drawings)
	s.drawings = append(s.drawings, drawing{area: s.take(1), card: true})
	s.Inset(content)
	s.drawings[i].area.Max.Y = s.take(1).Max.Y
}

// Columns adds n pieces of content, side by side as far as each gets least columns.
func (s *Sheet) Columns(n, least int, content func(i int)) {
	const gap = 2
	across := max(min((s.width+gap)/(least+gap), n), 1)
	width, top, bottom := (s.width+gap)/across-gap, s.y, s.y
	for i := range n {
		if i%across == 0 {
			top = bottom
		}
		s.y = top
		s.within(s.left+i%across*(width+gap), width, func() { content(i) })
		bottom = max(bottom, s.y)
	}
	s.y = bottom
}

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
	spans := s.face(cmp.Or(b.Key, '»'), b)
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
