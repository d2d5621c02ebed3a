package mastermind_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

// mostMatches tries every way to pair the pegs of guess with those of secret.
func mostMatches(secret, guess mastermind.Code) (most int) {
	for i := range len(secret) {
		matches := mostMatches(secret[:i]+secret[i+1:], guess[1:])
		if secret[i] == guess[0] {
			matches++
		}
		most = max(most, matches)
	}
	return most
}

func TestScoreMatchesBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		settings := mastermind.Settings{Holes: 3 + rng.IntN(4), Colors: 2 + rng.IntN(8)}
		secret, guess := mastermind.Code(settings.Shuffle(rng, nil)), mastermind.Code(settings.Shuffle(rng, nil))
		var want mastermind.Feedback
		for hole := range len(secret) {
			if secret[hole] == guess[hole] {
				want.Black++
			}
		}
		want.White = mostMatches(secret, guess) - want.Black
		if got := mastermind.Score(secret, guess); got != want || mastermind.Score(guess, secret) != want {
			t.Fatalf("secret %s, guess %s: got %+v, want %+v both ways", secret, guess, got, want)
		}
	}
}

func TestEverySecretIsEquallyLikely(t *testing.T) {
	const drawsEach = 100
	for settings, secrets := range map[mastermind.Settings]int{
		mastermind.Standard():                             6 * 6 * 6 * 6,
		{Holes: 4, Colors: 6, Guesses: 7, Distinct: true}: 6 * 5 * 4 * 3,
	} {
		rng, seen := rand.New(rand.NewPCG(2, 2)), map[engine.Secret]float64{}
		for range drawsEach * secrets {
			seen[settings.Shuffle(rng, nil)]++
		}
		chiSquared, freedom := 0.0, float64(secrets-1)
		for secret, count := range seen {
			replay(t, settings, engine.Step{Secret: secret})
			chiSquared += (count - drawsEach) * (count - drawsEach) / drawsEach
		}
		if limit := freedom + 4*math.Sqrt(2*freedom); len(seen) != secrets || chiSquared > limit {
			t.Errorf("%+v: %d of %d secrets are seen, with a chi-squared of %.0f against a limit of %.0f", settings, len(seen), secrets, chiSquared, limit)
		}
	}
}
