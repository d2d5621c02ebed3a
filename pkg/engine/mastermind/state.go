package mastermind

import (
	"fmt"
	"strings"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/internal/refusal"
)

// A Guess is the move that tries a code.
type Guess Code

// String implements [engine.Move], as in "guess 1122".
func (g Guess) String() string { return "guess " + string(g) }

func (s Settings) unknownMove(line string) error {
	return refusal.New("unknown move %.40q: use guess and %d digits from 1 to %d", line, s.Holes, s.Colors)
}

// ParseMove implements [engine.Game]. Spaces or commas may part the digits.
func (s Settings) ParseMove(line string) (engine.Move, error) {
	words := moveWords(line)
	if len(words) == 0 || words[0] != "guess" {
		return nil, s.unknownMove(line)
	}
	code := Code(strings.Join(words[1:], ""))
	if err := s.checkGuess(code); err != nil {
		return nil, err
	}
	return Guess(code), nil
}

func moveWords(line string) []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(line), ",", " "))
}

// state implements engine.State.
type state struct {
	view   View
	secret Code
}

func (s state) View() engine.View {
	if s.view.status.Ended() {
		s.view.secret = s.secret
	}
	return s.view
}

func (s state) Deal(secret engine.Secret) (engine.State, error) {
	switch {
	case s.view.status.Ended():
		return s, engine.ErrEnded
	case s.secret != "":
		return s, engine.ErrDealt
	}
	if err := s.view.settings.checkSecret(Code(secret)); err != nil {
		return s, err
	}
	return state{s.view, Code(secret)}, nil
}

func (s state) Apply(move engine.Move) (engine.State, error) {
	guess, ok := move.(Guess)
	switch {
	case s.view.status.Ended():
		return s, engine.ErrEnded
	case !ok:
		return s, s.view.settings.unknownMove(fmt.Sprint(move))
	}
	if err := s.view.settings.checkGuess(Code(guess)); err != nil {
		return s, err
	}
	if s.secret == "" {
		return s, engine.ErrUndealt
	}
	s.view = s.view.with(Row{Code(guess), Score(s.secret, Code(guess))})
	return s, nil
}

func (s state) Resign() engine.State {
	if !s.view.status.Ended() {
		s.view.status = engine.Lost
	}
	return s
}
