package pages

import (
	"example.com/arcade/internal/computer"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

// buildMatchOpening goes under the countdown.
func buildMatchOpening(s *ui.Sheet, m *play.Match) {
	s.Card(func() {
		s.Centred(ui.Strong.Say(wording.MatchOpening(m)))
		s.Centred(ui.Plain.Say(wording.MatchStakes(m)))
	})
}

// matchStatus has the rival's lane while the game is on, and afterwards the result.
func (g *gamePage) matchStatus(s *status) {
	m := g.sight.Match
	switch {
	case g.sight.Concealed:
		return
	case !g.sight.View.Status().Ended():
		g.sayLanes(s)
		return
	}
	parts := []ui.Span{matchVerdict(m), ui.Strong.Say(wording.NewRating(m))}
	if m.Rechallenged {
		parts = append(parts, ui.Accent.Say(text.New("%s wants a rematch: press %c.", wording.Opponent(m.View), play.RematchKey)))
	}
	if g.sight.OffersPass {
		parts = append(parts, ui.Accent.Say(text.New("To keep your games, press %c.", passKey)))
	}
	g.sayParts(s, append(parts, ui.Plain.Say(wording.MatchComparison(m)), ui.Faint.Say(wording.Tally(m))))
}

// sayParts fills the lines with whole sentences, and leaves out those that find no room.
func (g *gamePage) sayParts(s *status, parts []ui.Span) {
	for i, part := range parts {
		last := len(s.lines) - 1
		switch {
		case part.Text.IsZero():
		case i == 0:
			s.sayStart(part)
		case last >= 0 && g.look.Width(s.lines[last]...)+1+g.look.Width(part) <= s.width:
			s.lines[last] = append(s.lines[last], ui.Space(1), part)
		default:
			s.say(part)
		}
	}
}

// sayLanes shows the rival's lane, and in a race against the clock the player's own
// above it. A game that counts guesses shows those on its board.
func (g *gamePage) sayLanes(s *status) {
	m := g.sight.Match
	var result ui.Span
	if ended := m.Lane.Result; ended != nil {
		result = laneTones[m.Lane.Status].Say(wording.MatchResult(*ended, m.Rules.About.Ranking))
	}
	// Each line is centred, so blanks keep both bars in the same columns.
	you, rival := g.laneName(text.New("You"), s.width), g.laneName(wording.LaneName(m), s.width)
	width := max(g.look.Width(ui.Plain.Say(you)), g.look.Width(ui.Plain.Say(rival)))
	padded := func(name text.Message) text.Message {
		return text.Join("", ui.Space(width-g.look.Width(ui.Plain.Say(name))).Text, name)
	}
	if g.rules.About.Ranking == game.BestTime && s.rows-len(s.lines) > 1 {
		done, total := g.sight.View.Progress()
		s.add([][]ui.Span{g.laneLine(padded(you), done, total, ui.Space(g.look.Width(result)), s.width)})
	}
	s.add([][]ui.Span{g.laneLine(padded(rival), m.Lane.Done, m.Lane.Total, result, s.width)})
}

func (g *gamePage) laneName(name text.Message, width int) text.Message {
	const widest = 18
	return g.look.Fit(name, min(widest, width*2/5))
}

var laneTones = map[engine.Status]ui.Tone{engine.Playing: ui.Faint, engine.Won: ui.Good, engine.Lost: ui.Bad}

// laneLine shows how far a recorded game has come, and how it ends if that is known.
func (g *gamePage) laneLine(name text.Message, done, total int, result ui.Span, width int) []ui.Span {
	const widestMeter = 24
	label := ui.Plain.Say(name)
	meter := min(width-g.look.Width(label, result)-4, widestMeter)
	if g.rules.About.Ranking == game.AverageGuesses {
		meter = min(meter, total)
	}
	line := append([]ui.Span{label, ui.Space(1)}, ui.Meter(done, total, meter, ui.Accent)...)
	return append(line, ui.Space(1), result)
}

func matchVerdict(m *play.Match) ui.Span {
	switch verdict := wording.MatchVerdict(m); m.You.Status {
	case match.Won:
		return ui.Good.Say(verdict)
	case match.Lost:
		return ui.Bad.Say(verdict)
	default:
		return ui.Accent.Say(verdict)
	}
}

// buildMatchResult has all that is known of a match whose viewer has played.
func (a *app) buildMatchResult(s *ui.Sheet, m *play.Match) {
	s.Card(func() {
		s.Text(matchVerdict(m))
		if !m.Expires.IsZero() && !m.CalledOff {
			s.Text(ui.Faint.Say(text.New("If nobody has played it by %s, it counts for nothing.", text.Date(m.Expires))))
		}
		s.Gap()
		buildSide(s, text.New("You"), m.You, m.Rules.About.Ranking)
		if m.You.Status != match.Waiting {
			buildSide(s, wording.Opponent(m.View), m.Rival, m.Rules.About.Ranking)
		}
		if pacer := m.Plan.Pacer; m.First && m.Computer() == 0 {
			buildSide(s, computer.Name(pacer.Strength), match.Side{Result: &pacer.Result}, m.Rules.About.Ranking)
		}
		if tally := wording.Tally(m); !tally.IsZero() {
			s.Gap()
			s.Text(ui.Plain.Say(tally))
		}
	})
	s.Card(func() { a.buildMatchChoices(s, m) })
}

func buildSide(s *ui.Sheet, name text.Message, side match.Side, ranking game.Ranking) {
	if side.Result == nil {
		return
	}
	s.Text(ui.Plain.Say(text.Join("", name, text.Raw(":"))), ui.Space(1), ui.Strong.Say(wording.MatchResult(*side.Result, ranking)))
	var details []text.Message
	if side.Change != nil {
		details = append(details, text.New("rating %s", wording.RatingChange(*side.Change)))
	}
	if side.RoundTrip > 0 {
		details = append(details, wording.RoundTrip(side.RoundTrip))
	}
	if len(details) > 0 {
		s.Indent(2, func() { s.Text(ui.Faint.Say(text.Join(", ", details...))) })
	}
}

func (a *app) buildMatchChoices(s *ui.Sheet, m *play.Match) {
	if m.Rematchable() {
		rematch := ui.Button{Key: play.RematchKey, Label: text.New("Rematch"), Tone: ui.Strong, Do: func() { a.playMatch(m.Again()) }}
		if m.Rechallenged {
			rematch.Tone, rematch.Detail = ui.Good, text.New("%s is waiting", wording.Opponent(m.View))
		}
		s.Button(rematch)
	}
	s.Button(ui.Button{Key: newKey, Label: text.New("Next match"), Do: func() { a.playMatch(m.Next()) }})
	if m.You.Status == match.Waiting {
		return
	}
	s.Button(ui.Button{Key: 'r', Label: text.New("Replay your game"), Do: func() { a.openReplay(m.You.Game) }})
	if m.Rival.Game != "" {
		s.Button(ui.Button{Key: 'w', Label: text.New("Replay the game of %s", wording.Opponent(m.View)), Do: func() { a.openReplay(m.Rival.Game) }})
	}
}

// showsMatch reports whether the page on top is the board of the match that some news is about.
func (a *app) showsMatch(subject string) bool {
	g, onBoard := a.top().(*gamePage)
	return onBoard && g.sight.Match != nil && string(g.sight.Match.ID) == subject
}
