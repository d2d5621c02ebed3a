package ui

import (
	"image"
	"slices"

	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// labelWidth is the room for what a control or a pair is called.
const labelWidth = 15

// padding is the room at each side of a card.
const padding = 2

// Width returns the columns that there are for what is added next.
func (s *Sheet) Width() int { return s.width }

// Left returns the column at which what is added next begins.
func (s *Sheet) Left() int { return s.left }

// Height returns the rows that can be seen at once.
func (s *Sheet) Height() int { return s.area.Dy() }

// Rows returns how many rows lie above what is added next.
func (s *Sheet) Rows() int { return s.y }

func (s *Sheet) take(rows int) image.Rectangle {
	s.y += rows
	return image.Rectangle{image.Pt(s.left, s.y-rows), image.Pt(s.left+s.width, s.y)}
}

// Gap adds an empty line.
func (s *Sheet) Gap() { s.y++ }

// Expect leaves room below for rows that may come, so that they move nothing.
func (s *Sheet) Expect(rows int) { s.expected += rows }

// Line adds one line, cut off where it is too long.
func (s *Sheet) Line(spans ...Span) {
	s.drawings = append(s.drawings, drawing{area: s.take(1), spans: spans})
}

// Heading adds the title of a section.
func (s *Sheet) Heading(title text.Message) { s.Text(Accent.Say(title)) }

// Text adds a paragraph.
func (s *Sheet) Text(spans ...Span) {
	for _, line := range s.Look.Wrap(s.width, spans...) {
		s.Line(line...)
	}
}

// Centred adds a paragraph with each line in the middle.
func (s *Sheet) Centred(spans ...Span) {
	for _, line := range s.Look.WrapEvenly(s.width, spans...) {
		s.Indent(max(s.width-s.Look.Width(line...), 0)/2, func() { s.Line(line...) })
	}
}

// Pair adds a label with a paragraph beside it, or under it if the label is long.
func (s *Sheet) Pair(label Span, spans ...Span) {
	top, indent := s.y, min(labelWidth, s.width/3+1)
	s.Line(label)
	if s.Look.Width(label) < indent {
		s.y = top
	}
	s.Indent(indent, func() { s.Text(spans...) })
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
// Cards that end a piece reach down as far as its neighbours.
func (s *Sheet) Columns(n, least int, content func(i int)) {
	const gap = 2
	across := max(min((s.width+gap)/(least+gap), n), 1)
	width, top, bottom := (s.width+gap)/across-gap, s.y, s.y
	var ends []int // the cards that end this row's pieces
	for i := range n {
		if i%across == 0 {
			top, ends = bottom, nil
		}
		s.y = top
		first := len(s.drawings)
		s.within(s.left+i%across*(width+gap), width, func() { content(i) })
		bottom = max(bottom, s.y)

		if j := slices.IndexFunc(s.drawings[first:], func(d drawing) bool { return d.card && d.area.Max.Y == s.y }); j >= 0 {
			ends = append(ends, first+j)
		}
		for _, card := range ends {
			s.drawings[card].area.Max.Y = bottom
		}
	}
	s.y = bottom
}

// Split adds two pieces of content side by side, the first so many columns wide.
func (s *Sheet) Split(width int, left, right func()) {
	const gap = 2
	top := s.y
	s.within(s.left, width, left)
	bottom := s.y
	s.y = top
	s.Indent(width+gap, right)
	s.y = max(s.y, bottom)
}
