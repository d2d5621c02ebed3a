package pages

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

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
func (t *table) standingsLine() (spans []ui.Span) {
	const nameWidth = 7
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

// buildWaiting fills the place of a board that cannot be seen.
func (t *table) buildWaiting(s *ui.Sheet) {
	switch {
	case t.gone != nil:
		s.Card(func() { s.Centred(ui.Bad.Say(ui.Sentence(t.gone.Error()))) })
		return
	case t.sight.Phase == room.Countdown:
		left := t.sight.Starts.Sub(t.Visitor.Now())
		seconds := fmt.Sprint(min(max(int((left+time.Second-1)/time.Second), 1), int(room.CountdownTime/time.Second)))
		s.Picture(ui.BannerHeight, func(c *screen.Canvas) { t.look.Banner(c, seconds) })
		s.Centred(ui.Strong.Say("The race starts in " + seconds))
	case t.sight.Phase == room.Gathering:
		s.Card(func() { t.buildInvitation(s) })
	default:
		s.Centred(ui.Faint.Say("The boards stay hidden while they could help someone."))
	}
	s.Card(func() {
		t.buildPlayers(s)
		if t.sight.Phase == room.Gathering {
			s.Gap()
			t.buildReadiness(s)
		}
	})
	const recent = 4
	t.buildChat(s, t.sight.Chat[max(len(t.sight.Chat)-recent, 0):])
}

func (t *table) buildChat(s *ui.Sheet, chat []room.Message) {
	if len(chat) == 0 {
		return
	}
	s.Card(func() {
		for _, m := range chat {
			s.Text(t.chatLine(m)...)
		}
	})
}

func (t *table) buildReadiness(s *ui.Sheet) {
	if t.mode() == room.Race && !t.seat.Watching() {
		label := "I am ready"
		if t.me().Ready {
			label = "I am not ready after all"
		}
		s.Button(ui.Button{Label: label, Tone: ui.Strong, Do: func() {
			t.toggleReady()
			t.refresh()
		}})
	}
	s.Text(ui.Faint.Say("It starts when all are ready, two at least."))
}

func (t *table) buildInvitation(s *ui.Sheet) {
	verb := "watch"
	if t.mode().Shared() {
		verb = "join"
	}
	s.Text(ui.Faint.Say("Room code  "), ui.Accent.Say(string(t.sight.Spec.Code)))
	s.Text(ui.Strong.Say(t.sshLine(verb)))
	s.Text(ui.Faint.Say(copyAdvice))
	if code := t.seat.RejoinCode(); code != "" {
		s.Text(ui.Faint.Say("Your own way back, if you drop:"))
		s.Text(ui.Plain.Say(t.sshLine("join", "--rejoin", code)))
	}
}

// newRoomPage has who is in a room, and what can be done about them.
func newRoomPage(t *table) page {
	p := t.newSheet("Room", func(s *ui.Sheet) {
		s.Card(func() {
			t.buildInvitation(s)
			s.Gap()
			t.buildDoors(s)
		})
		if !t.mode().Shared() {
			return
		}
		s.Card(func() {
			t.buildPlayers(s)
			t.buildModeration(s)
		})
		t.buildChat(s, t.sight.Chat)
	})
	p.sheet.MaxWidth = wideSheet
	p.update = func() {
		if t.refresh(); t.gone != nil {
			t.pop()
		}
	}
	return p
}

// did shows the outcome of a command.
func (t *table) did(err error) {
	t.ok(err)
	t.refresh()
}

func (t *table) buildDoors(s *ui.Sheet) {
	s.Text(ui.Plain.Say(fmt.Sprintf("%d watching now.", t.sight.Watchers)))
	if t.seat.Watching() {
		return
	}
	s.Switch("Watchers", !t.sight.Hidden, func(on bool) { t.did(t.seat.AllowWatching(t.ctx, on)) })
	if t.mode().Shared() && t.sight.MayHost {
		s.Switch("Seats locked", t.sight.Locked, func(on bool) { t.did(t.seat.Lock(t.ctx, on)) })
	}
}

func (t *table) buildModeration(s *ui.Sheet) {
	for _, p := range t.sight.Players {
		if p.ID == t.sight.You || !p.Seated {
			continue
		}
		muted, verb := slices.Contains(t.sight.Muted, p.ID), "Mute "
		if muted {
			verb = "Unmute "
		}
		s.Button(ui.Button{Label: verb + p.Name, Do: func() {
			t.seat.Mute(p.ID, !muted)
			t.refresh()
		}})
		if t.sight.MayHost {
			s.Button(ui.Button{Label: "Remove " + p.Name, Detail: "for good", Do: func() { t.did(t.seat.Remove(t.ctx, p.ID)) }})
		}
	}
}
