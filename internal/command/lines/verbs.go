package lines

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
)

// A verb is a line that is not a move.
type verb struct {
	usage   string
	meaning text.Message
	// action, if set, limits the verb to the modes that offer it.
	action room.Actions
	run    func(s *session, ctx context.Context, argument string) answer
}

func (v verb) word() string {
	word, _, _ := strings.Cut(v.usage, " ")
	return word
}

func (v verb) takesArgument() bool { return v.usage != v.word() }

// suits reports whether a game has the optional part that the verb needs, if any.
func (v verb) suits(variant game.Variant) bool {
	has := true
	switch v.word() {
	case "hint", "coach":
		_, has = variant.(game.Adviser)
	case "review":
		_, has = variant.(game.Reviewer)
	}
	return has
}

// GameTerms lists the lines that are a game's own.
func GameTerms(variant game.Variant) []game.Term {
	if shower, ok := variant.(game.PartShower); ok {
		return slices.Concat(variant.Moves(), shower.Parts())
	}
	return slices.Clip(variant.Moves())
}

func verbs() []verb {
	return []verb{
		{"show [NAME]", text.New("the board; in a race or a duel, that player's, where it may be seen"), 0, (*session).show},
		{"hint", text.New("a move to make, with the reason; makes the game unranked"), room.Help, (*session).hint},
		{"coach [MOVE]", text.New("the odds, or what is left and what speaks against a move; likewise"), room.Help, (*session).coach},
		{"review", text.New("after the end, what was luck and what was a mistake"), 0, (*session).review},
		{"wait [room] [SECONDS]", text.New("answers when the game next changes, or the time is up; with room, also on chat and seats"), 0, (*session).wait},
		{"new", text.New("the next game; one that is under way counts as lost"), room.Restart, act((*lobby.Seat).New)},
		{"retry", text.New("after the end, the same board again, unranked"), 0, (*session).retry},
		{"resign", text.New("gives the game up"), 0, act((*lobby.Seat).Resign)},
		{"ready [on|off]", text.New("for the start of the race, or for a rematch"), room.Ready, toggle((*lobby.Seat).Ready)},
		{"start", text.New("starts the race without those who are not ready, if you are host"), room.StartNow, act((*lobby.Seat).StartNow)},
		{"code CODE", text.New("sets the code that the other must find"), room.SetCode, withText((*lobby.Seat).SetCode)},
		{"say TEXT", text.New("chats"), room.Chat, withText((*lobby.Seat).Say)},
		{"mute NAME", text.New("hides a player's chat from you"), room.Chat, mute(true)},
		{"unmute NAME", text.New("shows it again"), room.Chat, mute(false)},
		{"remove NAME", text.New("takes a player's seat, if you are host"), room.Remove, (*session).remove},
		{"lock [on|off]", text.New("stops new players, if you are host"), room.Lock, toggle((*lobby.Seat).Lock)},
		{"change [GAME] [SETTINGS] [--mode MODE] [--limit TIME] [--penalty [TIME]]", text.New("plays something else in this room, if you are host"), room.Change, (*session).change},
		{"reveal [on|off]", text.New("shows the boards to watchers and finished racers, if you are host"), room.Reveal, toggle((*lobby.Seat).Reveal)},
		{"join", text.New("takes a free seat, if you are watching"), room.Sit, (*session).sit},
		{"watching on|off", text.New("lets others watch, or not"), room.Hide, toggle((*lobby.Seat).AllowWatching)},
		{"invite NAME", text.New("asks someone who is here into this room"), room.Chat, (*session).invite},
		{"invitations on|off", text.New("lets others invite you, or not"), 0, (*session).allowInvitations},
		{"name NEW", text.New("changes your name"), 0, (*session).rename},
		{"pass [NAME]", text.New("gives you words that sign you in without a key; a guest keeps their games"), 0, (*session).newPass},
		{"brief [on|off]", text.New("leaves the board out after each move, for screen readers"), 0, (*session).setBrief},
		{"help", text.New("this list"), 0, (*session).help},
		{"quit", text.New("leaves; a game under way is kept"), 0, (*session).quit},
	}
}

// Verbs lists the lines that are not moves, for every game and mode.
func Verbs() []game.Term {
	var terms []game.Term
	for _, v := range verbs() {
		terms = append(terms, game.Term{Text: v.usage, Meaning: v.meaning})
	}
	return terms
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
	word, argument := line, ""
	if space := strings.IndexFunc(line, unicode.IsSpace); space >= 0 {
		word, argument = line[:space], strings.TrimSpace(line[space:])
	}
	word = verbOf(word)
	if adviser, ok := s.Seat.Rules().Variant.(game.Adviser); ok && word == adviser.Coaching().Word {
		word = "coach"
	}
	if move, err := s.readMove(line); err != nil {
		return answer{err: err}
	} else if move != nil {
		played, err := s.Seat.Play(ctx, move)
		tell := func() []text.Message {
			if penalty := wording.Penalty(played.Penalty(), s.Seat.Rules().Variant); !penalty.IsZero() {
				return append([]text.Message{penalty}, played.Tell()...)
			}
			return played.Tell()
		}
		return answer{tell: tell, board: !s.brief, err: err}
	}
	for _, v := range verbs() {
		if v.word() == word && argument != "" && !v.takesArgument() {
			return answer{err: text.Errorf("%s takes nothing after it", word)}
		} else if v.word() == word {
			return v.run(s, ctx, argument)
		}
	}
	var words []string
	for _, term := range s.terms() {
		word, _, _ := strings.Cut(term.Text, " ")
		if !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return answer{err: text.Errorf("unknown line %+.40q: start it with one of %s", line, strings.Join(words, ", "))}
}

// terms lists the lines that make sense in this room.
func (s *session) terms() []game.Term {
	terms := GameTerms(s.Seat.Rules().Variant)
	for _, v := range verbs() {
		if (v.action == 0 || s.Seat.Spec().Mode.Offers(v.action)) && v.suits(s.Seat.Rules().Variant) {
			terms = append(terms, game.Term{Text: v.usage, Meaning: v.meaning})
		}
	}
	return terms
}

// readMove returns nil and no error for a line that is not meant as a move.
func (s *session) readMove(line string) (engine.Move, error) {
	sight := s.seen
	if sight.Spec != s.Seat.Spec() {
		sight, _ = s.Seat.Sight() // the reply says so if the seat is gone
	}
	return game.ReadMove(sight.Rules.Variant, sight.View, line)
}

// showPart reports whether the words after "show" ask for a part of the board.
func (s *session) showPart(ctx context.Context, words string) (_ answer, asked bool) {
	if words == "" {
		return answer{}, false
	}
	if err := s.Seat.Refresh(ctx); err != nil {
		return answer{err: err}, true
	}
	sight, _ := s.Seat.Sight() // the reply says so if the seat is gone
	shower, ok := sight.Rules.Variant.(game.PartShower)
	if !ok {
		return answer{}, false
	}
	part, err := shower.ShowPart(sight.View, game.Words(words))
	if part != nil && sight.Concealed {
		err = text.Errorf("no board is shown until the game is over")
	}
	return answer{part: part, err: err}, part != nil || err != nil
}

func (s *session) show(ctx context.Context, name string) answer {
	if a, asked := s.showPart(ctx, name); asked {
		return a
	}
	var focus room.MemberID
	var err error
	if name != "" {
		focus, err = s.seen.Find(name)
	}
	if err == nil {
		s.Seat.Focus(focus)
		err = s.Seat.Refresh(ctx)
	}
	return answer{board: true, err: err}
}

func (s *session) coach(ctx context.Context, line string) answer {
	draft, err := s.readMove(line)
	if draft == nil && err == nil && line != "" {
		_, err = s.Seat.Rules().Variant.ParseMove(line) // for its account of the moves
	}
	if err != nil {
		return answer{err: err}
	}
	advice, err := s.Seat.Coach(ctx, draft)
	return answer{advice: &advice, err: err}
}

func (s *session) review(ctx context.Context, _ string) answer {
	review, err := s.Seat.Review(ctx)
	return answer{review: &review, err: err}
}

func (s *session) remove(ctx context.Context, name string) answer {
	player, err := s.find(name)
	if err == nil {
		err = s.Seat.Remove(ctx, player)
	}
	return done(err)
}

func (s *session) find(name string) (room.MemberID, error) {
	sight, err := s.Seat.Sight()
	if err != nil {
		return 0, err
	}
	return sight.Find(name)
}

func (s *session) setBrief(_ context.Context, argument string) answer {
	brief, err := parseSwitch(argument)
	if err == nil {
		s.brief = brief
	}
	return done(err)
}

func (s *session) help(context.Context, string) answer {
	var a answer
	for _, term := range s.terms() {
		a.lines = append(a.lines, text.New("%s: %s", term.Text, term.Meaning))
	}
	return a
}

func (*session) quit(context.Context, string) answer {
	return answer{quit: true, tell: func() []text.Message { return []text.Message{text.New("Goodbye.")} }}
}

func done(err error) answer {
	return answer{tell: func() []text.Message { return []text.Message{text.New("Done.")} }, err: err}
}

func mute(muted bool) func(*session, context.Context, string) answer {
	return func(s *session, _ context.Context, name string) answer {
		player, err := s.find(name)
		if err == nil {
			s.Seat.Mute(player, muted)
		}
		return done(err)
	}
}

func act(do func(*lobby.Seat, context.Context) error) func(*session, context.Context, string) answer {
	return func(s *session, ctx context.Context, _ string) answer { return answer{err: do(s.Seat, ctx)} }
}

func withText(do func(*lobby.Seat, context.Context, string) error) func(*session, context.Context, string) answer {
	return func(s *session, ctx context.Context, argument string) answer {
		return answer{err: do(s.Seat, ctx, argument)}
	}
}

func toggle(do func(*lobby.Seat, context.Context, bool) error) func(*session, context.Context, string) answer {
	return func(s *session, ctx context.Context, argument string) answer {
		on, err := parseSwitch(argument)
		if err == nil {
			err = do(s.Seat, ctx, on)
		}
		return done(err)
	}
}

func parseSwitch(word string) (bool, error) {
	switch strings.ToLower(word) {
	case "", "on":
		return true, nil
	case "off":
		return false, nil
	}
	return false, text.Errorf("use on or off, not %+.20q", word)
}
