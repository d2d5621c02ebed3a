package lines

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
)

// A verb is a line about the session itself, whatever is played. All other lines
// are moves or the play's actions.
type verb struct {
	play.Action

	run func(s *session, ctx context.Context, argument string) answer
}

func verbs() []verb {
	return []verb{
		{play.Action{Usage: "show [NAME]", Help: text.New("the board; in a race or a duel, that player's, where it may be seen")}, (*session).show},
		{play.Action{Usage: "wait [room] [SECONDS]", Help: text.New("answers when the game next changes, or the time is up; with room, also on chat and seats")}, (*session).wait},
		{play.Action{Usage: "brief [on|off]", Help: text.New("leaves the board out after each move, for screen readers")}, (*session).setBrief},
		{play.Action{Usage: "help", Help: text.New("this list")}, (*session).help},
		{play.Action{Usage: "quit", Help: text.New("leaves; a game under way is kept")}, (*session).quit},
	}
}

// GameTerms lists the lines that are a game's own.
func GameTerms(variant game.Variant) []game.Term {
	if describer, ok := variant.(game.PartDescriber); ok {
		return slices.Concat(variant.Moves(), describer.Parts())
	}
	return slices.Clip(variant.Moves())
}

// Verbs lists the lines that are not moves, for every game and mode.
func Verbs() []game.Term { return withVerbs(play.Terms(play.SeatActions, nil)) }

func withVerbs(terms []game.Term) []game.Term {
	for _, v := range verbs() {
		terms = append(terms, game.Term{Text: v.Usage, Meaning: v.Help})
	}
	return terms
}

// terms lists the lines that make sense in a sight.
func (s *session) terms(sight play.Sight) []game.Term {
	return withVerbs(append(GameTerms(sight.Rules.Variant), play.Terms(s.Visitor.Playing().Actions(), &sight)...))
}

// verbOf returns the verb that a word stands for.
func verbOf(word string) string {
	switch word = strings.ToLower(word); word {
	case "exit":
		return "quit"
	case "?":
		return "help"
	}
	return word
}

// run carries a line out.
func (s *session) run(ctx context.Context, line string) answer {
	playing := s.Visitor.Playing()
	sight, _ := playing.Sight() // the reply says so if the seat is gone
	move, err := game.ReadMove(sight.Rules.Variant, sight.View, line)
	if err != nil {
		return answer{err: err}
	}
	if move != nil {
		played, err := playing.Move(ctx, move)
		return answer{Answer: played, board: !s.brief && played.Objection == nil, err: err}
	}

	word, argument := line, ""
	if space := strings.IndexFunc(line, unicode.IsSpace); space >= 0 {
		word, argument = line[:space], strings.TrimSpace(line[space:])
	}
	word = verbOf(word)
	if adviser, ok := sight.Rules.Variant.(game.Adviser); ok && word == adviser.Coaching().Word {
		word = play.Coach.Word()
	}
	if action := play.Find(playing.Actions(), word); action != nil {
		done, err := s.Visitor.Do(ctx, action, argument)
		if err == nil && done.Advice != nil && done.Advice.Move != nil {
			s.explain(sight, done.Advice)
		}
		return answer{Answer: done, err: err}
	}
	for _, v := range verbs() {
		if v.Word() != word {
			continue
		}
		if err := v.Takes(argument); err != nil {
			return answer{err: err}
		}
		return v.run(s, ctx, argument)
	}
	return answer{err: text.Errorf("unknown line %+.40q: start it with one of %s", line, firstWords(s.terms(sight)))}
}

func firstWords(terms []game.Term) string {
	var words []string
	for _, term := range terms {
		word, _, _ := strings.Cut(term.Text, " ")
		if !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return strings.Join(words, ", ")
}

// show shows the board, a part of it, or another player's.
func (s *session) show(ctx context.Context, words string) answer {
	if err := s.Visitor.Refresh(ctx); err != nil {
		return answer{err: err}
	}
	sight, _ := s.sight() // the reply says so if the seat is gone
	var focus room.MemberID
	if words != "" {
		part, err := describePart(sight, words)
		if part != nil || err != nil {
			return answer{part: part, err: err}
		}
		if focus, err = sight.Find(words); err != nil {
			return answer{err: err}
		}
	}
	if seat := s.Visitor.Seat(); seat != nil {
		seat.Focus(focus)
	}
	return answer{board: true}
}

// describePart returns no lines and no error if the words ask for no part of the board.
func describePart(sight play.Sight, words string) ([]text.Message, error) {
	describer, ok := sight.Rules.Variant.(game.PartDescriber)
	if !ok {
		return nil, nil
	}
	part, err := describer.DescribePart(sight.View, game.Words(words))
	if part != nil && sight.Concealed {
		return nil, text.Errorf("no board is shown until the game is over")
	}
	return part, err
}

func (s *session) setBrief(_ context.Context, argument string) answer {
	brief, err := play.ParseSwitch(argument)
	if err == nil {
		s.brief = brief
	}
	return answer{Answer: play.Done(), err: err}
}

func (s *session) help(context.Context, string) (a answer) {
	sight, _ := s.sight() // the reply says so if the seat is gone
	for _, term := range s.terms(sight) {
		a.Notes = append(a.Notes, text.New("%s: %s", term.Text, term.Meaning))
	}
	return a
}

func (*session) quit(context.Context, string) answer {
	return answer{Answer: play.Saying(text.New("Goodbye.")), quit: true}
}
