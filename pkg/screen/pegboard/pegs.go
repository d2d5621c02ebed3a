package pegboard

import (
	"image"

	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

// A painter draws the parts of one frame.
type painter struct {
	*screen.Canvas
	*layout
	palette
}

// middle returns where the digit of a peg in r goes.
func (p *painter) middle(r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt(p.pitch.X/2, p.line))
}

// over draws text in a colour on whatever is behind it.
func (p *painter) over(x, y int, text string, ink screen.Color) {
	for _, r := range text {
		if r != ' ' {
			p.Put(x, y, ink.On(p.Background(x, y)).Char(r))
		}
		x++
	}
}

// under is over for the upper parts of a character, which Unicode has only as
// what the lower ones leave.
func (p *painter) under(x, y int, text string, ink screen.Color) {
	for _, r := range text {
		p.Put(x, y, p.Background(x, y).On(ink).Char(r))
		x++
	}
}

// peg draws a peg in r, as round as the scale and the terminal allow.
func (p *painter) peg(r image.Rectangle, d dye, label rune) {
	at, face := p.middle(r), d.ink.On(d.body).Bold()
	switch {
	case p.pitch.Y == large.pitch.Y:
		p.over(at.X-2, at.Y-1, "▗▅▆▅▖", d.body)
		p.Text(at.X-2, at.Y, "     ", face)
		p.over(at.X-2, at.Y+1, "▝   ▘", d.body)
		p.under(at.X-1, at.Y+1, "▃▂▃", d.body)
	case p.scale == medium && p.profile.Fine():
		p.over(at.X-2, at.Y-1, " ▃▄▃ ", d.body)
		p.over(at.X-2, at.Y, "▝   ▘", d.body)
		p.Text(at.X-1, at.Y, "   ", face)
	case '1' <= label && label <= '9' && p.weaves[label-'1'] != 0:
		p.Text(at.X-1, at.Y, "▒ ▒", p.weaves[label-'1'].On(d.body))
	default:
		p.Text(at.X-1, at.Y, "( )", face)
	}
	p.Put(at.X, at.Y, face.Char(label))
}

// code draws a peg or a hole for each digit. It takes any text.
func (p *painter) code(row image.Rectangle, code string) {
	for hole := range p.holes {
		r := p.column(row, hole)
		if hole < len(code) && '1' <= code[hole] && code[hole] <= '9' {
			p.peg(r, p.pegs[code[hole]-'1'], rune(code[hole]))
		} else if at := p.middle(r); p.profile.ASCII {
			p.over(at.X, at.Y, ".", p.faint)
		} else {
			p.over(at.X, at.Y, "•", p.faint)
		}
	}
}

// brackets shows which hole is selected.
func (p *painter) brackets(r image.Rectangle, filled bool, left, right rune, ink screen.Color) {
	at, reach := p.middle(r), p.pitch.X/2
	if !filled {
		reach = 1
	} else if !p.profile.Fine() {
		reach = 2
	}
	p.Put(at.X-reach, at.Y, ink.On(p.Background(at.X-reach, at.Y)).Bold().Char(left))
	p.Put(at.X+reach, at.Y, ink.On(p.Background(at.X+reach, at.Y)).Bold().Char(right))
}

// pinGlyphs returns the two kinds of feedback, which differ in shape.
func pinGlyphs(profile screen.Profile) (black, white rune) {
	if profile.ASCII {
		return 'B', 'w'
	}
	return '●', '○'
}

func (p *painter) feedback(r image.Rectangle, f mastermind.Feedback) {
	black, white := pinGlyphs(p.profile)
	x := r.Min.X + (r.Dx()-(p.holes-1)*p.pinPitch)/2
	for i := range p.holes {
		char := p.plateHole.On(p.plate).Char('·')
		if i < f.Black {
			char = p.black.On(p.plate).Char(black)
		} else if i < f.Black+f.White {
			char = p.white.On(p.plate).Bold().Char(white)
		}
		p.Put(x+i*p.pinPitch, r.Min.Y+p.line, char)
	}
}

func (b *board) Emblem(c *screen.Canvas) {
	const code = "1346"
	l := layout{scale: medium, profile: c.Profile(), holes: len(code)}
	if l.profile.Fine() {
		l.scale = large
		l.pinPitch = 1
	}
	p, area := &painter{c, &l, paletteFor(l.profile)}, c.Bounds()
	width := l.holes*l.pitch.X + 1 + l.pinsWidth(l.holes)
	l.rows = image.Rect(-gutter, 0, width, l.pitch.Y).Add(image.Pt(area.Min.X+(area.Dx()-width)/2, area.Min.Y))
	p.code(l.rows, code)
	pins := l.pins(0)
	p.Fill(image.Rect(pins.Min.X, pins.Min.Y+l.line, pins.Max.X, pins.Min.Y+l.line+1), p.text.On(p.plate).Char(' '))
	p.feedback(pins, mastermind.Feedback{Black: 2, White: 1})
}
