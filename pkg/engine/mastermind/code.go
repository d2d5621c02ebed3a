package mastermind

import (
	"fmt"
	"strings"

	"example.com/arcade/pkg/engine/internal/refusal"
)

// A Color is a peg's colour, from 1 to [MaxColors].
type Color uint8

var colorNames = [...]string{"empty", "red", "orange", "yellow", "blue", "brown", "green", "purple", "cyan", "pink"}

// String returns the colour's name.
func (c Color) String() string {
	if int(c) >= len(colorNames) {
		return fmt.Sprintf("color %d", uint8(c))
	}
	return colorNames[c]
}

// A Code is a full row of pegs, written as one digit a hole: "1122".
type Code string

// At returns the colour in a hole, counted from 0.
func (c Code) At(hole int) Color { return Color(c[hole] - '0') }

// Feedback is the answer to a guess. It says nothing about positions.
type Feedback struct {
	Black int // right colours in their right places
	White int // right colours elsewhere
}

// Score compares two valid codes of one length. Each peg counts once.
func Score(secret, guess Code) Feedback {
	var f Feedback
	var inSecret, inGuess [MaxColors + 1]int
	for hole := range len(secret) {
		if secret[hole] == guess[hole] {
			f.Black++
			continue
		}
		inSecret[secret.At(hole)]++
		inGuess[guess.At(hole)]++
	}
	for color, count := range inSecret {
		f.White += min(count, inGuess[color])
	}
	return f
}

// checkGuess reports why code is no row of this game.
func (s Settings) checkGuess(code Code) error {
	for _, peg := range code {
		if peg < '1' || int(peg-'0') > s.Colors {
			return refusal.New("%q is no colour: use digits from 1 to %d", peg, s.Colors)
		}
	}
	if len(code) != s.Holes {
		return refusal.New("a row needs %d pegs, not %d: one digit from 1 to %d for each hole", s.Holes, len(code), s.Colors)
	}
	return nil
}

// checkSecret is checkGuess with the rule that only secrets obey.
func (s Settings) checkSecret(code Code) error {
	if err := s.checkGuess(code); err != nil || !s.Distinct {
		return err
	}
	for hole, peg := range code {
		if strings.ContainsRune(string(code[:hole]), peg) {
			return refusal.New("the secret's colours must all differ, and %c is repeated", peg)
		}
	}
	return nil
}
