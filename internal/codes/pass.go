package codes

import (
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
)

const (
	// passWords gives a pass 56.6 bits, within the 64 bytes of an SSH user name.
	passWords = 7
	// passRounds puts guessing at a stolen hash out of reach. Changing it or the
	// salt would void every pass.
	passRounds = 10_000
	passSalt   = "a pass to the arcade"
)

// A Pass signs in to an account without a key: seven words, joined by dashes.
type Pass string

// NewPass draws a pass.
func NewPass() Pass {
	rng, drawn := game.Rand(), make([]string, passWords)
	for i := range drawn {
		drawn[i] = words[rng.IntN(len(words))]
	}
	return Pass(strings.Join(drawn, "-"))
}

// ParsePass reads a pass however its words were spaced or capitalised.
func ParsePass(text string) Pass { return Pass(ParseRoom(text)) }

// Plausible reports whether this was meant as a pass, even if it is mistyped or
// cut short.
func (p Pass) Plausible() bool {
	typed, known := strings.Split(string(p), "-"), 0
	for _, word := range typed {
		if slices.Contains(words, word) {
			known++
		}
	}
	noWord := func(part string) bool { return len(part) < 3 || strings.ContainsAny(part, "0123456789") }
	return known >= 3 || len(typed) == passWords && !slices.ContainsFunc(typed, noWord)
}

// Hash returns what is stored of the pass. The salt is fixed, since the pass
// alone must find its account.
func (p Pass) Hash() (string, error) {
	key, err := pbkdf2.Key(sha256.New, string(p), []byte(passSalt), passRounds, sha256.Size)
	return hex.EncodeToString(key), err
}
