package mastermind

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/internal/refusal"
)

// Reversed is the [engine.Game] in which the player keeps a code in mind and
// answers guesses. The guesses are what is dealt: one to begin with, and the
// next one with every answer short of all black. The game is won when the code
// is found, and lost when the rows run out.
type Reversed struct {
	Settings Settings
}

// An Answer is the move that gives feedback on [View.Question].
type Answer Feedback

// String implements [engine.Move], as in "answer 1 2": black, then white.
func (a Answer) String() string { return fmt.Sprintf("answer %d %d", a.Black, a.White) }

// Undo is the move that takes back the last answer, so that it can be corrected.
type Undo struct{}

// String implements [engine.Move].
func (Undo) String() string { return "undo" }

// Start implements [engine.Game].
func (r Reversed) Start() (engine.State, error) {
	if err := r.Settings.Validate(); err != nil {
		return nil, err
	}
	return reversedState{view: View{settings: r.Settings, status: engine.Ready, reversed: true}}, nil
}

// Shuffle implements [engine.Game] with a blind guess. A caller that wants the
// code broken deals better ones.
func (r Reversed) Shuffle(rng *rand.Rand, first engine.Move) engine.Secret {
	return r.Settings.Shuffle(rng, first)
}

func unknownAnswer(line string) error {
	return refusal.New("unknown move %.40q: use answer BLACK WHITE, as in \"answer 1 2\", or undo", line)
}

// ParseMove implements [engine.Game].
func (r Reversed) ParseMove(line string) (engine.Move, error) {
	words := moveWords(line)
	if slices.Equal(words, []string{"undo"}) {
		return Undo{}, nil
	}
	if len(words) != 3 || words[0] != "answer" {
		return nil, unknownAnswer(line)
	}
	black, errBlack := strconv.Atoi(words[1])
	white, errWhite := strconv.Atoi(words[2])
	if errBlack != nil || errWhite != nil {
		return nil, unknownAnswer(line)
	}
	return Answer{black, white}, nil
}

// reversedState implements engine.State.
type reversedState struct {
	view View
	next Code // the question that follows the coming answer
}

func (s reversedState) View() engine.View { return s.view }

func (s reversedState) Deal(secret engine.Secret) (engine.State, error) {
	switch {
	case s.view.status.Ended():
		return s, engine.ErrEnded
	case s.next != "":
		return s, engine.ErrDealt
	}
	if err := s.view.settings.checkGuess(Code(secret)); err != nil {
		return s, err
	}
	if s.view.question == "" {
		s.view.question = Code(secret)
	} else {
		s.next = Code(secret)
	}
	return s, nil
}

func (s reversedState) Apply(move engine.Move) (engine.State, error) {
	if s.view.status.Ended() {
		return s, engine.ErrEnded
	}
	switch move := move.(type) {
	case Answer:
		return s.answer(Feedback(move))
	case Undo:
		return s.undo()
	}
	return s, unknownAnswer(fmt.Sprint(move))
}

func (s reversedState) answer(f Feedback) (engine.State, error) {
	holes := s.view.settings.Holes
	switch {
	case f.Black < 0 || f.White < 0 || f.Black > holes || f.White > holes-f.Black:
		return s, refusal.New("black and white pins together must be from 0 to %d", holes)
	case s.view.question == "":
		return s, refusal.New("there is no guess to answer yet")
	case f.Black == holes:
		return s.found()
	case s.next == "":
		return s, engine.ErrUndealt
	}
	view := s.view.with(Row{s.view.question, f})
	view.question = s.next
	if view.status.Ended() {
		view.question = ""
	}
	return reversedState{view: view}, nil
}

// found ends the game, unless an earlier answer rules the code out.
func (s reversedState) found() (engine.State, error) {
	code := s.view.question
	if err := s.view.settings.checkSecret(code); err != nil {
		return s, err
	}
	for i, row := range s.view.rows {
		if want := Score(code, row.Guess); want != row.Feedback {
			return s, refusal.New("%s contradicts row %d, which would have %d black and %d white: undo to correct it", code, i+1, want.Black, want.White)
		}
	}
	view := s.view.with(Row{code, Feedback{Black: len(code)}})
	view.question, view.secret = "", code
	return reversedState{view: view}, nil
}

func (s reversedState) undo() (engine.State, error) {
	last := len(s.view.rows) - 1
	if last < 0 {
		return s, refusal.New("there is no answer to take back")
	}
	s.view.question = s.view.rows[last].Guess
	s.view.rows = s.view.rows[:last]
	return reversedState{view: s.view}, nil
}

func (s reversedState) Resign() engine.State {
	if !s.view.status.Ended() {
		s.view.status, s.view.question = engine.Lost, ""
	}
	return s
}
