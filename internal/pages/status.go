package pages

import (
	"cmp"
	"slices"
	"strings"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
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

func (s *status) say(spans ...ui.Span) bool { return s.add(s.look.WrapEvenly(s.width, spans...)) }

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
		s.lines = s.look.WrapEvenly(s.width, spans...)
	}
}

// status returns what there is to say, in about rows lines.
func (g *gamePage) status(width, rows int, hasSide bool) [][]ui.Span {
	if g.sight.Lesson != nil {
		return g.lessonStatus(width)
	}
	s := status{look: &g.look, width: width, rows: rows}
	if g.chat != nil {
		s.rows--
	}
	s.insist(g.message())
	if g.sight.Match != nil {
		g.matchStatus(&s)
		return s.lines
	}
	if outcome := g.sight.Outcome; outcome != nil && !g.composing() {
		s.sayStart(g.verdict(), ui.Space(1), g.afterVerdict())
		if g.sight.OffersPass {
			s.say(ui.Accent.Say(text.New("To keep your games, press %c.", passKey)))
		}
		for line := range slices.Chunk(slices.Concat(g.figures(outcome.Facts, width), g.figures(g.standingFacts(), width)), 1) {
			s.add(line)
		}
		if g.mode().Contest() && !hasSide {
			s.say(ui.Plain.Say(wording.RunningScore(g.sight.Players)))
		}
	} else {
		s.insist(g.advice.remarkAndOffer()...)
		s.sayStart(g.prompt())
		s.say(g.rivalLine(width)...)
	}
	if g.mode().Shared() && g.hasBoard() {
		g.sayOthers(&s, hasSide)
	}
	if g.chat != nil {
		return append(s.lines, nil)
	}
	return s.lines
}

func (g *gamePage) sayOthers(s *status, hasSide bool) {
	if chat := g.sight.Chat; !hasSide && len(chat) > 0 {
		s.sayStart(g.chatLine(chat[len(chat)-1])...)
	}
	if !hasSide && len(g.sight.Players) > 1 {
		s.sayStart(g.standingsLine(s.width)...)
	}
	if g.sight.Watching() || g.sight.Phase == room.Over {
		return
	}
	join := "join " + string(g.sight.Spec.Code)
	if len(g.sight.Players) == 1 {
		label := ui.Accent.Say(text.New("Invite:"))
		if !s.say(label, ui.Space(1), ui.Copyable(g.Visitor.JoinLine(g.sight.Spec.Code))) {
			s.say(label, ui.Space(1), ui.Strong.Say(text.Raw(join)).Copying(g.Visitor.JoinLine(g.sight.Spec.Code)))
		}
	}
	if code := g.sight.Rejoin; code != "" {
		label, line := ui.Faint.Say(text.New("Rejoin:")), g.sshLine("join", "--rejoin", code)
		shown := line
		if g.look.Width(label)+1+screen.Width(line) > s.width { // the codes matter most
			shown = line[strings.LastIndex(line, join):]
		}
		s.say(label, ui.Space(1), ui.Plain.Say(text.Raw(shown)).Copying(line))
	}
}

// sshLine returns the line that joins or watches this room.
func (g *gamePage) sshLine(verb string, flags ...string) string {
	words := strings.Join(append([]string{verb, string(g.sight.Spec.Code)}, flags...), " ")
	return cmp.Or(g.Visitor.SSHLine(words), words)
}

// prompt says what a game that is not over is waiting for, if that is not plain.
func (g *gamePage) prompt() ui.Span {
	s := &g.sight
	switch {
	case s.Supervised != nil && !s.Concealed:
		return ui.Plain.Say(s.Supervised.Note.Text)
	case g.composing():
		return ui.Accent.Say(text.New("Choose the code for your opponent."))
	case g.undo.pending():
		return ui.Accent.Say(text.New("A new game. u brings back the last one."))
	case s.Concealed:
		return ui.Span{}
	case g.sight.Watching() && s.Owner == 0:
		return ui.Faint.Say(text.New("You are watching %s.", g.names()))
	case s.Owner != 0 && s.Owner != s.You:
		return ui.Faint.Say(text.New("This is %s's board.", g.sight.Player(s.Owner).Name))
	case s.View.Status() == engine.Won:
		return ui.Good.Say(text.New("Solved! Waiting for the others."))
	case s.View.Status() == engine.Lost:
		return ui.Bad.Say(text.New("You are out. Waiting for the others."))
	case s.View.Status() == engine.Ready && !g.mode().Shared():
		return ui.Faint.Say(g.rules.About.Mouse)
	}
	return ui.Span{}
}
