// Package mastermind has the rules of Mastermind. [Settings] is the
// [engine.Game], [Guess] its move and [View] its view. In [Reversed] the player
// keeps the code and answers the guesses.
package mastermind

import (
	"math/rand/v2"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/internal/refusal"
)

// The allowed ranges of the settings.
const (
	MinHoles   = 3
	MaxHoles   = 6
	MinColors  = 2
	MaxColors  = 9
	MinGuesses = 1
	MaxGuesses = 15
)

// Settings is the shape of a game.
type Settings struct {
	Holes, Colors, Guesses int
	// Distinct makes the secret's colours all differ. A guess may always repeat.
	Distinct bool
}

// Standard returns the default game: 4 holes, 6 colours and 7 guesses.
func Standard() Settings { return Settings{Holes: 4, Colors: 6, Guesses: 7} }

// Validate reports why the settings cannot be played, with the allowed range.
func (s Settings) Validate() error {
	switch {
	case s.Holes < MinHoles || s.Holes > MaxHoles:
		return refusal.New("holes must be from %d to %d, not %d", MinHoles, MaxHoles, s.Holes)
	case s.Colors < MinColors || s.Colors > MaxColors:
		return refusal.New("colors must be from %d to %d, not %d", MinColors, MaxColors, s.Colors)
	case s.Guesses < MinGuesses || s.Guesses > MaxGuesses:
		return refusal.New("guesses must be from %d to %d, not %d", MinGuesses, MaxGuesses, s.Guesses)
	case s.Distinct && s.Colors < s.Holes:
		return refusal.New("a distinct secret of %d holes needs from %[1]d to %d colors, not %d", s.Holes, MaxColors, s.Colors)
	}
	return nil
}

// Start implements [engine.Game].
func (s Settings) Start() (engine.State, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	return state{view: View{settings: s, status: engine.Ready}}, nil
}

// Shuffle implements [engine.Game]. Every allowed secret is equally likely.
// The settings must be valid.
func (s Settings) Shuffle(rng *rand.Rand, _ engine.Move) engine.Secret {
	pegs := make([]byte, s.Holes)
	unused := rng.Perm(s.Colors)
	for i := range pegs {
		if s.Distinct {
			pegs[i] = byte('1' + unused[i])
		} else {
			pegs[i] = byte('1' + rng.IntN(s.Colors))
		}
	}
	return engine.Secret(pegs)
}
