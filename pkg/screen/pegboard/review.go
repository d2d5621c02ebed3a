package pegboard

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/arcade/pkg/screen"
)

// drawReview lists a review's notes by their rows' numbers. Where not all fit, the
// latest are left out.
func (b *board) drawReview(p *painter) {
	const leastWidth, indent = 16, 3
	if p.notes.Dx() < leastWidth {
		return
	}
	y := p.notes.Min.Y
	for _, note := range b.scene.Notes {
		lines, ink := wrap(note.Text, p.notes.Dx()-indent-1), p.text
		if note.Marked {
			ink = p.accent
		}
		if !p.round() {
			y = max(y, p.row(note.Number-b.first).Min.Y+p.line)
		}
		if y+len(lines) > p.notes.Max.Y {
			return
		}
		p.over(p.notes.Min.X, y, strconv.Itoa(note.Number+1), p.faint)
		for _, line := range lines {
			p.Text(p.notes.Min.X+indent, y, line, ink.On(p.Background(p.notes.Min.X, y)))
			y++
		}
	}
}

func wrap(text string, width int) []string {
	return strings.Split(ansi.Wrap(screen.Clean(text), width, ""), "\n")
}
