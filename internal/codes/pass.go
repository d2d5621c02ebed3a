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
// lacks a word or two. No user name that people choose has so many parts.
func (p Pass) Plausible() bool {
	parts, known := p.parts()
	return len(parts) >= passWords-2 && known >= 3
}

// Fragment reports whether this may be a piece of a pass, and so must not become
// a name. Three whole words, such as oak-hill-park, may well be someone's.
func (p Pass) Fragment() bool {
	parts, known := p.parts()
	if len(parts) != 3 {
		return known >= 3
	}
	cutShort := func(word string) bool { return strings.HasPrefix(word, parts[2]) }
	return known == 2 && !slices.Contains(words, parts[2]) && slices.ContainsFunc(words, cutShort)
}

// parts returns what was typed between the dashes, and how many are words of a pass.
func (p Pass) parts() (parts []string, known int) {
	parts = strings.Split(string(p), "-")
	for _, part := range parts {
		if slices.Contains(words, part) {
			known++
		}
	}
	return parts, known
}

// Hash returns what is stored of the pass. The salt is fixed, since the pass
// alone must find its account. It takes milliseconds, so it belongs in the pool.
func (p Pass) Hash() (string, error) {
	key, err := pbkdf2.Key(sha256.New, string(p), []byte(passSalt), passRounds, sha256.Size)
	return hex.EncodeToString(key), err
}
