package ui

import (
	"image"
	"slices"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// A Sheet is a page of text and controls that scrolls if it must. Its content is
// built anew for every frame and event, so it is never out of date; the sheet
// itself keeps only the focus and the scroll.
type Sheet struct {
	Look *Look
	// Build adds the content, from the top.
	Build func(*Sheet)
	// MaxWidth bounds the content's width, in a window that has more.
	MaxWidth int

	focus  int
	scroll int
	margin int             // the rows above the content
	reveal bool            // the focus has moved and must be brought into sight
	typed  bool            // the focused number has been typed into
	area   image.Rectangle // where it was last drawn
	origin image.Point     // of the content, in the window

	// The content, in its own coordinates.
	left, width, y int
	expected       int // rows that may come
	drawings       []drawing
	controls       []control
}

type drawing struct {
	area  image.Rectangle
	spans []Span
	paint func(*screen.Canvas)
	card  bool
}

// A control is one line that can have the focus. Any function may be nil.
type control struct {
	area        image.Rectangle
	reserved    bool
	key         screen.Key
	explanation text.Message
	activate    func()
	adjust      func(by int)
	// edit sees events first, and reports whether it used them.
	edit func(screen.Event) bool
	// click gets a column of the content, and replaces activate for the mouse.
	click func(x int)
}

// wheelStep is how many lines a notch of the wheel scrolls.
const wheelStep = 3

func (s *Sheet) build() {
	s.left, s.y, s.expected, s.width = 0, 0, 0, min(s.MaxWidth, max(s.area.Dx(), 1))
	s.drawings, s.controls = s.drawings[:0], s.controls[:0]
	s.Build(s)
	if last := max(len(s.controls)-1, 0); s.focus > last {
		s.focus = last
		s.build()
	} else if s.focus < last && s.controls[s.focus].reserved {
		s.focus++
		s.build()
	}
}

// Draw shows the sheet in the middle of c. When its content grows or shrinks it
// stays where it is if it can, so that nothing slides from under the pointer.
func (s *Sheet) Draw(c *screen.Canvas) {
	resized := s.area != c.Bounds()
	s.area = c.Bounds()
	s.build()
	spare := max(s.area.Dy()-s.y, 0)
	s.margin = min(s.margin, spare)
	if resized {
		s.margin = max(spare-s.expected, 0) / 2
	}
	if s.reveal && len(s.controls) > 0 {
		y := s.controls[s.focus].area.Min.Y
		s.scroll = min(max(s.scroll, y+2-s.area.Dy()), y-1)
	}
	s.scroll, s.reveal = max(min(s.scroll, s.y-s.area.Dy()), 0), false
	s.origin = s.area.Min.Add(image.Pt((s.area.Dx()-s.width)/2, s.margin-s.scroll))

	for _, d := range s.drawings {
		area := d.area.Add(s.origin)
		switch part := c.Within(area); {
		case d.card:
			s.Look.Card(c, area)
		case d.paint == nil:
			s.Look.Write(&part, area.Min.X, area.Min.Y, d.spans...)
		case part.Bounds() == area: // a picture is placed by its bounds, so it needs them whole
			d.paint(&part)
		}
	}
	up, down := s.arrows()
	if !up.Empty() {
		s.Look.Write(c, up.Min.X, up.Min.Y, Selected.raw(" ▲ "))
	}
	if !down.Empty() {
		s.Look.Write(c, down.Min.X, down.Min.Y, Selected.raw(" ▼ "))
	}
}

// arrows returns the buttons that scroll, which are empty where there is no more.
func (s *Sheet) arrows() (up, down image.Rectangle) {
	const width = 3
	right := min(s.origin.X+s.width+width, s.area.Max.X)
	if s.scroll > 0 {
		up = image.Rect(right-width, s.area.Min.Y, right, s.area.Min.Y+1)
	}
	if s.scroll+s.area.Dy() < s.y {
		down = image.Rect(right-width, s.area.Max.Y-1, right, s.area.Max.Y)
	}
	return up, down
}

// HasControls reports whether there is anything to choose.
func (s *Sheet) HasControls() bool { return len(s.controls) > 0 }

// Explanation returns that of the control with the focus, while that is in sight.
func (s *Sheet) Explanation() text.Message {
	if s.focus >= len(s.controls) || !s.controls[s.focus].area.Add(s.origin).Overlaps(s.area) {
		return text.Message{}
	}
	return s.controls[s.focus].explanation
}

// Editing reports whether letters go to a text field.
func (s *Sheet) Editing() bool {
	return s.focus < len(s.controls) && s.controls[s.focus].edit != nil && s.controls[s.focus].adjust == nil
}

// Handle takes an event, and reports whether it had a use for it.
func (s *Sheet) Handle(event screen.Event) bool {
	s.build()
	var focused control
	if len(s.controls) > 0 {
		focused = s.controls[s.focus]
	}
	switch {
	case event.Kind == screen.Wheel:
		s.wheel(event)
	case event.Kind == screen.Press && event.Button == screen.LeftButton:
		return s.click(event.At)
	case focused.edit != nil && focused.edit(event):
		s.reveal = true
	case event.Kind == screen.KeyPress:
		return s.key(event, focused)
	default:
		return false
	}
	return true
}

// wheel scrolls, or on a sheet that is all in sight turns the number under the pointer.
func (s *Sheet) wheel(event screen.Event) {
	if s.y > s.area.Dy() {
		s.scroll += wheelStep * event.Scroll.Y
	} else if i := s.controlAt(event.At); i >= 0 && s.controls[i].adjust != nil && s.controls[i].edit != nil {
		s.Focus(i)
		s.controls[i].adjust(-event.Scroll.Y)
	}
}

// controlAt returns the index of the control at a place in the window, or -1.
func (s *Sheet) controlAt(at image.Point) int {
	return slices.IndexFunc(s.controls, func(c control) bool { return !c.reserved && at.In(s.area) && at.Sub(s.origin).In(c.area) })
}

func (s *Sheet) click(at image.Point) bool {
	switch up, down := s.arrows(); {
	case at.In(up):
		s.scroll -= s.area.Dy() / 2
		return true
	case at.In(down):
		s.scroll += s.area.Dy() / 2
		return true
	}
	i := s.controlAt(at)
	if i < 0 {
		return false
	}
	s.focus, s.typed = i, false
	if c := s.controls[i]; c.click != nil {
		c.click(at.X - s.origin.X)
	} else if c.activate != nil {
		c.activate()
	}
	return true
}

func (s *Sheet) key(event screen.Event, focused control) bool {
	switch way := event.Direction(); {
	case event.Key > ' ' && s.shortcut(event.Key): // before hjkl, as j is yes in German
	case way.X != 0 && focused.adjust != nil:
		focused.adjust(way.X)
		s.typed = false
	case way != image.Point{}:
		s.step(way)
	case event.Key == screen.KeyPageUp:
		s.scroll -= s.area.Dy() - 1
	case event.Key == screen.KeyPageDown:
		s.scroll += s.area.Dy() - 1
	case event.Key == screen.KeyTab && len(s.controls) > 0:
		s.cycle(1)
	case event.Key == screen.KeyBacktab && len(s.controls) > 0:
		s.cycle(len(s.controls) - 1)
	case (event.Key == screen.KeyEnter || event.Key == ' ') && focused.activate != nil:
		focused.activate()
	default:
		return event.Key <= ' ' && s.shortcut(event.Key)
	}
	return true
}

func (s *Sheet) shortcut(key screen.Key) bool {
	for i, c := range s.controls {
		if c.key == key {
			s.Focus(i)
			c.activate()
			return true
		}
	}
	return false
}

// Focus gives the focus to the nth control.
func (s *Sheet) Focus(n int) { s.focus, s.reveal, s.typed = n, true, false }

// cycle moves the focus on through the controls, in the order of their adding.
func (s *Sheet) cycle(by int) {
	s.Focus((s.focus + by) % len(s.controls))
	if s.controls[s.focus].reserved {
		s.cycle(by)
	}
}

// step moves the focus to the nearest control that way. Where that would skip
// text that is out of sight, it scrolls instead.
func (s *Sheet) step(way image.Point) {
	best, least := -1, 0
	for i, c := range s.controls {
		by := c.area.Min.Sub(s.controls[s.focus].area.Min)
		ahead, aside := by.X*way.X+by.Y*way.Y, abs(by.X*way.Y+by.Y*way.X)
		if distance := ahead + aside; ahead > 0 && !c.reserved && (best < 0 || distance < least) {
			best, least = i, distance
		}
	}
	const reach = 3
	if best >= 0 {
		y := s.controls[best].area.Min.Y - s.scroll
		if way.Y == 0 || way.Y < 0 && y >= -reach || way.Y > 0 && y < s.area.Dy()+reach {
			s.Focus(best)
			return
		}
	}
	s.scroll += way.Y
}

func abs(n int) int { return max(n, -n) }
