package pages

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

func (g *gamePage) names() string {
	return strings.Join(each(g.sight.Players, func(p room.Player) string { return p.Name }), ", ")
}

// tone returns the nth player's colour, giving a newcomer the first that is free.
func (g *gamePage) tone(n int) ui.Tone {
	id := g.sight.Players[n].ID
	i := slices.Index(g.colors[:], id)
	if i < 0 {
		i = slices.IndexFunc(g.colors[:], func(wearer room.MemberID) bool { return g.sight.Player(wearer).ID == 0 })
		if i < 0 {
			return ui.PlayerTone(n)
		}
		g.colors[i] = id
	}
	return ui.PlayerTone(i)
}

// nameTag returns the nth player's name in their colour, within a width.
func (g *gamePage) nameTag(n, width int) ui.Span {
	name := g.sight.Players[n].Name
	if screen.Width(name) > width-2 {
		name = account.ShortName(name)
	}
	return g.tone(n).Say(text.New(" %s ", g.look.Fit(text.Raw(name), width-2)))
}

// standing says in a word or two how a player is doing.
func (g *gamePage) standing(p room.Player) ui.Span {
	contest, ranking := g.mode().Contest(), g.rules.About.Ranking
	switch {
	case !p.Seated:
		return ui.Faint.Say(text.New("left"))
	case slices.Contains(g.sight.Away, p.ID):
		return ui.Faint.Say(text.New("away"))
	case p.Ready && (g.sight.Phase == room.Gathering || g.sight.Phase == room.Over):
		return ui.Good.Say(text.New("ready"))
	case g.sight.Phase == room.Gathering:
		return ui.Faint.Say(text.New("not ready"))
	case p.Status == "":
		return ui.Span{}
	case !contest:
		return ui.Faint.Say(text.Plural(p.Moves, "%d move", "%d moves"))
	case p.OutOfTime:
		return ui.Bad.Say(text.New("time up"))
	case p.Status == engine.Lost:
		return ui.Bad.Say(text.New("lost"))
	case p.Status == engine.Won && ranking == game.BestTime:
		return ui.Good.Say(wording.Score(ranking, p.Elapsed.Milliseconds()))
	case p.Status == engine.Won:
		return ui.Good.Say(wording.Score(ranking, int64(p.Done)))
	}
	return ui.Plain.Say(text.New("%d/%d", p.Done, p.Total))
}

// playerLines returns a player's name and standing, and under them any progress.
func (g *gamePage) playerLines(n, width int) (lines [][]ui.Span) {
	p := g.sight.Players[n]
	standing, place := g.standing(p), ""
	if p.Place > 0 {
		place = fmt.Sprintf("%d. ", p.Place)
	}
	name := []ui.Span{ui.Strong.Say(text.Raw(place)), g.nameTag(n, width-screen.Width(place))}
	tag := func(applies bool, word text.Message) {
		if applies && g.look.Width(name...)+1+g.look.Width(ui.Faint.Say(word), standing) < width {
			name = append(name, ui.Space(1), ui.Faint.Say(word))
		}
	}
	tag(p.Wins > 0, text.Plural(p.Wins, "%d win", "%d wins"))
	tag(p.ID == g.sight.You, text.New("(you)"))
	tag(p.Host, text.New("host"))
	if gap := width - g.look.Width(name...) - g.look.Width(standing); gap > 0 {
		lines = append(lines, append(name, ui.Space(gap), standing))
	} else {
		lines = append(lines, name, []ui.Span{standing})
	}
	if p.Status != "" && (g.mode().Contest() || g.sight.Phase == room.Over) {
		lines = append(lines, g.meterLine(p, width))
	}
	return lines
}

// shareLine has the part that a player did of what all did together.
func (g *gamePage) shareLine(p room.Player, width int) []ui.Span {
	total := 0
	for _, player := range g.sight.Players {
		total += player.Done
	}
	label := func(percent int) ui.Span { return ui.Faint.Say(text.New("share %d%%", percent)) }
	own, room := label(100*p.Done/max(total, 1)), g.look.Width(label(100))+1
	return append([]ui.Span{own, ui.Space(room - g.look.Width(own))}, ui.Meter(p.Done, total, width-room, ui.Accent)...)
}

// meterLine has a player's progress, and in a race the round trip of their link.
func (g *gamePage) meterLine(p room.Player, width int) []ui.Span {
	if !g.mode().Contest() {
		return g.shareLine(p, width)
	}
	trip := g.sight.RoundTrip(p.ID)
	if trip == 0 {
		return ui.Meter(p.Done, p.Total, width, ui.Accent)
	}
	const tripWidth = len(" 999 ms") // so that all meters have one length
	figure := ui.Faint.Say(wording.Milliseconds(trip))
	return append(ui.Meter(p.Done, p.Total, width-tripWidth, ui.Accent), ui.Space(tripWidth-g.look.Width(figure)), figure)
}

// standingsLine has all the players in brief, for a window without a side panel.
func (g *gamePage) standingsLine(width int) (spans []ui.Span) {
	const leastName, standingWidth = 7, 8
	nameWidth := max(width/len(g.sight.Players)-standingWidth, leastName)
	for n, p := range g.sight.Players {
		spans = append(spans, g.nameTag(n, nameWidth), ui.Space(1))
		if g.mode().Contest() {
			spans = append(spans, g.standing(p), ui.Space(1))
		}
	}
	return spans
}

func (g *gamePage) chatLine(m room.Message) []ui.Span {
	return []ui.Span{ui.Accent.Say(text.Raw(m.Name + ": ")), ui.Plain.Say(text.Raw(m.Text))}
}

// drawSide draws the players, and under them as much of the chat as fits.
func (g *gamePage) drawSide(c *screen.Canvas, area image.Rectangle) {
	g.look.Card(c, area)
	area = area.Inset(1)
	if area.Dx() > minSide {
		area.Min.X, area.Max.X = area.Min.X+1, area.Max.X-1
	}
	var lines, chat [][]ui.Span
	for n := range g.sight.Players {
		more := g.playerLines(n, area.Dx())
		lines = append(lines, more[:min(len(more), max(area.Dy()/len(g.sight.Players), 1))]...)
	}
	if scores := wording.RunningScore(g.sight.Players); !scores.IsZero() && g.sight.Phase == room.Over {
		lines = append(append(lines, nil), g.look.Wrap(area.Dx(), ui.Plain.Say(scores))...)
	}
	room := area.Dy() - len(lines) - 1
	for _, m := range slices.Backward(g.sight.Chat) {
		chat = append(g.look.Wrap(area.Dx(), g.chatLine(m)...), chat...)
		if len(chat) >= room {
			break
		}
	}
	if len(chat) == 0 && !g.sight.Watching() {
		chat = [][]ui.Span{{ui.Accent.Say(text.Raw("t")), ui.Space(1), ui.Faint.Say(text.New("to chat"))}}
	}
	chat = chat[max(len(chat)-max(room, 0), 0):]

	panel := c.Within(area)
	for i, line := range lines {
		g.look.Write(&panel, area.Min.X, area.Min.Y+i, line...)
	}
	for i, line := range chat {
		g.look.Write(&panel, area.Min.X, area.Max.Y-len(chat)+i, line...)
	}
}

// buildPlayers lists the players, and after a game who did what.
func (g *gamePage) buildPlayers(s *ui.Sheet) {
	for n, p := range g.sight.Players {
		for _, line := range g.playerLines(n, s.Width()) {
			s.Line(line...)
		}
		if !g.mode().Contest() && g.sight.Phase == room.Over {
			share := text.New("%d of the %d steps", p.Done, p.Total)
			if p.Finisher {
				share = text.New("%d of the %d steps, and the last move", p.Done, p.Total)
			}
			s.Text(ui.Faint.Say(share))
		}
	}
}
