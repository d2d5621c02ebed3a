package pegboard

import (
	"image"
	"strconv"
	"strings"

	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

func (b *board) Draw(c *screen.Canvas) image.Rectangle {
	b.layout = b.arrange(c.Bounds(), c.Profile())
	b.scroll()
	p := &painter{c, &b.layout, paletteFor(c.Profile())}
	// The large board fills 80x24 to the last row, and has a rim only with more.
	taken := p.panel
	if rim := (image.Rectangle{taken.Min.Sub(image.Pt(2, 1)), taken.Max.Add(image.Pt(0, 1))}); p.scale == large && rim.In(c.Bounds()) {
		taken = rim
	}
	p.Fill(taken, p.text.On(p.frame).Char(' '))
	b.drawFrame(p)
	b.drawSecret(p)
	for n := range p.visible {
		b.drawRow(p, n)
	}
	if p.scale != large || len(b.scene.Notes) == 0 { // there the notes take the tray's place
		b.drawTray(p)
	}
	b.drawNotes(p)
	if b.reversed && len(b.rows) == 0 && b.playable() {
		b.drawInvitation(p)
	}
	return taken
}

func (b *board) drawFrame(p *painter) {
	body := p.rows
	if p.scale != small {
		body.Max.Y = p.panel.Max.Y
	}
	p.Fill(body, p.text.On(p.board).Char(' '))
	if !b.scene.Composing {
		plate := p.pins(0)
		plate.Max.Y = body.Max.Y
		p.Fill(plate, p.text.On(p.plate).Char(' '))
	}
	if p.profile.Depth <= screen.Colors16 { // too few colours to tell the parts apart
		rule := strings.Repeat("─", p.rows.Dx())
		if !b.scene.Composing {
			p.over(p.rows.Min.X, p.rows.Min.Y-1, rule, p.faint)
		}
		if p.scale == small {
			p.over(p.rows.Min.X, p.rows.Max.Y, rule, p.faint)
		}
	}
	if b.first > 0 {
		p.over(p.up.Min.X+2, p.up.Min.Y, "▲ ▲ ▲", p.accent)
	}
	if b.first+p.visible < b.rowCount() {
		p.over(p.down.Min.X+2, p.down.Min.Y, "▼ ▼ ▼", p.accent)
	}
}

func (b *board) drawSecret(p *painter) {
	if b.scene.Composing {
		return
	}
	row := p.secret
	if secret := b.view.Secret(); secret != "" {
		p.code(row, string(secret))
	} else {
		for hole := range p.holes {
			p.peg(p.column(row, hole), p.cover, '?')
		}
	}
	label, pins := "secret", p.pins(0)
	if b.reversed {
		label = "yours"
	}
	if p.scale == large {
		p.over(p.notes.Min.X+(p.notes.Dx()-len(label))/2, row.Min.Y-1, label, p.faint)
	} else {
		p.over(pins.Min.X+(pins.Dx()-len(label))/2, row.Min.Y+p.line, label, p.faint)
	}
}

// drawLegend explains the pins, where the large board has room for it.
func (b *board) drawLegend(p *painter) {
	black, white := pinGlyphs(p.profile)
	x, y := p.notes.Min.X+(p.notes.Dx()-len(" B  right place"))/2-1, p.notes.Min.Y+1
	p.Text(x, y, " "+string(black)+" ", p.black.On(p.plate))
	p.Text(x, y+1, " "+string(white)+" ", p.white.On(p.plate).Bold())
	p.over(x+4, y, "right place", p.faint)
	p.over(x+4, y+1, "other place", p.faint)
}

// drawRow draws the nth row in sight.
func (b *board) drawRow(p *painter, n int) {
	index, r := b.first+n, p.row(n)
	active := index == len(b.rows) && !b.view.Status().Ended()
	ink, number := p.faint, strconv.Itoa(index+1)
	if active || b.cited(index) {
		ink = p.accent
	}
	if active && p.scale != medium {
		p.Fill(image.Rect(r.Min.X, r.Min.Y, p.pins(n).Min.X, r.Max.Y), p.text.On(p.active).Char(' '))
	}
	if !b.scene.Composing {
		p.over(r.Min.X+gutter-1-len(number), r.Min.Y+p.line, number, ink)
	}
	if b.cited(index) {
		p.over(r.Min.X+gutter-1, r.Min.Y+p.line, "!", p.accent)
	}
	switch {
	case index < len(b.rows):
		p.code(r, string(b.rows[index].Guess))
		p.feedback(p.pins(n), b.rows[index].Feedback)
	case active:
		p.over(r.Min.X, r.Min.Y+p.line, "►", p.accent)
		b.drawActive(p, n)
	default:
		p.code(r, "")
		p.feedback(p.pins(n), mastermind.Feedback{})
		b.drawPartner(p, n, index-len(b.rows))
	}
}

// cited reports whether advice or a marked note points at a row.
func (b *board) cited(index int) bool {
	for _, at := range b.scene.Evidence {
		if at.Y == index {
			return true
		}
	}
	for _, note := range b.scene.Notes {
		if note.Marked && note.Number == index {
			return true
		}
	}
	return false
}

func (b *board) drawActive(p *painter, n int) {
	switch {
	case b.reversed:
		p.code(p.row(n), string(b.question))
		p.feedback(p.pins(n), b.answer)
	case b.scene.ReadOnly:
		p.code(p.row(n), "")
		p.feedback(p.pins(n), mastermind.Feedback{})
		b.drawPartner(p, n, 0)
	default:
		p.code(p.row(n), string(b.draft))
		for hole, digit := range b.draft {
			if digit == empty && p.scale == large {
				p.peg(p.hole(n, hole), dye{p.frame, p.faint}, '•')
			}
		}
		p.brackets(p.hole(n, b.hole), b.draft[b.hole] != empty, '[', ']', p.accent)
		style := p.text.On(p.frame)
		if b.missing() == 0 {
			style = p.button.ink.On(p.button.body).Bold().Solid()
		}
		const label = "[ OK ]"
		r := p.pins(n)
		p.Text(r.Min.X+(r.Dx()-len(label)+1)/2, r.Min.Y+p.line, label, style)
	}
}

// drawPartner shows another player's draft, under their name, in a row that is
// still free: the one that is so many after the active row.
func (b *board) drawPartner(p *painter, n, after int) {
	if !b.scene.ReadOnly {
		after-- // the active row is the player's own
	}
	if after >= len(b.scene.Others) || b.reversed || b.view.Status().Ended() {
		return
	}
	player, pins := b.scene.Others[after], p.pins(n)
	draft := player.Cursor.Draft
	p.code(p.row(n), draft)
	if hole := player.Cursor.X; 0 <= hole && hole < p.holes {
		p.brackets(p.hole(n, hole), hole < len(draft) && draft[hole] != empty, '{', '}', p.text)
	}
	pins.Min.Y += p.line
	pins.Max.Y = pins.Min.Y + 1
	tag := p.Within(pins)
	tag.Fill(pins, player.Style.Char(' '))
	tag.Text(pins.Min.X+max(pins.Dx()-screen.Width(player.Name), 0)/2, pins.Min.Y, player.Name, player.Style)
}

func (b *board) drawTray(p *painter) {
	if p.scale == large && !b.scene.Composing {
		b.drawLegend(p)
	}
	black, white := pinGlyphs(p.profile)
	for i, key := range b.trayKeys() {
		switch r := p.slot(i); key {
		case 'b':
			p.peg(r, dye{p.plate, p.black}, black)
		case 'w':
			p.peg(r, dye{p.plate, p.white}, white)
		case 'u':
			p.peg(r, p.cover, '←')
		case screen.KeyEnter:
			at := p.middle(r)
			p.Text(at.X-1, at.Y, "[OK]", p.button.ink.On(p.button.body).Bold().Solid())
		default:
			p.peg(r, p.pegs[i], rune(key))
		}
	}
}
