package pages

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

func (t *table) names() string {
	return strings.Join(labels(t.sight.Players, func(p room.Player) string { return p.Name }), ", ")
}

// tone returns the nth player's colour, giving a newcomer the first that is free.
func (t *table) tone(n int) ui.Tone {
	id := t.sight.Players[n].ID
	i := slices.Index(t.colors[:], id)
	if i < 0 {
		if i = slices.IndexFunc(t.colors[:], func(wearer room.MemberID) bool { return t.player(wearer).ID == 0 }); i < 0 {
			return ui.PlayerTone(n)
		}
		t.colors[i] = id
	}
	return ui.PlayerTone(i)
}

// chip returns the nth player's name in their colour, within a width.
func (t *table) chip(n, width int) ui.Span {
	return t.tone(n).Say(" " + ui.Fit(t.sight.Players[n].Name, width-2) + " ")
}

// standing says in a word or two how a player is doing.
func (t *table) standing(p room.Player) ui.Span {
	contest, ranking := t.mode().Contest(), t.rules.About.Ranking
	switch {
	case !p.Seated:
		return ui.Faint.Say("left")
	case slices.Contains(t.sight.Away, p.ID):
		return ui.Faint.Say("away")
	case p.Ready && (t.sight.Phase == room.Gathering || t.sight.Phase == room.Over):
		return ui.Good.Say("ready")
	case t.sight.Phase == room.Gathering:
		return ui.Faint.Say("not ready")
	case p.Status == "":
		return ui.Span{}
	case !contest:
		return ui.Faint.Say(count(p.Moves, "move"))
	case p.Status == engine.Lost:
		return ui.Bad.Say("lost")
	case p.Status == engine.Won && ranking == game.BestTime:
		return ui.Good.Say(lobby.FormatScore(ranking, p.Elapsed.Milliseconds()))
	case p.Status == engine.Won:
		return ui.Good.Say(lobby.FormatScore(ranking, int64(p.Done)))
	}
	return ui.Plain.Say(fmt.Sprintf("%d/%d", p.Done, p.Total))
}

// playerLines returns a player's name and standing, and under them any progress.
func (t *table) playerLines(n, width int) (lines [][]ui.Span) {
	p := t.sight.Players[n]
	standing, place := t.standing(p), ""
	if p.Place > 0 {
		place = fmt.Sprintf("%d. ", p.Place)
	}
	name := []ui.Span{ui.Strong.Say(place), t.chip(n, width-len(place))}
	tag := func(applies bool, word string) {
		if applies && ui.Width(name)+len(word)+len(standing.Text) < width {
			name = append(name, ui.Faint.Say(word))
		}
	}
	tag(p.ID == t.sight.You, " (you)")
	tag(p.Host, " host")
	if gap := width - ui.Width(name) - len(standing.Text); gap > 0 {
		lines = append(lines, append(name, ui.Plain.Say(strings.Repeat(" ", gap)), standing))
	} else {
		lines = append(lines, name, []ui.Span{standing})
	}
	if p.Status != "" && (t.mode().Contest() || t.sight.Phase == room.Over) {
		lines = append(lines, ui.Meter(p.Done, p.Total, width, ui.Accent))
	}
	return lines
}

// standingsLine has all the players in brief, for a window without a side panel.
func (t *table) standingsLine(width int) (spans []ui.Span) {
	const leastName, standingWidth = 7, 8
	nameWidth := max(width/len(t.sight.Players)-standingWidth, leastName)
	for n, p := range t.sight.Players {
		spans = append(spans, t.chip(n, nameWidth), ui.Plain.Say(" "))
		if t.mode().Contest() {
			spans = append(spans, t.standing(p), ui.Plain.Say(" "))
		}
	}
	return spans
}

func (t *table) chatLine(m room.Message) []ui.Span {
	return []ui.Span{ui.Accent.Say(m.Name + ": "), ui.Plain.Say(m.Text)}
}

// drawSide draws the players, and under them as much of the chat as fits.
func (t *table) drawSide(c *screen.Canvas, area image.Rectangle) {
	t.look.Card(c, area)
	area = area.Inset(1)
	if area.Dx() > minSide {
		area.Min.X, area.Max.X = area.Min.X+1, area.Max.X-1
	}
	var lines, chat [][]ui.Span
	for n := range t.sight.Players {
		more := t.playerLines(n, area.Dx())
		lines = append(lines, more[:min(len(more), max(area.Dy()/len(t.sight.Players), 1))]...)
	}
	room := area.Dy() - len(lines) - 1
	for _, m := range slices.Backward(t.sight.Chat) {
		if chat = append(ui.Wrap(area.Dx(), t.chatLine(m)...), chat...); len(chat) >= room {
			break
		}
	}
	if len(chat) == 0 && !t.seat.Watching() {
		chat = [][]ui.Span{{ui.Accent.Say("t"), ui.Faint.Say(" to chat")}}
	}
	chat = chat[max(len(chat)-max(room, 0), 0):]

	panel := c.Within(area)
	for i, line := range lines {
		t.look.Write(&panel, area.Min.X, area.Min.Y+i, line...)
	}
	for i, line := range chat {
		t.look.Write(&panel, area.Min.X, area.Max.Y-len(chat)+i, line...)
	}
}

// buildPlayers lists the players, and after a game who did what.
func (t *table) buildPlayers(s *ui.Sheet) {
	for n, p := range t.sight.Players {
		for _, line := range t.playerLines(n, s.Width()) {
			s.Line(line...)
		}
		if t.mode() == room.Coop && t.sight.Phase == room.Over {
			deeds := fmt.Sprintf("%d of the %d steps", p.Done, p.Total)
			if p.Finisher {
				deeds += ", and the last move"
			}
			s.Text(ui.Faint.Say(deeds))
		}
	}
}
