package pegboard

import (
	"image"
	"strconv"
	"strings"

	"example.com/arcade/pkg/screen"
)

// drawNotes lists the notes by their rows' numbers. Where not all fit, the
// latest are left out.
func (b *board) drawNotes(p *painter) {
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
		if p.scale != large {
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

func wrap(text string, width int) (lines []string) {
	for text = screen.Clean(text); text != ""; {
		line, rest := screen.Cut(text, width)
		if space := strings.LastIndexByte(line, ' '); rest != "" && rest[0] != ' ' && space > 0 {
			line, rest = text[:space], text[space:]
		} else if line == "" {
			break
		}
		lines, text = append(lines, line), strings.TrimLeft(rest, " ")
	}
	return lines
}

// drawInvitation explains the reversed game, over the rows that are still empty.
func (b *board) drawInvitation(p *painter) {
	area := image.Rect(p.rows.Min.X, p.row(0).Max.Y, p.pins(0).Min.X, p.rows.Max.Y)
	lines := wrap("Think of a code. Answer each guess with its pins.", area.Dx()-2)
	if area.Dy() < len(lines) {
		return
	}
	style := p.text.On(p.board)
	p.Fill(area, style.Char(' '))
	for i, line := range lines {
		p.Text(area.Min.X+(area.Dx()-len(line))/2, area.Min.Y+(area.Dy()-len(lines))/2+i, line, style)
	}
}
