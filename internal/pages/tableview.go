package pages

import (
	"image"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// The panel beside a shared board takes what the board leaves, within these.
const minStage, minSide, maxSide = 48, 16, 30

var noKey = ui.Binding{Key: screen.KeyEscape, Label: escapeKey.Label, Meaning: text.New("no")}

var chatKeys = []ui.Binding{
	{Key: screen.KeyEnter, Label: text.New("enter"), Meaning: text.New("send")},
	{Key: screen.KeyEscape, Label: text.New("esc"), Meaning: text.New("cancel")},
}

func (t *table) draw(c *screen.Canvas) {
	least, wanted := t.board.Size()
	if !t.fits(c, least.Add(image.Pt(0, barRows+statusRows))) {
		return
	}
	t.drawTitle(c, t.titleWithTime(), t.remarks...)
	area, side := body(c, 0), 0
	if spare := area.Dx() - max(wanted.X, minStage); t.mode().Shared() && !t.sight.Concealed && spare >= minSide {
		side = min(spare, maxSide)
	}
	stage := c.Within(image.Rect(0, area.Min.Y, area.Max.X-side, area.Max.Y-t.statusRows(area, wanted)))
	bottom := t.drawStage(&stage)
	if side > 0 {
		// The status has the whole width, under both the board and the panel.
		bottom = max(bottom, area.Max.Y-2)
		t.drawSide(c, image.Rect(area.Max.X-side, area.Min.Y, area.Max.X, bottom))
	}
	t.covered = t.drawStatus(c, area, bottom, t.status(area.Dx(), area.Max.Y-bottom, side > 0))

	if t.question != nil {
		t.keyBar.Draw(c, &t.look, []ui.Binding{ui.Bind(t.question.key, text.New("yes")), noKey}, 2)
		return
	}
	if t.chat == nil {
		t.keyBar.Draw(c, &t.look, t.keys, 2)
		return
	}
	y := area.Max.Y - 1
	x := t.look.Write(c, 0, y, ui.Space(1), ui.Accent.Say(text.New("Say:")), ui.Space(1))
	t.look.Write(c, x, y, t.chat.Spans(area.Dx()-x, true)...)
	t.keyBar.Draw(c, &t.look, chatKeys, len(chatKeys))
}

// titleWithTime puts the time that is left first, where no window cuts it off.
func (t *table) titleWithTime() text.Message {
	left := t.sight.Deadline.Sub(t.Visitor.Now())
	if t.sight.Phase != room.Live || left <= 0 {
		return t.title
	}
	t.redrawAt(t.sight.Deadline.Add(-(left - 1).Truncate(time.Second)))
	return text.Join(" · ", wording.TimeLeft(left), t.title)
}

// statusRows returns the rows to keep free below the board. A hint that marks
// cells gets all that it needs, if it would otherwise lie over some.
func (t *table) statusRows(area image.Rectangle, wanted image.Point) int {
	if !t.advice.hint.Axes {
		return statusRows
	}
	const footer = 1 // the board's last row has no cells
	if rows := len(t.look.Wrap(area.Dx(), t.advice.remarkAndOffer()...)); wanted.Y-footer+rows > area.Dy() {
		return rows
	}
	return statusRows
}

// drawStage draws the board or what stands in for it, and returns the row below.
func (t *table) drawStage(c *screen.Canvas) (bottom int) {
	now := t.Visitor.Now()
	if t.sight.Phase == room.Countdown {
		t.wakeAt(t.sight.Starts.Add(-t.sight.Starts.Sub(now).Truncate(time.Second)))
	}
	if !t.hasBoard() {
		t.waiting.Draw(c)
		return c.Bounds().Max.Y
	}
	clock := t.sight.Clock(now).Truncate(time.Second)
	running := !t.sight.Started.IsZero() && t.sight.Phase == room.Live && !t.sight.View.Status().Ended()
	if running && t.rules.About.Ranking == game.BestTime {
		t.redrawAt(t.sight.Started.Add(clock + time.Second - t.sight.Penalty))
	}
	if clock != t.scene.Elapsed {
		t.scene.Elapsed = clock
		t.show(t.board, t.scene)
	}
	return t.board.Draw(c).Max.Y
}
