package pegboard

import (
	"image"

	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

// pinGlyphs returns the two kinds of feedback, which differ in shape.
func pinGlyphs(profile screen.Profile) (black, white rune) {
	if !profile.Shapes() {
		return 'B', 'w'
	}
	return '●', '○'
}

// pinAt returns the middle of the nth pin in r.
func (p *painter) pinAt(r image.Rectangle, n int) image.Point {
	return image.Pt(r.Min.X+(r.Dx()-(p.holes-1)*p.pinPitch-1)/2+n*p.pinPitch, r.Min.Y+p.line)
}

// pin draws a pin as large as leaves a gap to the next, pitch columns on.
func (p *painter) pin(at image.Point, pitch int, black bool) {
	blackGlyph, glyph := pinGlyphs(p.profile)
	d := p.white
	if black {
		d, glyph = p.black, blackGlyph
	}
	style := d.ink.On(d.body)
	switch {
	case pitch > smallDisc:
		p.disc(at, pitch-1, d.body)
	case pitch == smallDisc: // a disc of three whole columns would have spikes
		p.over(at.X, at.Y-1, "▂▂", d.body)
		p.over(at.X-1, at.Y, "▐  ▌", d.body)
		p.Put(at.X+1, at.Y, style.Char(' '))
		p.under(at.X, at.Y+1, "▆▆", d.body)
		style = p.glint(black).On(d.body)
	case p.profile.Fine() || pitch == 1: // only the glyph itself is round
		style = d.body.On(p.plate).Bold()
	}
	p.Put(at.X, at.Y, style.Char(glyph))
}

// feedback draws a row's pins, and holes for the rest.
func (p *painter) feedback(r image.Rectangle, f mastermind.Feedback) {
	hole, ink := "·", p.faint
	if p.pictured() {
		hole = "•"
	}
	if p.Background(r.Min.X, r.Min.Y+p.line) == p.plate {
		ink = p.plateHole
	}
	for n := range p.holes {
		if at := p.pinAt(r, n); n < f.Black+f.White {
			p.pin(at, p.pinPitch, n < f.Black)
		} else {
			p.over(at.X, at.Y, hole, ink)
		}
	}
}

// drawScore lights the plate of a row that has been played.
func (b *board) drawScore(p *painter, r image.Rectangle, f mastermind.Feedback) {
	p.Fill(r, p.text.On(p.plate).Char(' '))
	if f != (mastermind.Feedback{}) {
		p.feedback(r, f)
		return
	}
	p.label(r, r.Min.Y+p.line, b.scene.Say("none"), p.black.body.On(p.plate))
}

// drawLegend explains the pins, where the board has room for it.
func (b *board) drawLegend(p *painter) {
	const plateWidth = 3
	labels := [...]string{b.scene.Say("right place"), b.scene.Say("other place")}
	width := plateWidth + 1 + max(screen.Width(labels[0]), screen.Width(labels[1]))
	x := p.notes.Min.X + max(p.notes.Dx()-width-1, 0)/2
	for i, label := range labels {
		y := p.notes.Min.Y + 1 + i
		p.Fill(image.Rect(x, y, x+plateWidth, y+1), p.text.On(p.plate).Char(' '))
		p.pin(image.Pt(x+plateWidth/2, y), plateWidth, i == 0)
		p.Text(x+plateWidth+1, y, label, p.faint.On(p.frame))
	}
}

// glint returns the colour of a pin's glyph where that is off its centre, and so
// passes for a reflection.
func (p *painter) glint(black bool) screen.Color {
	if black {
		return p.profile.Color(0x303030, 236, 8)
	}
	return p.profile.Color(0xe0e0e0, 254, 7)
}
