package pages

import (
	"fmt"
	"image"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// The panel beside a shared board takes what the board leaves, within these.
const minStage, minSide, maxSide = 48, 16, 30

var chatKeys = []screen.Binding{
	{Key: screen.KeyEnter, Label: "enter", Meaning: "send"},
	{Key: screen.KeyEscape, Label: "esc", Meaning: "cancel"},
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
		t.keyBar.Draw(c, t.look, t.keys, 2)
		return
	}
	const prompt = " Say: "
	y := area.Max.Y - 1
	t.look.Write(c, 0, y, ui.Accent.Say(prompt), t.chat.Span(c.Bounds().Dx()-len(prompt), true))
	t.keyBar.Draw(c, t.look, chatKeys, len(chatKeys))
}

// drawStage draws the board or what stands in for it, and returns the row below.
func (t *table) drawStage(c *screen.Canvas) (bottom int) {
	now := t.Visitor.Now()
	if t.sight.Phase == room.Countdown {
		t.wakeAt(t.sight.Starts.Add(-t.sight.Starts.Sub(now).Truncate(time.Second)))
	}
	if !t.hasBoard() {
		t.waiting.Draw(c, t.look)
		return c.Bounds().Max.Y
	}
	clock := t.sight.Clock(now).Truncate(time.Second)
	running := !t.sight.Started.IsZero() && t.sight.Phase == room.Live && !t.sight.View.Status().Ended()
	if running && t.rules.About.Ranking == game.BestTime {
		t.wakeAt(t.sight.Started.Add(clock + time.Second))
	}
	if clock != t.scene.Elapsed {
		t.scene.Elapsed = clock
		t.board.Show(t.scene)
	}
	return t.board.Draw(c).Max.Y
}

// status returns what there is to say, the most urgent first, in about rows lines.
func (t *table) status(width, rows int, hasSide bool) (lines [][]ui.Span) {
	if t.chat != nil {
		rows--
	}
	say := func(spans ...ui.Span) {
		if ui.Width(spans) == 0 {
			return
		}
		if more := ui.Wrap(width, spans...); lines == nil || len(lines)+len(more) <= rows {
			lines = append(lines, more...)
		}
	}
	say(t.news())
	if outcome := t.sight.Outcome; outcome != nil && !t.composing() {
		say(t.verdict(), ui.Plain.Say(" "), t.afterword())
		say(figures(outcome.Facts, width)...)
	} else {
		say(t.counsel.remark())
		say(t.prompt())
	}
	if t.mode().Shared() && t.hasBoard() {
		t.sayCompany(say, hasSide)
	}
	if t.chat != nil {
		lines = append(lines, nil)
	}
	return lines
}

func (t *table) sayCompany(say func(...ui.Span), hasSide bool) {
	if chat := t.sight.Chat; !hasSide && len(chat) > 0 {
		say(t.chatLine(chat[len(chat)-1])...)
	}
	if !hasSide && len(t.sight.Players) > 1 {
		say(t.standingsLine()...)
	}
	if t.seat.Watching() || t.sight.Phase == room.Over {
		return
	}
	if len(t.sight.Players) == 1 {
		say(ui.Faint.Say("Invite: "), ui.Plain.Say(t.invitation("join")))
	}
	if code := t.seat.RejoinCode(); code != "" {
		say(ui.Faint.Say("If you drop: join " + string(t.sight.Spec.Code) + " --rejoin " + code))
	}
}

// invitation returns the line with which a friend joins or watches.
func (t *table) invitation(verb string) string {
	words := verb + " " + string(t.sight.Spec.Code)
	if line := t.Visitor.SSHLine(words); line != "" {
		return line
	}
	return words
}

// prompt says what a game that is not over is waiting for, if that is not plain.
func (t *table) prompt() ui.Span {
	s := &t.sight
	switch {
	case t.composing():
		return ui.Accent.Say("Choose the code that your opponent must find.")
	case s.Concealed:
		return ui.Span{}
	case t.seat.Watching() && s.Owner == 0:
		return ui.Faint.Say("You are watching " + t.names() + ".")
	case s.Owner != 0 && s.Owner != s.You:
		return ui.Faint.Say("This is " + t.player(s.Owner).Name + "'s board.")
	case s.View.Status() == engine.Won:
		return ui.Good.Say("Solved! Waiting for the others.")
	case s.View.Status() == engine.Lost:
		return ui.Bad.Say("You are out. Waiting for the others.")
	}
	return ui.Span{}
}

// verdict says how the game ended.
func (t *table) verdict() ui.Span {
	won := t.sight.View.Status() == engine.Won
	switch {
	case t.mode().Contest():
		return t.contestVerdict()
	case t.seat.Watching() || t.rules.Variant.Solitary():
		if won {
			return ui.Good.Say("Solved!")
		}
		return ui.Bad.Say("The game is lost.")
	case won && t.counsel.reward.PersonalBest:
		return ui.Good.Say("You won! A personal best!")
	case won:
		return ui.Good.Say("Congratulations, you won!")
	}
	return ui.Bad.Say("You lost.")
}

func (t *table) contestVerdict() ui.Span {
	players := t.sight.Players
	switch {
	case len(players) == 0 || players[0].Status != engine.Won:
		return ui.Bad.Say("Nobody solved it.")
	case len(players) > 1 && players[1].Place == players[0].Place:
		return ui.Accent.Say("It is a draw.")
	case players[0].ID == t.sight.You:
		return ui.Good.Say(fmt.Sprintf("You won the %s!", t.mode()))
	}
	return ui.Accent.Say(fmt.Sprintf("%s won the %s.", players[0].Name, t.mode()))
}

// afterword follows the verdict.
func (t *table) afterword() ui.Span {
	switch {
	case t.mode().Contest() && t.me().Ready:
		return ui.Plain.Say("Waiting for a rematch.")
	case t.sight.Owner != 0 && t.sight.Owner != t.sight.You:
		return ui.Faint.Say("This is " + t.player(t.sight.Owner).Name + "'s board.")
	case t.mode().Contest():
		return ui.Span{}
	case len(t.counsel.reward.Share) > 0:
		return ui.Plain.Say("Press v to share. " + t.counsel.review.Summary.Text)
	}
	return t.counsel.remark()
}

// figures lays out an outcome's facts so that none is split between lines.
func figures(facts []game.Fact, width int) (spans []ui.Span) {
	const gap = "   "
	used := 0
	for _, fact := range facts {
		size := len(fact.Label) + 1 + len(fact.Text)
		if used > 0 && used+len(gap)+size > width {
			spans, used = append(spans, ui.Break), 0
		} else if used > 0 {
			spans, used = append(spans, ui.Plain.Say(gap)), used+len(gap)
		}
		spans, used = append(spans, ui.Faint.Say(fact.Label+" "), ui.Strong.Say(fact.Text)), used+size
	}
	return spans
}

// newResult has all that is known of a finished game.
func newResult(t *table) page {
	p := t.newSheet("Result", func(s *ui.Sheet) {
		s.Card(func() { t.buildFigures(s) })
		if share := t.counsel.reward.Share; len(share) > 0 {
			s.Card(func() {
				s.Text(ui.Accent.Say("To share. "), ui.Faint.Say(copyAdvice))
				for _, line := range share {
					s.Text(ui.Plain.Say(line))
				}
			})
		}
		if t.mode().Shared() {
			s.Card(func() { t.buildPlayers(s) })
		}
		if t.counsel.review.Summary.Text != "" {
			s.Card(func() { t.buildReview(s) })
		}
	})
	p.sheet.MaxWidth = wideSheet
	p.update = func() {
		if t.refresh(); t.sight.Outcome == nil { // the next game has begun
			t.pop()
		} else {
			t.counsel.askReview(t)
		}
	}
	return p
}

func (t *table) buildFigures(s *ui.Sheet) {
	s.Text(t.verdict())
	for _, fact := range t.sight.Outcome.Facts {
		s.Pair(ui.Faint.Say(fact.Label), ui.Strong.Say(fact.Text))
	}
	if streak := t.counsel.reward.Streak; streak > 1 {
		s.Pair(ui.Faint.Say("Streak"), ui.Strong.Say(fmt.Sprint(streak)))
	}
	if t.sight.Unranked != "" {
		s.Pair(ui.Faint.Say("Unranked"), ui.Plain.Say(t.sight.Unranked))
	}
	s.Pair(ui.Faint.Say("Game id"), ui.Plain.Say(string(t.sight.Game)))
}

func (t *table) buildReview(s *ui.Sheet) {
	s.Heading("Review")
	s.Text(ui.Plain.Say(t.counsel.review.Summary.Text))
	for _, note := range t.counsel.notes {
		tone := ui.Faint
		if note.Marked {
			tone = ui.Accent
		}
		s.Pair(tone.Say(fmt.Sprint(note.Move)), ui.Plain.Say(note.Text))
	}
}
