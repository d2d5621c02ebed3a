package pages

import (
	"image"
	"time"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// minWindow is the least that any page needs.
var minWindow = image.Pt(32, 12)

// A page has a title above and keys below, and keeps a row for what there is to
// say, so that nothing has to move for it.
const (
	barRows    = 2
	statusRows = 1
)

var (
	helpKey    = ui.Bind('?', text.New("help"))
	backKey    = ui.Bind('q', text.New("back"))
	escapeKey  = ui.Binding{Key: screen.KeyEscape, Label: text.New("esc"), Meaning: text.New("back")}
	chooseKey  = ui.Binding{Key: screen.KeyEnter, Label: text.New("enter"), Meaning: text.New("choose")}
	moveKeys   = ui.Binding{Label: text.New("arrows"), Meaning: text.New("move")}
	scrollKeys = ui.Binding{Label: text.New("arrows"), Meaning: text.New("scroll")}
)

// fits reports whether the window is of a size, and says so if it is not.
func (a *app) fits(c *screen.Canvas, need image.Point) bool {
	have := c.Bounds().Size()
	a.tooSmall = have.X < need.X || have.Y < need.Y
	if !a.tooSmall {
		return true
	}
	advice := text.New("This needs a window of %dx%d, and yours is %dx%d. Your game is kept.", need.X, need.Y, have.X, have.Y)
	lines := a.look.WrapEvenly(have.X, ui.Strong.Say(advice))
	for i, line := range lines {
		a.look.Centre(c, max(have.Y-len(lines), 0)/2+i, line...)
	}
	return false
}

// How long an announcement stays up, and the warning of another encoding.
const (
	announcementTime = 20 * time.Second
	misreadTime      = 10 * time.Second
)

// message returns the answer to what the player last did, or else an announcement,
// or else an invitation.
func (a *app) message() ui.Span {
	if !a.notice.Text.IsZero() {
		return a.notice
	}
	// Unlike a notice this outlasts the next key, which is the rest of the word.
	if until := a.input.misread.Add(misreadTime); a.Visitor.Now().Before(until) {
		a.redrawAt(until)
		return ui.Bad.Say(text.New("A letter was left out, as it was not sent in UTF-8. Set your terminal to UTF-8."))
	}
	until := a.announcement.At.Add(announcementTime)
	if !a.Visitor.Now().Before(until) {
		return a.invitationNotice()
	}
	a.redrawAt(until)
	return ui.Accent.Say(text.New("Announcement: %s", a.announcement.Text))
}

// drawTitle draws the top line, with as much of a remark at its right as fits.
func (a *app) drawTitle(c *screen.Canvas, title text.Message, remarks ...text.Message) {
	width := c.Bounds().Dx()
	a.look.Bar(c, 0)
	end := a.look.Write(c, 1, 0, ui.Strong.Say(a.look.Abridge(title, width-2)))
	for _, remark := range remarks {
		if x := width - a.look.Width(ui.Faint.Say(remark)) - 1; x > end {
			a.look.Write(c, x, 0, ui.Faint.Say(remark))
			width = x - 2
		}
	}
}

// body returns the window without its bars and without rows above the keys.
func body(c *screen.Canvas, spare int) image.Rectangle {
	size := c.Bounds().Size()
	return image.Rect(0, 1, size.X, size.Y-1-spare)
}

// drawStatus draws lines in the middle of an area, under a board that ends at
// row top. They cover the board only where they must, and that part is returned.
func (a *app) drawStatus(c *screen.Canvas, area image.Rectangle, top int, lines [][]ui.Span) (covered image.Rectangle) {
	covered = image.Rectangle{image.Pt(area.Min.X, area.Max.Y-len(lines)), image.Pt(area.Max.X, top)}
	if top+len(lines) < area.Max.Y {
		top++
	}
	top = min(top, area.Max.Y-len(lines))
	part := c.Within(area)
	for i, line := range lines {
		a.look.Clear(&part, image.Rect(area.Min.X, top+i, area.Max.X, top+i+1))
		a.look.Centre(&part, top+i, line...)
	}
	return covered
}

// A sheetPage is a page that is one [ui.Sheet].
type sheetPage struct {
	*app

	title text.Message
	sheet ui.Sheet
	// back is the key that is offered for leaving.
	back ui.Binding
	// update, if set, is the page's refresh.
	update func()
}

// A sheet is as wide as suits a form, or else prose and ssh lines.
const sheetWidth, wideSheet = 60, 76

func (a *app) newSheet(title text.Message, build func(*ui.Sheet)) *sheetPage {
	return &sheetPage{app: a, title: title, back: backKey, sheet: ui.Sheet{Look: &a.look, Build: build, MaxWidth: sheetWidth}}
}

func (p *sheetPage) refresh() {
	if p.update != nil {
		p.update()
	}
}

func (p *sheetPage) draw(c *screen.Canvas) {
	p.drawTitle(c, p.title, text.Raw(p.Visitor.Name()))
	upper := c.Within(body(c, statusRows))
	p.sheet.Draw(&upper)
	area := body(c, 0)
	message := p.message()
	if message.Text.IsZero() {
		message = ui.Faint.Say(p.sheet.Explanation())
	}
	p.drawStatus(c, area, area.Max.Y, p.look.WrapEvenly(area.Dx(), message))
	keys := []ui.Binding{moveKeys, chooseKey, p.back}
	switch {
	case p.sheet.Editing():
		keys[2] = escapeKey
	case !p.sheet.HasControls():
		keys = []ui.Binding{scrollKeys, p.back}
	}
	p.keyBar.Draw(c, &p.look, keys, 1)
}

func (p *sheetPage) handle(event screen.Event) {
	if !p.sheet.Handle(event) && (event.Key == 'q' || event.Key == screen.KeyEscape) {
		p.pop()
	}
}

// show gives a board its scene, in the session's language and with the player's options.
func (a *app) show(board screen.Board, scene screen.Scene) {
	scene.Translate, scene.Options = a.look.Sprintf, a.boardOptions()
	board.Show(scene)
}

// boardKeys returns the bindings of a board, which words them itself.
func boardKeys(bindings []screen.Binding) []ui.Binding {
	return each(bindings, func(k screen.Binding) ui.Binding {
		return ui.Binding{Key: k.Key, Label: text.Raw(k.Label), Meaning: text.Raw(k.Meaning)}
	})
}

func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
