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
const minBoard, minSide, maxSide = 48, 16, 30

var chatKeys = []ui.Binding{
	{Key: screen.KeyEnter, Label: text.New("enter"), Meaning: text.New("send")},
	{Key: screen.KeyEscape, Label: text.New("esc"), Meaning: text.New("cancel")},
}

func (g *gamePage) draw(c *screen.Canvas) {
	least, wanted := g.board.Size()
	if !g.fits(c, least.Add(image.Pt(0, barRows+statusRows))) {
		return
	}
	g.drawTitle(c, g.titleWithTime(), g.remarks...)
	area, side := body(c, 0), 0
	if spare := area.Dx() - max(wanted.X, minBoard); g.mode().Shared() && !g.sight.Concealed && spare >= minSide {
		side = min(spare, maxSide)
	}
	boardArea := c.Within(image.Rect(0, area.Min.Y, area.Max.X-side, area.Max.Y-g.statusRows(area, wanted)))
	bottom := g.drawBoard(&boardArea)
	if side > 0 {
		// The status has the whole width, under both the board and the panel.
		bottom = max(bottom, area.Max.Y-2)
		g.drawSide(c, image.Rect(area.Max.X-side, area.Min.Y, area.Max.X, bottom))
	}
	g.covered = g.drawStatus(c, area, bottom, g.status(area.Dx(), area.Max.Y-bottom, side > 0))

	if g.onYes != nil {
		keys := g.questionKeys()
		g.keyBar.Draw(c, &g.look, keys, len(keys))
		return
	}
	if g.chat == nil {
		g.keyBar.Draw(c, &g.look, g.keys, 2)
		return
	}
	y := area.Max.Y - 1
	x := g.look.Write(c, 0, y, ui.Space(1), ui.Accent.Say(text.New("Say:")), ui.Space(1))
	g.look.Write(c, x, y, g.chat.Spans(area.Dx()-x, true)...)
	g.keyBar.Draw(c, &g.look, chatKeys, len(chatKeys))
}

// titleWithTime puts the time that is left first, where no window cuts it off.
func (g *gamePage) titleWithTime() text.Message {
	left := g.sight.Deadline.Sub(g.Visitor.Now())
	if g.sight.Phase != room.Live || left <= 0 {
		return g.titleWithLives()
	}
	g.redrawAt(g.sight.Deadline.Add(-(left - 1).Truncate(time.Second)))
	return text.Join(" · ", wording.TimeLeft(left), g.titleWithLives())
}

// titleWithLives makes room for the lives of a board that is being played.
func (g *gamePage) titleWithLives() text.Message {
	lives := wording.Lives(&g.sight.Sight)
	if lives.IsZero() {
		return g.title
	}
	return text.Join(" · ", lives, g.rules.About.Title)
}

// statusRows returns the rows to keep free below the board. A hint that marks
// cells gets all that it needs, if it would otherwise lie over some.
func (g *gamePage) statusRows(area image.Rectangle, wanted image.Point) int {
	if g.sight.Lesson != nil {
		return g.lessonRows(area)
	}
	if g.sight.Supervised != nil && !g.sight.Concealed {
		least, _ := g.board.Size()
		return min(max(len(g.look.Wrap(area.Dx(), g.prompt())), statusRows), area.Dy()-least.Y)
	}
	const footer = 1 // the board's last row has no cells
	if g.advice.hint.Axes {
		rows := len(g.look.Wrap(area.Dx(), g.advice.remarkAndOffer()...))
		if wanted.Y-footer+rows > area.Dy() {
			return rows
		}
	}
	// There is more to say of a game with others. A higher window has rows left
	// over anyway, or would pay for this one with smaller cells.
	const lowArea = 24
	withOthers := g.mode().Shared() || g.sight.Tournament != nil || g.sight.Rival != nil
	if withOthers && area.Dy() < lowArea && wanted.Y+statusRows < area.Dy() {
		return statusRows + 1
	}
	return statusRows
}

// drawBoard draws the board or what stands in for it, and returns the row below.
func (g *gamePage) drawBoard(c *screen.Canvas) (bottom int) {
	now := g.Visitor.Now()
	if g.sight.Phase == room.Countdown {
		g.wakeAt(g.sight.Starts.Add(-(g.sight.Starts.Sub(now) - 1).Truncate(time.Second)))
	}
	if !g.hasBoard() {
		g.waiting.Draw(c)
		return c.Bounds().Max.Y
	}
	clock := g.sight.Clock(now).Truncate(time.Second)
	running := !g.sight.Started.IsZero() && g.sight.Phase == room.Live && !g.sight.View.Status().Ended()
	if running && (g.rules.About.Ranking == game.BestTime || g.sight.Rival != nil) {
		g.redrawAt(g.sight.Started.Add(clock + time.Second - g.sight.Penalty))
	}
	if running && g.sight.Match != nil { // its lane is part of the sight
		g.wakeAt(g.sight.Started.Add(clock + time.Second - g.sight.Penalty))
	}
	if clock != g.scene.Elapsed {
		g.scene.Elapsed = clock
		g.show(g.board, g.scene)
	}
	if g.advice.reward.PersonalBest { // behind the board
		g.drawConfetti(c, c.Bounds(), g.advice.rewarded, celebration)
	}
	return g.board.Draw(c).Max.Y
}
