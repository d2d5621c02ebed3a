package pages

import (
	"cmp"
	"strings"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// A status collects the lines under a board, the most urgent first.
type status struct {
	look        *ui.Look
	width, rows int
	lines       [][]ui.Span
}

// add adds lines if there is room for them, and reports whether there was.
func (s *status) add(lines [][]ui.Span) bool {
	fits := len(s.lines)+len(lines) <= s.rows
	if fits {
		s.lines = append(s.lines, lines...)
	}
	return fits
}

func (s *status) say(spans ...ui.Span) bool { return s.add(s.look.Wrap(s.width, spans...)) }

// sayStart says as much as there is room for.
func (s *status) sayStart(spans ...ui.Span) {
	if room := s.rows - len(s.lines); !s.say(spans...) && room > 0 {
		lines := s.look.Wrap(s.width-1, spans...)[:room]
		lines[room-1] = append(lines[room-1], ui.Faint.Say(text.Raw("…")))
		s.add(lines)
	}
}

// insist is say for what will pass. If it comes first, it may cover the board.
func (s *status) insist(spans ...ui.Span) {
	if !s.say(spans...) && len(s.lines) == 0 {
		s.lines = s.look.Wrap(s.width, spans...)
	}
}

// status returns what there is to say, in about rows lines.
func (t *table) status(width, rows int, hasSide bool) [][]ui.Span {
	s := status{look: &t.look, width: width, rows: rows}
	if t.chat != nil {
		s.rows--
	}
	s.insist(t.news())
	if outcome := t.sight.Outcome; outcome != nil && !t.composing() {
		s.sayStart(t.verdict(), ui.Space(1), t.afterVerdict())
		if t.offers(passKey) {
			s.say(ui.Accent.Say(text.New("To keep your games, press %c.", passKey)))
		}
		s.add(t.figures(outcome.Facts, width))
		if t.mode().Contest() && !hasSide {
			s.say(ui.Plain.Say(wording.RunningScore(t.sight.Players)))
		}
	} else {
		s.insist(t.advice.remarkAndOffer()...)
		s.sayStart(t.prompt())
	}
	if t.mode().Shared() && t.hasBoard() {
		t.sayOthers(&s, hasSide)
	}
	if t.chat != nil {
		return append(s.lines, nil)
	}
	return s.lines
}

func (t *table) sayOthers(s *status, hasSide bool) {
	if chat := t.sight.Chat; !hasSide && len(chat) > 0 {
		s.sayStart(t.chatLine(chat[len(chat)-1])...)
	}
	if !hasSide && len(t.sight.Players) > 1 {
		s.sayStart(t.standingsLine(s.width)...)
	}
	if t.seat.Watching() || t.sight.Phase == room.Over {
		return
	}
	join := "join " + string(t.sight.Spec.Code)
	if len(t.sight.Players) == 1 {
		label := ui.Accent.Say(text.New("Invite:"))
		if !s.say(label, ui.Space(1), ui.Strong.Say(text.Raw(t.sshLine("join")))) {
			s.say(label, ui.Space(1), ui.Strong.Say(text.Raw(join)))
		}
	}
	if code := t.seat.RejoinCode(); code != "" {
		label, line := ui.Faint.Say(text.New("Rejoin:")), t.sshLine("join", "--rejoin", code)
		if t.look.Width(label)+1+screen.Width(line) > s.width { // the codes matter most
			line = line[strings.LastIndex(line, join):]
		}
		s.say(label, ui.Space(1), ui.Plain.Say(text.Raw(line)))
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
		return ui.Accent.Say(text.New("Choose the code for your opponent."))
	case t.undo.pending():
		return ui.Accent.Say(text.New("A new game. u brings back the last one."))
	case s.Unranked == score.OverBudget:
		return ui.Faint.Say(text.Sentence(wording.Unranked(s.Unranked, nil)))
	case s.Concealed:
		return ui.Span{}
	case t.seat.Watching() && s.Owner == 0:
		return ui.Faint.Say(text.New("You are watching %s.", t.names()))
	case s.Owner != 0 && s.Owner != s.You:
		return ui.Faint.Say(text.New("This is %s's board.", t.sight.Player(s.Owner).Name))
	case s.View.Status() == engine.Won:
		return ui.Good.Say(text.New("Solved! Waiting for the others."))
	case s.View.Status() == engine.Lost:
		return ui.Bad.Say(text.New("You are out. Waiting for the others."))
	}
	return ui.Span{}
}
