package hilo_test

import (
	"math/rand/v2"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/hilo"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/enginetest"
)

func TestTheRulesKeepTheContracts(t *testing.T) {
	expect.NoError(t, enginetest.Check(enginetest.Subject{
		Game: hilo.New().Levels()[0],
		Move: func(rng *rand.Rand, _ engine.View) engine.Move { return hilo.Guess(rng.IntN(102)) },
	}))
}
