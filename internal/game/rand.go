package game

import (
	cryptorand "crypto/rand"
	"math/rand/v2"
)

// Rand returns a new generator that players cannot predict, even from the
// source and from all that it dealt before. It is not safe for concurrent use.
func Rand() *rand.Rand {
	var key [32]byte
	_, _ = cryptorand.Read(key[:]) // documented never to fail
	return rand.New(rand.NewChaCha8(key))
}
