package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/arcade/pkg/engine/mastermind"
)

func randomCode(rng *rand.Rand, settings mastermind.Settings) mastermind.Code {
	return mastermind.Code(settings.Shuffle(rng, nil))
}

// randomRows returns blind guesses at one secret, none of which is right.
func randomRows(rng *rand.Rand, settings mastermind.Settings, count int) (rows []mastermind.Row) {
	secret := randomCode(rng, settings)
	settings.Distinct = false
	for len(rows) < count {
		if guess := randomCode(rng, settings); guess != secret {
			rows = append(rows, mastermind.Row{Guess: guess, Feedback: mastermind.Score(secret, guess)})
		}
	}
	return rows
}

func smallSettings(rng *rand.Rand) mastermind.Settings {
	holes, colors := 3+rng.IntN(2), 2+rng.IntN(4)
	return mastermind.Settings{Holes: holes, Colors: colors, Guesses: 15, Distinct: colors >= holes && rng.IntN(2) == 0}
}

func best(tb testing.TB, p Position) Rating {
	tb.Helper()
	rating, err := p.Best(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return rating
}

func TestPackedCodesScoreLikeTheEngine(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		settings := mastermind.Settings{Holes: 3 + rng.IntN(4), Colors: 2 + rng.IntN(8)}
		secret, guess := randomCode(rng, settings), randomCode(rng, settings)
		got, want := pack(secret).score(pack(guess)), mastermind.Score(secret, guess)
		if got.feedback() != want || got != replyOf(want) || pack(secret).unpack() != secret {
			t.Fatalf("%s against %s: got %v, want %v", guess, secret, got.feedback(), want)
		}
	}
}

func TestDistinctSecretsAreCounted(t *testing.T) {
	if got := At(mastermind.Settings{Holes: 6, Colors: 9, Distinct: true}, nil).Remaining(); got != 9*8*7*6*5*4 {
		t.Errorf("got %d secrets", got)
	}
}

func TestRatingsMatchAnExhaustiveSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	positions := 60
	if testing.Short() {
		positions = 15
	}
	for positions > 0 {
		settings := smallSettings(rng)
		rows := randomRows(rng, settings, rng.IntN(3))
		secrets, position := plainFitting(settings, rows), At(settings, rows)
		if position.Remaining() != len(secrets) {
			t.Fatalf("%v %v: %d codes remain, want %d", settings, rows, position.Remaining(), len(secrets))
		}
		all := plainCodes(settings.Holes, settings.Colors)
		if len(secrets)*len(all) > 2500 {
			continue
		}
		positions--
		played, plain := all[rng.IntN(len(all))], newExhaustive(all)
		best, actual, err := position.Compare(t.Context(), played)
		if err != nil || best.Figure != float64(plain.cost(secrets))/float64(len(secrets)) {
			t.Fatalf("%v %v: got %v, %v, want a cost of %d", settings, rows, best, err, plain.cost(secrets))
		}
		for _, got := range []Rating{best, actual} {
			want := float64(plain.costOf(plainSplit(secrets, got.Guess))) / float64(len(secrets))
			if got.Basis != FewestGuesses || got.Figure != want {
				t.Fatalf("%v %v: got %v, want %v", settings, rows, got, want)
			}
		}
	}
}

func TestTheLastTwoRowsPlayForTheWin(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 50 {
		settings := smallSettings(rng)
		rows := randomRows(rng, settings, rng.IntN(3))
		secrets, most := plainFitting(settings, rows), 0
		for _, guess := range plainCodes(settings.Holes, settings.Colors) {
			most = max(most, len(plainSplit(secrets, guess)))
		}
		settings.Guesses = len(rows) + 2
		got := best(t, At(settings, rows))
		if len(plainSplit(secrets, got.Guess)) != most {
			t.Fatalf("%v %v: got %v, want to win against %d of %d", settings, rows, got, most, len(secrets))
		}
		// Where the win is sure, the rating may be of how soon it comes.
		if chance := float64(most) / float64(len(secrets)); got != (Rating{got.Guess, BestChance, chance}) && (chance < 1 || got.Basis != FewestGuesses) {
			t.Fatalf("%v %v: got %v for a chance of %v", settings, rows, got, chance)
		}
		settings.Guesses--
		if got := best(t, At(settings, rows)); !slices.Contains(secrets, got.Guess) || got.Figure != 1/float64(len(secrets)) {
			t.Fatalf("%v %v: the last guess is %v, want one of %v", settings, rows, got, secrets)
		}
	}
}

// follow plays the best guess against each of secrets.
func follow(ctx context.Context, t *testing.T, p Position, secrets []mastermind.Code) (guesses, worst int) {
	t.Helper()
	best, err := p.Best(ctx)
	if err != nil || p.rowsLeft == 0 {
		t.Fatalf("%v are not found with %d rows left: %v", secrets, p.rowsLeft, err)
	}
	for feedback, group := range plainSplit(secrets, best.Guess) {
		if group[0] != best.Guess {
			more, longest := follow(ctx, t, p.After(mastermind.Row{Guess: best.Guess, Feedback: feedback}), group)
			guesses, worst = guesses+more, max(worst, longest)
		}
	}
	return guesses + len(secrets), worst + 1
}

func TestFollowingHintsFindsEverySecret(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for name, tt := range map[string]struct {
		ctx                   context.Context
		settings              mastermind.Settings
		guessesAtMost, within int
	}{
		"standard":        {t.Context(), mastermind.Standard(), 5625, 6},
		"with no time":    {ended, mastermind.Standard(), 5696, 6},
		"with five rows":  {t.Context(), mastermind.Settings{Holes: 4, Colors: 6, Guesses: 5}, 5801, 5},
		"distinct colors": {t.Context(), mastermind.Settings{Holes: 4, Colors: 6, Guesses: 7, Distinct: true}, 1435, 6},
	} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && name != "standard" {
				t.Skip("too slow for -short")
			}
			guesses, worst := follow(tt.ctx, t, At(tt.settings, nil), plainFitting(tt.settings, nil))
			if guesses > tt.guessesAtMost || worst > tt.within {
				t.Errorf("%d guesses and %d at worst, want at most %d and %d", guesses, worst, tt.guessesAtMost, tt.within)
			}
		})
	}
}

func everySize() (sizes []mastermind.Settings) {
	for holes := mastermind.MinHoles; holes <= mastermind.MaxHoles; holes++ {
		for colors := mastermind.MinColors; colors <= mastermind.MaxColors; colors++ {
			sizes = append(sizes, mastermind.Settings{Holes: holes, Colors: colors, Guesses: 15})
			if colors >= holes {
				sizes = append(sizes, mastermind.Settings{Holes: holes, Colors: colors, Guesses: 15, Distinct: true})
			}
		}
	}
	return sizes
}

// solve follows the hints from a blind first guess, and calls asked for each.
func solve(tb testing.TB, rng *rand.Rand, settings mastermind.Settings, asked func(took time.Duration)) {
	tb.Helper()
	secret := randomCode(rng, settings)
	var rows []mastermind.Row
	for guess := randomCode(rng, settings); guess != secret; {
		if rows = append(rows, mastermind.Row{Guess: guess, Feedback: mastermind.Score(secret, guess)}); len(rows) == 10 {
			tb.Fatalf("%v: %s is not found by %v", settings, secret, rows)
		}
		start := time.Now()
		guess = best(tb, At(settings, rows)).Guess
		asked(time.Since(start))
	}
}

func TestHintsWinAtEverySize(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("too slow for -short")
	}
	rng := rand.New(rand.NewPCG(4, 4))
	for _, settings := range everySize() {
		solve(t, rng, settings, func(time.Duration) {})
	}
}

func TestALargePositionIsSampledAndSaysSo(t *testing.T) {
	settings := mastermind.Settings{Holes: 5, Colors: 9, Guesses: 10}
	rows := []mastermind.Row{{Guess: "11234", Feedback: mastermind.Feedback{White: 2}}, {Guess: "55678", Feedback: mastermind.Feedback{White: 2}}}
	secrets := plainFitting(settings, rows)
	got, squares := best(t, At(settings, rows)), 0
	for _, group := range plainSplit(secrets, got.Guess) {
		squares += len(group) * len(group)
	}
	if want := float64(squares) / float64(len(secrets)); got.Basis != Sampled || got.Figure != want || got != best(t, At(settings, rows)) {
		t.Errorf("got %v, want the same sampled guess each time, which leaves %v", got, want)
	}
}

func TestConflictNamesNoRowTooMany(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 200 {
		settings := smallSettings(rng)
		rows := slices.Concat(randomRows(rng, settings, rng.IntN(4)), randomRows(rng, settings, rng.IntN(3)))
		var named []mastermind.Row
		for _, i := range Conflict(settings, rows) {
			named = append(named, rows[i])
		}
		if len(plainFitting(settings, rows)) > 0 {
			if named != nil {
				t.Fatalf("%v %v: %v are said to conflict", settings, rows, named)
			}
			continue
		}
		if _, err := At(settings, rows).Best(t.Context()); !errors.Is(err, ErrNoCode) || len(plainFitting(settings, named)) > 0 {
			t.Fatalf("%v %v: got %v and the conflict %v", settings, rows, err, named)
		}
		for i := range named {
			if len(plainFitting(settings, slices.Delete(slices.Clone(named), i, i+1))) == 0 {
				t.Fatalf("%v: %v conflict without %v too", settings, named, named[i])
			}
		}
	}
}

// BenchmarkHint plays whole games by hints, and reports the slowest hint.
func BenchmarkHint(b *testing.B) {
	for _, settings := range []mastermind.Settings{mastermind.Standard(), {Holes: 5, Colors: 8}, {Holes: 6, Colors: 9}, {Holes: 6, Colors: 9, Distinct: true}} {
		settings.Guesses = mastermind.MaxGuesses
		b.Run(fmt.Sprintf("%dx%d/distinct=%t", settings.Holes, settings.Colors, settings.Distinct), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(6, 6))
			var hints, total, slowest float64
			for b.Loop() {
				solve(b, rng, settings, func(took time.Duration) {
					hints, total, slowest = hints+1, total+took.Seconds(), math.Max(slowest, took.Seconds())
				})
			}
			b.ReportMetric(1000*total/hints, "ms/hint")
			b.ReportMetric(1000*slowest, "ms/slowest")
		})
	}
}
