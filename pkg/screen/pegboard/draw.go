package pegboard

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"example.com/arcade/pkg/engine/mastermind"
	"example.com/arcade/pkg/screen"
)

func (b *board) Draw(c *screen.Canvas) image.Rectangle {
	b.layout = b.arrange(c.Bounds(), c.Profile())
	b.scroll()
	p := &painter{Canvas: c, layout: &b.layout, palette: paletteFor(c.Profile())}
	if b.takesNotes() {
		p.crossed = b.notes.crossed
	}
	// The large board fills 80x24 to the last row, and has a rim only with more.
	taken := p.panel
	if rim := (image.Rectangle{taken.Min.Sub(image.Pt(2, 1)), taken.Max.Add(image.Pt(0, 1))}); p.round() && rim.In(c.Bounds()) {
		taken = rim
	}
	p.Fill(taken, p.text.On(p.frame).Char(' '))
	b.drawFrame(p)
	b.drawSecret(p)
	for n := range p.visible {
		b.drawRow(p, n)
	}
	if !p.round() || len(b.scene.Notes) == 0 { // there the notes take the tray's place
		b.drawTray(p)
	}
	if b.takesNotes() {
		b.drawTools(p)
	}
	b.drawReview(p)
	if b.reversed && len(b.rows) == 0 && b.playable() {
		b.drawInvitation(p)
	}
	return taken
}

func (b *board) drawFrame(p *painter) {
	body := p.rows
	if p.round() {
		body.Max.Y = p.panel.Max.Y
	}
	p.Fill(body, p.text.On(p.board).Char(' '))
	if p.profile.Depth <= screen.Colors16 { // too few colours to tell the parts apart
		rule := strings.Repeat("─", p.rows.Dx())
		if !b.scene.Composing {
			p.over(p.rows.Min.X, p.rows.Min.Y-1, rule, p.faint)
		}
		if p.flat() {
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

// drawSecret shows, until the secret itself can be, what the player takes it for.
func (b *board) drawSecret(p *painter) {
	if b.scene.Composing {
		return
	}
	row, label, known := p.secret, b.scene.Say("secret"), []byte(b.view.Secret())
	switch {
	case b.reversed && len(known) == 0:
		known = b.code
	case b.takesNotes():
		known = b.notes.fixed
	}
	for hole := range p.holes {
		r := p.column(row, hole)
		if hole >= len(known) || known[hole] == empty {
			p.peg(r, p.cover, '?')
			continue
		}
		if p.colored(r, known[hole]); b.takesNotes() {
			p.over(r.Min.X+p.pitch.X, p.middle(r).Y, "?", p.accent)
		}
	}
	if b.reversed {
		label = b.scene.Say("yours")
	}
	if p.round() {
		p.label(p.notes, row.Min.Y-1, label, p.faint.On(p.frame))
	} else {
		p.label(p.pins(0), row.Min.Y+p.line, label, p.faint.On(p.frame))
	}
}

// drawRow draws the nth row in sight.
func (b *board) drawRow(p *painter, n int) {
	index, r := b.first+n, p.row(n)
	active := index == len(b.rows) && !b.view.Status().Ended()
	ink := p.faint
	if active || b.cited(index) {
		ink = p.accent
	}
	if active && (p.flat() || p.round()) {
		p.Fill(r, p.text.On(p.active).Char(' '))
	}
	if !b.scene.Composing {
		p.rowNumber(r, index, ink)
	}
	if b.cited(index) {
		p.over(r.Min.X+gutter-1, r.Min.Y+p.line, "!", p.accent)
	}
	switch {
	case index < len(b.rows):
		p.code(r, string(b.rows[index].Guess))
		b.drawScore(p, p.pins(n), b.rows[index].Feedback)
	case active:
		p.over(r.Min.X, r.Min.Y+p.line, "►", p.accent)
		b.drawActive(p, n)
	default:
		p.code(r, "")
		p.feedback(p.pins(n), mastermind.Feedback{})
		b.drawPartner(p, n, index-len(b.rows))
	}
}

func (p *painter) rowNumber(row image.Rectangle, index int, ink screen.Color) {
	number := strconv.Itoa(index + 1)
	p.over(row.Min.X+gutter-1-len(number), row.Min.Y+p.line, number, ink)
}

// cited reports whether a warning, advice or a marked note points at a row.
func (b *board) cited(index int) bool {
	if b.playable() && (b.misanswered(index) || !b.reversed && index == b.twin()) {
		return true
	}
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
		p.Fill(p.pins(n), p.text.On(p.plate).Char(' '))
		p.feedback(p.pins(n), b.answer)
	case b.scene.ReadOnly:
		p.code(p.row(n), "")
		p.feedback(p.pins(n), mastermind.Feedback{})
		b.drawPartner(p, n, 0)
	default:
		b.drawDraft(p, n)
	}
}

func (b *board) drawDraft(p *painter, n int) {
	draft, selected := b.draft, b.hole
	if hole, ok := b.target(); ok {
		draft, selected = slices.Clone(draft), hole
		draft[hole] = b.carry.digit
	}
	p.code(p.row(n), string(draft))
	for hole, digit := range draft {
		if r := p.hole(n, hole); digit == empty && p.round() {
			p.socket(r, hole == selected)
		}
	}
	p.brackets(p.hole(n, selected), draft[selected] != empty, '[', ']', p.accent)

	style, r := p.text.On(p.frame), p.pins(n)
	if b.missing() == 0 {
		style = p.button.ink.On(p.button.body).Bold().Solid()
	}
	if p.pictured() {
		p.Fill(r.Inset(p.line-1), style.Char(' '))
	}
	p.label(r, r.Min.Y+p.line, "[ OK ]", style)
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
	if p.round() && !b.scene.Composing {
		b.drawLegend(p)
	}
	black, white := pinGlyphs(p.profile)
	for i, key := range b.trayKeys() {
		switch r := p.slot(i); key {
		case 'b':
			p.peg(r, p.black, black)
		case 'w':
			p.peg(r, p.white, white)
		case 'u':
			p.peg(r, p.cover, '←')
		case screen.KeyEnter:
			at := p.middle(r)
			p.Text(at.X-1, at.Y, "[OK]", p.button.ink.On(p.button.body).Bold().Solid())
		default:
			p.colored(r, byte(key))
		}
	}
}
