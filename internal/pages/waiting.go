package pages

import (
	"strconv"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// While waiting, the last few messages are shown on a card.
const (
	recentChat   = 4
	chatCardRows = recentChat + 2
)

// buildWaiting fills the place of a board that cannot be seen.
func (g *gamePage) buildWaiting(s *ui.Sheet) {
	switch {
	case g.gone != nil:
		s.Card(func() { s.Centred(errorSpan(g.gone)) })
		return
	case g.sight.Supervised != nil:
		s.Card(func() { s.Centred(ui.Plain.Say(g.sight.Supervised.Note.Text)) })
		return
	case g.sight.Phase == room.Countdown:
		seconds := max(g.secondsUntil(g.sight.Starts), 1)
		s.Picture(ui.BannerHeight, func(c *screen.Canvas) { g.look.Banner(c, strconv.Itoa(seconds)) })
		s.Centred(ui.Strong.Say(text.New("The %s starts in %d", wording.ModeName(g.mode()), seconds)))
		s.Centred(ui.Faint.Say(g.terms()))
		if g.sight.Match != nil {
			buildMatchOpening(s, g.sight.Match)
			return
		}
	case g.sight.Phase == room.Gathering:
		s.Card(func() { g.buildWaysIn(s) })
	default:
		s.Centred(ui.Faint.Say(text.New("The boards stay hidden while they could help someone.")))
	}
	s.Card(func() {
		if g.sight.Phase == room.Gathering {
			g.buildGathering(s)
		} else {
			g.buildPlayers(s)
		}
	})
	g.buildChat(s, g.sight.Chat[max(len(g.sight.Chat)-recentChat, 0):])
}

func (g *gamePage) buildChat(s *ui.Sheet, chat []room.Message) {
	if len(chat) == 0 {
		return
	}
	s.Card(func() {
		for _, m := range chat {
			s.Text(g.chatLine(m)...)
		}
	})
}

// buildGathering puts the buttons above all that grows, so that none of them moves.
func (g *gamePage) buildGathering(s *ui.Sheet) {
	s.Expect(g.mode().Traits().Seats - len(g.sight.Players) + chatCardRows)
	if g.sight.May.Has(room.Ready) {
		label := text.New("I am ready")
		if g.me().Ready {
			label = text.New("I am not ready after all")
		}
		s.Button(ui.Button{Label: label, Tone: ui.Strong, Do: func() { g.do(play.Ready, play.Switch(!g.me().Ready)) }})
	}
	g.buildChoices(s)
	if g.sight.May.Has(room.StartNow) { // last, as it comes and goes
		s.Button(ui.Button{Label: text.New("Start now"), Detail: text.New("ready ones only"), Do: func() { g.do(play.StartNow, "") }})
	}
	if s.HasControls() {
		s.Gap()
	}
	g.buildPlayers(s)
	s.Gap()
	if g.mode().Offers(room.SetCode) {
		s.Text(ui.Faint.Say(text.New("It starts when both have set a code.")))
	} else {
		s.Text(ui.Faint.Say(text.New("It starts when all are ready, two at least.")))
	}
	s.Text(ui.Faint.Say(g.terms()))
}

func (g *gamePage) terms() text.Message { return wording.Terms(g.sight.Spec.Terms, g.rules.Variant) }

// buildChoices offers a watcher a seat, and the host another game.
func (g *gamePage) buildChoices(s *ui.Sheet) {
	if g.sight.May.Has(room.Sit) {
		s.Button(ui.Button{Label: text.New("Take a free seat"), Do: func() { g.do(play.Sit, "") }})
	}
	if g.sight.May.Has(room.Change) {
		s.Button(ui.Button{Label: text.New("Change the game"), Do: func() { g.push(newChange(g)) }})
	}
}

func (g *gamePage) buildWaysIn(s *ui.Sheet) {
	line := g.sshLine("watch")
	if g.mode().Shared() {
		line = g.Visitor.JoinLine(g.sight.Spec.Code)
	}
	s.Text(ui.Faint.Say(text.New("Room code")), ui.Space(2), ui.Accent.Say(text.Raw(string(g.sight.Spec.Code))))
	s.Text(ui.Copyable(line))
	s.Text(ui.Faint.Say(copyAdvice))
	if code := g.sight.Rejoin; code != "" {
		s.Text(ui.Faint.Say(text.New("Your own way back, if you drop:")))
		s.Text(ui.Copyable(g.sshLine("join", "--rejoin", code)))
	}
}
