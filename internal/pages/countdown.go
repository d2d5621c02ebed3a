package pages

import (
	"image"
	"slices"
	"strconv"
	"time"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// countdownTime is how long a player has to get ready for a clock that starts by itself.
const countdownTime = 3 * time.Second

// A countdown comes before a play whose clock runs from its first moment.
type countdown struct {
	*app

	title  text.Message
	start  play.Start
	starts time.Time
}

func (a *app) newCountdown(title text.Message, start play.Start) page {
	return &countdown{a, title, start, a.Visitor.Now().Add(countdownTime)}
}

func (p *countdown) refresh() {
	if !p.Visitor.Now().Before(p.starts) {
		p.begin()
	}
}

func (p *countdown) begin() {
	if !p.ok(p.tryPlay(p.start)) {
		p.pop()
		return
	}
	p.stack = slices.DeleteFunc(p.stack, func(other page) bool { return other == page(p) })
}

func (p *countdown) draw(c *screen.Canvas) {
	seconds := max(p.secondsUntil(p.starts), 1)
	p.wakeAt(p.starts) // which may have passed since the last refresh
	p.drawTitle(c, p.title)

	area := body(c, statusRows)
	rows := ui.BannerHeight * max(area.Dy()/(3*ui.BannerHeight), 1)
	top := area.Min.Y + (area.Dy()-rows-2)/2
	banner := c.Within(image.Rect(area.Min.X, top, area.Max.X, top+rows))
	p.look.Banner(&banner, strconv.Itoa(seconds))
	p.look.Centre(c, top+rows+1, ui.Strong.Say(text.New("The clock starts in %d", seconds)))

	now := ui.Binding{Key: screen.KeyEnter, Label: chooseKey.Label, Meaning: text.New("start now")}
	p.keyBar.Draw(c, &p.look, []ui.Binding{now, backKey}, 1)
}

func (p *countdown) handle(event screen.Event) {
	switch event.Key {
	case screen.KeyEnter:
		p.begin()
	case 'q', screen.KeyEscape:
		p.pop()
	default:
	}
}

// secondsUntil counts the seconds that have begun, and asks for a frame when that changes.
func (a *app) secondsUntil(t time.Time) int {
	left := t.Sub(a.Visitor.Now())
	if left <= 0 {
		return 0
	}
	whole := (left - 1).Truncate(time.Second)
	a.wakeAt(t.Add(-whole))
	return int(whole/time.Second) + 1
}
