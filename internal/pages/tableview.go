package pages

import (
	"cmp"
	"image"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// The panel beside a shared board takes what the board leaves, within these.
const minStage, minSide, maxSide = 48, 16, 30

var chatKeys = []ui.Binding{
	{Key: screen.KeyEnter, Label: text.New("enter"), Meaning: text.New("send")},
	{Key: screen.KeyEscape, Label: text.New("esc"), Meaning: text.New("cancel")},
}

func (t *table) draw(c *screen.Canvas) {
	least, wanted := t.board.Size()
	if !t.fits(c, least.Add(image.Pt(0, barRows+statusRows))) {
		return
	}
	t.drawTitle(c, t.title, t.remarks...)
	area, side := body(c, 0), 0
	if spare := area.Dx() - max(wanted.X, minStage); t.mode().Shared() && !t.sight.Concealed && spare >= minSide {
		side = min(spare, maxSide)
	}
	stage := c.Within(image.Rect(0, area.Min.Y, area.Max.X-side, area.Max.Y-statusRows))
	bottom := t.drawStage(&stage)
	if side > 0 {
		// The status has the whole width, under both the board and the panel.
		bottom = max(bottom, area.Max.Y-2)
		t.drawSide(c, image.Rect(area.Max.X-side, area.Min.Y, area.Max.X, bottom))
	}
	t.drawStatus(c, area, bottom, t.status(area.Dx(), area.Max.Y-bottom, side > 0))

	if t.chat == nil {
		t.keyBar.Draw(c, &t.look, t.keys, 2)
		return
	}
	y := area.Max.Y - 1
	x := t.look.Write(c, 0, y, ui.Space(1), ui.Accent.Say(text.New("Say:")), ui.Space(1))
	t.look.Write(c, x, y, t.chat.Spans(area.Dx()-x, true)...)
	t.keyBar.Draw(c, &t.look, chatKeys, len(chatKeys))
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
		t.redrawAt(t.sight.Started.Add(clock + time.Second))
	}
	if clock != t.scene.Elapsed {
		t.scene.Elapsed = clock
		t.show(t.board, t.scene)
	}
	return t.board.Draw(c).Max.Y
}

// status returns what there is to say, the most urgent first, in about rows lines.
func (t *table) status(width, rows int, hasSide bool) (lines [][]ui.Span) {
	if t.chat != nil {
		rows--
	}
	add := func(more [][]ui.Span) {
		if lines == nil || len(lines)+len(more) <= rows {
			lines = append(lines, more...)
		}
	}
	say := func(spans ...ui.Span) { add(t.look.Wrap(width, spans...)) }
	say(t.news())
	if outcome := t.sight.Outcome; outcome != nil && !t.composing() {
		say(t.verdict(), ui.Space(1), t.afterVerdict())
		add(t.figures(outcome.Facts, width))
	} else {
		say(t.advice.remark())
		say(t.prompt())
	}
	if t.mode().Shared() && t.hasBoard() {
		t.sayOthers(say, width, hasSide)
	}
	if t.chat != nil {
		lines = append(lines, nil)
	}
	return lines
}

func (t *table) sayOthers(say func(...ui.Span), width int, hasSide bool) {
	if chat := t.sight.Chat; !hasSide && len(chat) > 0 {
		say(t.chatLine(chat[len(chat)-1])...)
	}
	if !hasSide && len(t.sight.Players) > 1 {
		say(t.standingsLine(width)...)
	}
	if t.seat.Watching() || t.sight.Phase == room.Over {
		return
	}
	if len(t.sight.Players) == 1 {
		say(ui.Accent.Say(text.New("Invite:")), ui.Space(1), ui.Strong.Say(text.Raw(t.sshLine("join"))))
	}
	if code := t.seat.RejoinCode(); code != "" {
		label := ui.Faint.Say(text.New("Rejoin:"))
		line := t.sshLine("join", "--rejoin", code)
		if t.look.Width(label)+1+screen.Width(line) > width { // the codes matter most
			line = line[strings.LastIndex(line, "join "+string(t.sight.Spec.Code)):]
		}
		say(label, ui.Space(1), ui.Plain.Say(text.Raw(line)))
	}
}

// sshLine returns the line that joins or watches this room.
func (t *table) sshLine(verb string, flags ...string) string {
	words := strings.Join(append([]string{verb, string(t.sight.Spec.Code)}, flags...), " ")
	return cmp.Or(t.Visitor.SSHLine(words), words)
}

// prompt says what a game that is not over is waiting for, if that is not plain.
func (t *table) prompt() ui.Span {
	s := &t.sight
	switch {
	case t.composing():
		return ui.Accent.Say(text.New("Choose the code that your opponent must find."))
	case t.undo.pending():
		return ui.Accent.Say(text.New("A new game. Until you move, u brings back the last one."))
	case s.Concealed:
		return ui.Span{}
	case t.seat.Watching() && s.Owner == 0:
		return ui.Faint.Say(text.New("You are watching %s.", t.names()))
	case s.Owner != 0 && s.Owner != s.You:
		return ui.Faint.Say(text.New("This is %s's board.", t.player(s.Owner).Name))
	case s.View.Status() == engine.Won:
		return ui.Good.Say(text.New("Solved! Waiting for the others."))
	case s.View.Status() == engine.Lost:
		return ui.Bad.Say(text.New("You are out. Waiting for the others."))
	}
	return ui.Span{}
}
