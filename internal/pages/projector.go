package pages

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// The hues of the rainbow that mean something.
const red, orange, yellow, green, blue = 0, 1, 2, 3, 4

// A column is what is left of an area as it is filled from the top and the bottom.
type column struct {
	c    *screen.Canvas
	look *ui.Look
	rest image.Rectangle
}

func (l *column) take(rows int) image.Rectangle {
	taken := l.rest
	taken.Max.Y = min(taken.Min.Y+rows, taken.Max.Y)
	l.rest.Min.Y = taken.Max.Y
	return taken
}

func (l *column) say(spans ...ui.Span) {
	for _, line := range l.look.Wrap(l.rest.Dx(), spans...) {
		part := l.c.Within(l.take(1))
		l.look.Centre(&part, part.Bounds().Min.Y, line...)
	}
}

func (l *column) sayBelow(spans ...ui.Span) {
	below := *l
	l.rest.Max.Y = max(l.rest.Max.Y-len(l.look.Wrap(l.rest.Dx(), spans...)), l.rest.Min.Y)
	below.rest.Min.Y = l.rest.Max.Y
	below.say(spans...)
}

// headline draws words large in at most so many rows, and reports whether it could.
func (l *column) headline(words string, rows, hue int) bool {
	zoom := l.look.HeadlineZoom(words, image.Pt(l.rest.Dx(), min(rows, l.rest.Dy())))
	if zoom > 0 {
		l.look.Headline(l.c, l.take(zoom*ui.HeadlineHeight), words, hue)
	}
	return zoom > 0
}

// drawProjector draws the tournament for the back of a room. Its cost depends on
// the window, and not on the number of players.
func (p *tournamentPage) drawProjector(c *screen.Canvas) {
	t := p.state
	var locked text.Message
	if t.Locked && t.Phase != tournament.Over {
		locked = text.Sense("a tournament", "locked")
	}
	p.drawTitle(c, text.Join(" · ", wording.TournamentTitle(t.Plan), wording.Stage(t.Schedule, t.Phase), locked), wording.Title(p.sight.Title()))
	l := &column{c, &p.look, body(c, 0)}
	l.rest.Min.X, l.rest.Max.X = 1, l.rest.Max.X-1
	if p.gone != nil {
		l.take(l.rest.Dy() / 3)
		l.say(errorSpan(p.gone))
		return
	}
	p.drawFooter(l)
	if l.rest.Dy() > 6*ui.HeadlineHeight {
		l.take(l.rest.Dy() / 4 / ui.HeadlineHeight)
	}
	switch t.Phase {
	case tournament.Gathering:
		p.drawGathering(l)
	case tournament.Countdown:
		seconds := p.secondsUntil(p.sight.Starts)
		l.say(ui.Strong.Say(text.New("Round %d of %d starts in %d", t.Round, t.Rounds, seconds)))
		p.look.Headline(c, l.rest.Inset(1), strconv.Itoa(seconds), []int{green, yellow, red}[min(max(seconds, 1), 3)-1])
	case tournament.Live, tournament.Open:
		if t.SelfPaced() {
			p.drawOpen(l)
		} else {
			p.drawRound(l)
		}
	case tournament.Break:
		p.drawBreak(l)
	case tournament.Over:
		p.drawPodium(l)
	}
}

func (p *tournamentPage) drawFooter(l *column) {
	t := p.state
	switch news := p.message(); {
	case !news.Text.IsZero():
		l.sayBelow(news)
	case t.You < 0 && t.Phase != tournament.Gathering && t.Phase != tournament.Over:
		l.sayBelow(ui.Copyable(p.Visitor.JoinLine(t.JoinCode(t.Code))))
	case t.You >= 0 && t.Scored() > 0 && t.Round > 0:
		l.sayBelow(ui.Good.Say(wording.OwnStanding(t.State, t.Rows[t.You])))
	case t.You >= 0 && p.Visitor.Guest() && t.Phase == tournament.Gathering:
		l.sayBelow(ui.Faint.Say(text.New("Rejoin:")), ui.Space(1), ui.Plain.Say(text.Raw(fmt.Sprint("join ", t.Code, " --rejoin ", p.sight.Rejoin))))
	}
	switch t.Phase {
	case tournament.Gathering, tournament.Countdown:
		l.sayBelow(ui.Faint.Say(p.rule()))
	case tournament.Break:
		if len(t.Rows) > l.rest.Dy() {
			break // the standings need the room
		}
		l.sayBelow(ui.Faint.Say(wording.Scoring(t.Rules.About.Ranking)))
	default:
	}
}

func (p *tournamentPage) drawGathering(l *column) {
	t, names := p.state, p.nameLines(l.rest)
	if t.You >= 0 {
		me := t.Rows[t.You]
		l.headline(account.ShortName(me.Name), l.rest.Dy()/4+1, int(me.Number))
		l.say(ui.Good.Say(text.New("You are in as %s.", me.Name)), ui.Space(1), ui.Plain.Say(text.New("Waiting for %s to start.", t.OrganiserName)))
	} else {
		p.drawJoinLine(l, t.JoinCode(t.Code), len(names))
	}
	if l.rest.Dy() > len(names)+1 {
		l.take(1)
	}
	l.say(ui.Accent.Say(text.Plural(t.Here, "%d player is here", "%d players are here")))
	p.drawNames(l, names)
}

// drawJoinLine draws the ssh line, and above it as much of it large as leaves rows for the names.
func (a *app) drawJoinLine(l *column, joined room.Code, nameRows int) {
	const textRows = 2
	code, line := string(joined), a.Visitor.JoinLine(joined)
	command, host, _ := strings.Cut(line, code)
	spare := max(l.rest.Dy()-textRows-nameRows, ui.HeadlineHeight)
	rows := min(max(l.rest.Dy()/5+1, ui.HeadlineHeight), spare)
	whole := 2*rows <= spare && a.look.HeadlineZoom(code+host, image.Pt(l.rest.Dx(), rows)) > 0
	if whole && l.headline(strings.TrimSpace(command), rows, yellow) {
		l.headline(code+host, rows, green)
	} else {
		l.headline(code, rows, orange)
	}
	l.take(min(l.rest.Dy()/12, max(l.rest.Dy()-textRows-nameRows, 0)))
	l.say(ui.Copyable(line))
}

// nameLines lays out who is here, the latest first, on as many lines as an area has.
func (p *tournamentPage) nameLines(area image.Rectangle) (lines [][]ui.Span) {
	spare := 0
	for _, row := range slices.Backward(p.state.Rows) {
		if !row.Here {
			continue
		}
		tag := ui.PlayerTone(int(row.Number)).Say(text.Raw(" " + account.ShortName(row.Name) + " "))
		width := p.look.Width(tag)
		if width > spare && len(lines) >= area.Dy() {
			break
		}
		if width > spare {
			lines, spare = append(lines, nil), area.Dx()
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], tag, ui.Space(1))
		spare -= width + 1
	}
	return lines
}

// drawNames sets the lines apart, if there is room for that.
func (p *tournamentPage) drawNames(l *column, lines [][]ui.Span) {
	pitch := 1
	if 2*len(lines) < l.rest.Dy() {
		pitch = 2
		l.take(1)
	}
	for _, line := range lines[:min(len(lines), l.rest.Dy())] {
		p.look.Centre(l.c, l.take(pitch).Min.Y, line...)
	}
}

func (p *tournamentPage) drawRound(l *column) {
	const hurry = 10 // seconds
	t, seconds, hue := p.state, p.secondsUntil(p.state.Deadline()), yellow
	if seconds <= hurry {
		hue = red
	}
	lanes := p.measureLanes(l.rest, 0, p.roundLane)
	var left, paused text.Message
	if !l.headline(fmt.Sprintf("%d:%02d", seconds/60, seconds%60), lanes.headlineRows(l, l.rest.Dy()/5+1), hue) {
		left = wording.TimeLeft(time.Duration(seconds) * time.Second)
	}
	if t.Paused {
		paused = text.New("paused after this round")
	}
	l.say(ui.Strong.Say(text.Join(" · ", left, text.New("%d of %d solved", t.Solved, len(t.Rows)), paused)))
	p.drawLanes(l, lanes)
}

func (p *tournamentPage) roundLane(i int) lane {
	row := p.state.Rows[i]
	lane := lane{row: row, done: row.Live.Progress, total: tournament.Complete, figure: ui.Plain.Say(wording.RoundResult(row.Live, p.state.Rules.About.Ranking))}
	switch {
	case row.Live.Solved:
		lane.place, lane.figure.Tone = i+1, ui.Good
	case row.Finished:
		lane.figure = ui.Bad.Say(text.New("out"))
	case !row.Here:
		lane.figure = ui.Faint.Say(text.New("away"))
	}
	return lane
}

func (p *tournamentPage) drawBreak(l *column) {
	t, lanes := p.state, p.measureLanes(l.rest, 0, p.standingLane)
	rows := lanes.headlineRows(l, l.rest.Dy()/5+1)
	var lead ui.Span
	leads := len(t.Rows) > 1 && t.Rows[1].Place > 1
	if leads {
		lead = ui.Good.Say(text.New("%s leads.", t.Rows[0].Name))
	}
	if t.Paused {
		l.headline(p.look.Say(text.Sense("a tournament", "paused")), rows, yellow)
		l.say(lead, ui.Space(1), ui.Accent.Say(text.New("Paused until %s goes on.", t.OrganiserName)))
	} else {
		if leads {
			l.headline(account.ShortName(t.Rows[0].Name), rows, int(t.Rows[0].Number))
		}
		l.say(lead, ui.Space(1), ui.Strong.Say(text.New("Round %d of %d starts in %d", t.Round+1, t.Rounds, p.secondsUntil(t.NextStart()))))
	}
	p.drawLanes(l, lanes)
}

func (p *tournamentPage) standingLane(i int) lane {
	row, figure := p.state.Rows[i], ui.Strong.Say(text.Raw(strconv.Itoa(p.state.Rows[i].Points)))
	switch {
	case p.state.Phase == tournament.Over:
	case row.Climb > 0:
		figure = ui.Good.Say(text.Raw(fmt.Sprint("▲ ", row.Points)))
	case row.Climb < 0:
		figure = ui.Bad.Say(text.Raw(fmt.Sprint("▼ ", row.Points)))
	}
	return lane{row, row.Place, row.Points, p.state.Rows[0].Points, figure}
}
