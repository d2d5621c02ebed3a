package pegboard

import (
	"image"
	"math"

	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

// A painter draws the parts of one frame.
type painter struct {
	*screen.Canvas
	*layout
	palette

	// crossed has the colours whose pegs are drawn dull.
	crossed [mastermind.MaxColors + 1]bool
}

// middle returns where the digit of a peg in r goes.
func (p *painter) middle(r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt(p.pitch.X/2, p.line))
}

// over draws characters of one column in a colour on whatever is behind them.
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

// label writes as much of a text as fits in the middle of r's width.
func (p *painter) label(r image.Rectangle, y int, text string, style screen.Style) {
	line := p.Within(image.Rect(r.Min.X, y, r.Max.X, y+1))
	line.Text(r.Min.X+max(r.Dx()-screen.Width(text), 0)/2, y, text, style)
}

// disc draws a circle, an odd number of columns wide, in eighths of a row.
func (p *painter) disc(at image.Point, columns int, body screen.Color) {
	const eighths, perColumn = 8, 4
	const leastRadius = 1.65 // or three columns make a cross
	lower := func(n int) rune { return '▀' + rune(n) }
	centre, radius := at.Y*eighths+eighths/2, max(float64(columns)/2, leastRadius)
	if p.pictured() { // it is around a digit of five half rows
		centre -= perColumn / 2
	}
	for dx := -columns / 2; dx <= columns/2; dx++ {
		half := int(math.Round(perColumn * math.Sqrt(radius*radius-float64(dx*dx))))
		x, top, bottom := at.X+dx, centre-half, centre+half
		for y := top / eighths; y*eighths < bottom; y++ {
			switch behind := p.Background(x, y); {
			case top > y*eighths:
				p.Put(x, y, body.On(behind).Char(lower((y+1)*eighths-top)))
			case bottom < (y+1)*eighths:
				p.Put(x, y, behind.On(body).Char(lower((y+1)*eighths-bottom)))
			default:
				p.Put(x, y, body.On(body).Char(' '))
			}
		}
	}
}

// figures are the labels of the largest pegs, in pixels.
var figures = map[rune][]string{
	'1': {" 0 ", "00 ", " 0 ", " 0 ", "000"}, '2': {"000", "  0", "000", "0  ", "000"}, '3': {"000", "  0", " 00", "  0", "000"},
	'4': {"0 0", "0 0", "000", "  0", "  0"}, '5': {"000", "0  ", "000", "  0", "000"}, '6': {"000", "0  ", "000", "0 0", "000"},
	'7': {"000", "  0", "  0", "  0", "  0"}, '8': {"000", "0 0", "000", "0 0", "000"}, '9': {"000", "0 0", "000", "  0", "000"},
	'?': {"000", "  0", " 00", "   ", " 0 "}, '←': {"  0", " 00", "000", " 00", "  0"},
}

// peg draws a peg in r, as round as the scale and the terminal allow.
func (p *painter) peg(r image.Rectangle, d dye, label rune) {
	at, face := p.middle(r), d.ink.On(d.body).Bold()
	switch {
	case p.pictured():
		p.disc(at, p.pitch.X-1, d.body)
		if figure, ok := figures[label]; ok {
			p.Picture(image.Pt(at.X-1, 2*at.Y-2), figure, d.ink)
			return
		}
	case p.round():
		p.over(at.X-2, at.Y-1, "▗▅▆▅▖", d.body)
		p.Text(at.X-2, at.Y, "     ", face)
		p.over(at.X-2, at.Y+1, "▝   ▘", d.body)
		p.under(at.X-1, at.Y+1, "▃▂▃", d.body)
	case !p.flat() && p.profile.Fine():
		p.over(at.X-2, at.Y-1, " ▃▄▃ ", d.body)
		p.over(at.X-2, at.Y, "▝   ▘", d.body)
		p.Text(at.X-1, at.Y, "   ", face)
	case '1' <= label && label <= '9' && d == p.pegs[label-'1'] && p.weaves[label-'1'] != 0:
		p.Text(at.X-1, at.Y, "▒ ▒", p.weaves[label-'1'].On(d.body))
	default:
		p.Text(at.X-1, at.Y, "( )", face)
	}
	p.Put(at.X, at.Y, face.Char(label))
}

// colored draws the peg of a digit from 1 to 9.
func (p *painter) colored(r image.Rectangle, digit byte) {
	if !p.crossed[digit-'0'] {
		p.peg(r, p.pegs[digit-'1'], rune(digit))
		return
	}
	p.peg(r, p.dull, rune(digit))
	at, reach, style := p.middle(r), max(p.pitch.X/2-2, 1), p.dull.ink.On(p.dull.body)
	p.Put(at.X-reach, at.Y, style.Char('x'))
	p.Put(at.X+reach, at.Y, style.Char('x'))
}

// socket draws an empty hole of the active row. Large ones need more than
// brackets to show which is selected.
func (p *painter) socket(r image.Rectangle, selected bool) {
	if p.pictured() && selected {
		p.peg(r, dye{p.accent, p.accent}, ' ')
		p.disc(p.middle(r), p.pitch.X-5, p.frame)
		p.over(p.middle(r).X, p.middle(r).Y, "•", p.faint)
		return
	}
	p.peg(r, dye{p.frame, p.faint}, '•')
}

// code draws a peg or a hole for each digit. It takes any text.
func (p *painter) code(row image.Rectangle, code string) {
	for hole := range p.holes {
		r := p.column(row, hole)
		switch at := p.middle(r); {
		case hole < len(code) && '1' <= code[hole] && code[hole] <= '9':
			p.colored(r, code[hole])
		case p.pictured():
			p.disc(at, 3, p.frame)
		case p.profile.Shapes():
			p.over(at.X, at.Y, "•", p.faint)
		default:
			p.over(at.X, at.Y, ".", p.faint)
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

func (b *board) Emblem(c *screen.Canvas) {
	const code = "1346"
	l, area := layout{scale: scale{image.Pt(6, 2), 1, 1}, profile: c.Profile(), holes: len(code)}, c.Bounds()
	if l.profile.Fine() {
		l.scale = scale{image.Pt(6, 3), 1, 2}
	}
	width := func(s scale) int { return l.holes*s.pitch.X + 1 + s.pinsWidth(l.holes) }
	for _, s := range scales {
		if s.round() && l.profile.Fine() && s.pitch.Y <= area.Dy() && width(s) <= area.Dx() {
			l.scale = s
		}
	}
	p := &painter{Canvas: c, layout: &l, palette: paletteFor(l.profile)}
	corner := area.Min.Add(image.Pt((area.Dx()-width(l.scale))/2, max(area.Dy()-l.pitch.Y, 0)/2))
	l.rows = image.Rect(-gutter, 0, width(l.scale), l.pitch.Y).Add(corner)
	p.code(l.rows, code)
	plate := l.pins(0)
	if l.pinPitch < smallDisc {
		plate.Min.Y, plate.Max.Y = plate.Min.Y+l.line, plate.Min.Y+l.line+1
	}
	p.Fill(plate, p.text.On(p.plate).Char(' '))
	p.feedback(l.pins(0), mastermind.Feedback{Black: 2, White: 1})
}
