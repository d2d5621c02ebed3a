package pages

import (
	"strconv"
	"time"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// buildWaiting fills the place of a board that cannot be seen.
func (t *table) buildWaiting(s *ui.Sheet) {
	switch {
	case t.gone != nil:
		s.Card(func() { s.Centred(ui.Bad.Say(text.Sentence(wording.Error(t.gone)))) })
		return
	case t.sight.Phase == room.Countdown:
		left := t.sight.Starts.Sub(t.Visitor.Now())
		seconds := max(int((left+time.Second-1)/time.Second), 1)
		s.Picture(ui.BannerHeight, func(c *screen.Canvas) { t.look.Banner(c, strconv.Itoa(seconds)) })
		s.Centred(ui.Strong.Say(text.New("The %s starts in %d", wording.ModeName(t.mode()), seconds)))
		s.Centred(ui.Faint.Say(t.terms()))
	case t.sight.Phase == room.Gathering:
		s.Card(func() { t.buildInvitation(s) })
	default:
		s.Centred(ui.Faint.Say(text.New("The boards stay hidden while they could help someone.")))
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
	if t.sight.May.Has(room.Ready) {
		label := text.New("I am ready")
		if t.me().Ready {
			label = text.New("I am not ready after all")
		}
		s.Button(ui.Button{Label: label, Tone: ui.Strong, Do: func() {
			t.toggleReady()
			t.refresh()
		}})
	}
	if t.sight.May.Has(room.StartNow) {
		s.Button(ui.Button{Label: text.New("Start now"), Detail: text.New("ready ones only"), Do: t.startNow})
	}
	t.buildChoices(s)
	if t.mode().Offers(room.SetCode) {
		s.Text(ui.Faint.Say(text.New("It starts when both have set a code.")))
	} else {
		s.Text(ui.Faint.Say(text.New("It starts when all are ready, two at least.")))
	}
	s.Text(ui.Faint.Say(t.terms()))
}

func (t *table) terms() text.Message { return wording.Terms(t.sight.Spec.Terms, t.rules.Variant) }

// buildChoices offers a watcher a seat, and the host another game.
func (t *table) buildChoices(s *ui.Sheet) {
	if t.sight.May.Has(room.Sit) {
		s.Button(ui.Button{Label: text.New("Take a free seat"), Do: func() { t.openSeat(t.seat.Sit) }})
	}
	if t.sight.May.Has(room.Change) {
		s.Button(ui.Button{Label: text.New("Change the game"), Do: func() { t.push(newChange(t)) }})
	}
}

func (t *table) buildInvitation(s *ui.Sheet) {
	verb := "watch"
	if t.mode().Shared() {
		verb = "join"
	}
	s.Text(ui.Faint.Say(text.New("Room code")), ui.Space(2), ui.Accent.Say(text.Raw(string(t.sight.Spec.Code))))
	s.Text(ui.Strong.Say(text.Raw(t.sshLine(verb))))
	s.Text(ui.Faint.Say(copyAdvice))
	if code := t.seat.RejoinCode(); code != "" {
		s.Text(ui.Faint.Say(text.New("Your own way back, if you drop:")))
		s.Text(ui.Plain.Say(text.Raw(t.sshLine("join", "--rejoin", code))))
	}
}
