package pegboard

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

// The measures of a review.
const (
	leastNoteWidth = 16
	noteIndent     = 2 // for the row's number
	countWidth     = 7 // for the most codes that a game has, and a gap
)

// noteArea returns where the ith note goes, which is empty if it has no room. Beside
// small pegs it is level with its row; under the secret, the notes share what is left.
func (b *board) noteArea(i int) image.Rectangle {
	l, area := &b.layout, b.layout.notes
	if area.Dx() < leastNoteWidth {
		return image.Rectangle{}
	}
	if !l.round() {
		row := l.row(b.scene.Notes[i].Number - b.first)
		area.Min.Y, area.Max.Y = row.Min.Y, row.Max.Y
		return area
	}
	const heading, tallest = 1, 5
	height := min(max((area.Dy()-heading)/max(len(b.rows), len(b.scene.Notes)), 1), tallest)
	area.Min.Y += heading + i*height
	area.Max.Y = area.Min.Y + height
	return area.Intersect(l.notes)
}

// noteAt returns the note that is drawn at a place, or nil.
func (b *board) noteAt(at image.Point) *screen.Note {
	for i := range b.scene.Notes {
		if at.In(b.noteArea(i)) {
			return &b.scene.Notes[i]
		}
	}
	return nil
}

// drawReview shows for each guess how many codes it left, and which was better.
func (b *board) drawReview(p *painter) {
	for i, note := range b.scene.Notes {
		area := b.noteArea(i)
		if area.Empty() {
			continue
		}
		if i == 0 && note.Of > 0 && area.Min.Y > p.notes.Min.Y {
			heading := p.Within(p.notes)
			heading.Text(area.Min.X+noteIndent, area.Min.Y-1, b.scene.Say("%d codes at first", note.Of), p.faint.On(p.Background(area.Min.X, area.Min.Y)))
		}
		b.drawNote(p, area, note)
	}
}

func (b *board) drawNote(p *painter, area image.Rectangle, note screen.Note) {
	ink := p.faint
	if note.Marked {
		ink = p.accent
	}
	p.over(area.Min.X, area.Min.Y, strconv.Itoa(note.Number+1), ink)
	area.Min.X += noteIndent
	if note.Of > 0 {
		b.drawFigures(p, area, note, ink)
	} else {
		p.paragraph(area, note.Text, ink)
	}
}

// drawFigures draws a note as a bar, with the better guess below it or beside it.
func (b *board) drawFigures(p *painter, area image.Rectangle, note screen.Note, ink screen.Color) {
	label := b.scene.Say("better")
	bar, rest := area, area
	if area.Dy() > 1 {
		rest.Min.Y++
	} else {
		bar.Max.X -= screen.Width(label) + b.settings.Holes*smallest.pitch.X
		bar.Max.X = max(bar.Max.X, bar.Min.X+countWidth)
		rest.Min.X = bar.Max.X
	}
	b.drawCodesLeft(p, bar, note)

	part := p.Within(rest)
	behind := p.Background(rest.Min.X, rest.Min.Y)
	better, known := note.Better.(mastermind.Guess)
	if !known {
		part.Text(rest.Min.X, rest.Min.Y, b.scene.Say("well chosen"), p.faint.On(behind))
		return
	}
	l := layout{scale: smallest, profile: p.profile, holes: p.holes}
	fits := func(s scale) bool {
		return screen.Width(label)+l.holes*s.pitch.X <= rest.Dx() && s.pitch.Y <= rest.Dy()
	}
	if p.profile.Fine() && fits(smallestRound) {
		l.scale = smallestRound
	}
	if fits(l.scale) {
		rest.Min.X = part.Text(rest.Min.X, rest.Min.Y+l.line, label, ink.On(behind))
	}
	small := painter{Canvas: &part, layout: &l, palette: p.palette}
	small.code(rest.Sub(image.Pt(gutter, 0)), string(better))
}

// drawCodesLeft draws a bar that is full for all the codes. Each guess leaves a
// fraction of them, so its length goes by the logarithm.
func (b *board) drawCodesLeft(p *painter, area image.Rectangle, note screen.Note) {
	count := b.scene.Say("%d", note.Left)
	room := area.Dx() - countWidth
	share := math.Log(float64(2*max(note.Left, 1))) / math.Log(float64(2*max(b.scene.Notes[0].Of, note.Left, 1)))
	length := max(int(math.Ceil(share*float64(room))), 0)
	glyph := "■"
	if p.profile.Fine() {
		glyph = "▆"
	}
	p.over(area.Min.X, area.Min.Y, strings.Repeat(glyph, length), p.plate)
	p.over(area.Min.X+length+min(length, 1), area.Min.Y, count, p.text)
}

// paragraph writes as much of a text as fits in an area.
func (p *painter) paragraph(area image.Rectangle, text string, ink screen.Color) {
	part := p.Within(area)
	for i, line := range wrap(text, area.Dx()-1) {
		part.Text(area.Min.X, area.Min.Y+i, line, ink.On(p.Background(area.Min.X, area.Min.Y)))
	}
}

func wrap(text string, width int) []string {
	return strings.Split(ansi.Wrap(screen.Clean(text), width, ""), "\n")
}
