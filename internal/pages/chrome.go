package pages

import (
	"fmt"
	"image"
	"strconv"
	"time"

	"example.com/arcade/internal/pages/ui"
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
	helpKey    = bind('?', "help")
	backKey    = bind('q', "back")
	escapeKey  = screen.Binding{Key: screen.KeyEscape, Label: "esc", Meaning: "back"}
	chooseKey  = screen.Binding{Key: screen.KeyEnter, Label: "enter", Meaning: "choose"}
	moveKeys   = screen.Binding{Label: "arrows", Meaning: "move"}
	scrollKeys = screen.Binding{Label: "arrows", Meaning: "scroll"}
)

func bind(key screen.Key, meaning string) screen.Binding {
	return screen.Binding{Key: key, Label: string(key), Meaning: meaning}
}

// fits reports whether the window is of a size, and says so if it is not.
func (a *app) fits(c *screen.Canvas, need image.Point) bool {
	have := c.Bounds().Size()
	if a.cramped = have.X < need.X || have.Y < need.Y; !a.cramped {
		return true
	}
	text := fmt.Sprintf("This needs a window of %dx%d, and yours is %dx%d. Your game is kept.", need.X, need.Y, have.X, have.Y)
	lines := ui.Wrap(have.X, ui.Strong.Say(text))
	for i, line := range lines {
		a.look.Centre(c, max(have.Y-len(lines), 0)/2+i, line...)
	}
	return false
}

// announcementTime is how long an announcement stays up.
const announcementTime = 20 * time.Second

// news returns the answer to what the player last did, or else an announcement.
func (a *app) news() ui.Span {
	if a.notice.Text != "" || a.announcement.Text == "" {
		return a.notice
	}
	until := a.announcement.At.Add(announcementTime)
	if !a.Visitor.Now().Before(until) {
		return ui.Span{}
	}
	a.redrawAt(until)
	return ui.Accent.Say("Announcement: " + a.announcement.Text)
}

// drawTitle draws the top line, with as much of a remark at its right as fits.
func (a *app) drawTitle(c *screen.Canvas, title string, remarks ...string) {
	width := c.Bounds().Dx()
	a.look.Bar(c, 0)
	end := a.look.Write(c, 1, 0, ui.Strong.Say(ui.Fit(title, width-2)))
	for _, remark := range remarks {
		if x := width - screen.Width(remark) - 1; x > end {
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
// row top. They cover the board only where they must.
func (a *app) drawStatus(c *screen.Canvas, area image.Rectangle, top int, lines [][]ui.Span) {
	if top+len(lines) < area.Max.Y {
		top++
	}
	top = min(top, area.Max.Y-len(lines))
	part := c.Within(area)
	for i, line := range lines {
		a.look.Clear(&part, image.Rect(area.Min.X, top+i, area.Max.X, top+i+1))
		a.look.Centre(&part, top+i, line...)
	}
}

// A sheetPage is a page that is one [ui.Sheet].
type sheetPage struct {
	*app

	title string
	sheet ui.Sheet
	// back is the key that is offered for leaving.
	back screen.Binding
	// update, if set, is the page's refresh.
	update func()
}

// A sheet is as wide as suits a form, or else prose and ssh lines.
const sheetWidth, wideSheet = 60, 76

func (a *app) newSheet(title string, build func(*ui.Sheet)) *sheetPage {
	return &sheetPage{app: a, title: title, back: backKey, sheet: ui.Sheet{Build: build, MaxWidth: sheetWidth}}
}

func (p *sheetPage) refresh() {
	if p.update != nil {
		p.update()
	}
}

func (p *sheetPage) draw(c *screen.Canvas) {
	p.drawTitle(c, p.title, p.Visitor.Name())
	upper := c.Within(body(c, statusRows))
	p.sheet.Draw(&upper, p.look)
	area := body(c, 0)
	p.drawStatus(c, area, area.Max.Y, ui.Wrap(area.Dx(), p.news()))
	keys := []screen.Binding{moveKeys, chooseKey, p.back}
	switch {
	case p.sheet.Editing():
		keys[2] = escapeKey
	case !p.sheet.HasControls():
		keys = []screen.Binding{scrollKeys, p.back}
	}
	p.keyBar.Draw(c, p.look, keys, 1)
}

func (p *sheetPage) handle(event screen.Event) {
	if !p.sheet.Handle(event) && (event.Key == 'q' || event.Key == screen.KeyEscape) {
		p.pop()
	}
}

// count returns such as "1 game" and "2 games".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
