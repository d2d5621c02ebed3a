package computer_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"example.com/arcade/internal/computer"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind"
	"example.com/arcade/internal/games/minesweeper"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/hilo"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/pkg/engine"
)

// matchTerms are those of a match.
var matchTerms = room.Terms{Limit: 10 * time.Minute}.WithPenalty(room.UsualPenalty)

func ratedLevels() map[string]game.Variant {
	solvers := pool.Unhurried()
	return map[string]game.Variant{
		"minesweeper": minesweeper.New(solvers).(game.Rated).Rated(),
		"mastermind":  mastermind.New(solvers).(game.Rated).Rated(),
	}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func TestEveryLevelPlaysAGameThatReplays(t *testing.T) {
	t.Parallel()
	for name, variant := range ratedLevels() {
		puzzle := expect.Must(game.DealerOf(variant).Puzzle(t.Context()))
		for strength := game.Weakest; strength <= game.Strongest; strength++ {
			played := expect.Must(computer.Play(t.Context(), variant, puzzle, matchTerms, strength, seeded(int(strength))))
			state := expect.Must(variant.Start())
			var clock time.Duration
			for _, turn := range played.Turns {
				state = expect.Must(turn.Apply(state))
				if turn.At < clock {
					t.Errorf("%s at level %d: time runs backwards", name, strength)
				}
				clock = turn.At
			}
			expect.EqualFor(t, name, state.View().Status(), played.Final.Status())
			if strength == game.Strongest {
				expect.EqualFor(t, name, played.Final.Status(), engine.Won)
				expect.EqualFor(t, name, played.Elapsed, clock)
			}
		}
	}
}

func TestTheComputerPaysForMinesUntilItsLivesAreGone(t *testing.T) {
	t.Parallel()
	// On so dense a board it must guess all the time.
	variant := expect.Must(minesweeper.New(pool.New()).Parse([]string{"20x20x250"}))
	puzzle := expect.Must(game.DealerOf(variant).Puzzle(t.Context()))
	played := expect.Must(computer.Play(t.Context(), variant, puzzle, matchTerms, game.Weakest, seeded(1)))
	expect.Equal(t, played.Final.Status(), engine.Lost)
	expect.Equal(t, played.Mistakes, room.UsualLives)
	expect.Equal(t, played.Elapsed-played.Turns[len(played.Turns)-1].At, (room.UsualLives-1)*room.UsualPenalty)
}

func TestTheComputerRunsOutOfTime(t *testing.T) {
	t.Parallel()
	variant := ratedLevels()["minesweeper"]
	puzzle := expect.Must(game.DealerOf(variant).Puzzle(t.Context()))
	terms := room.Terms{Limit: time.Second}
	played := expect.Must(computer.Play(t.Context(), variant, puzzle, terms, game.Weakest, seeded(1)))
	expect.Equal(t, played.Final.Status(), engine.Lost)
	expect.Equal(t, played.Elapsed, terms.Limit)
}

func TestTheComputerRefusesWhatItCannotPlay(t *testing.T) {
	t.Parallel()
	_, err := computer.Play(t.Context(), ratedLevels()["mastermind"], engine.Step{Secret: "1234"}, matchTerms, 6, seeded(1))
	expect.Error(t, err, "from 1 to 5")
	_, err = computer.Play(t.Context(), hilo.New().Levels()[0], engine.Step{}, matchTerms, 1, seeded(1))
	expect.Error(t, err, "does not play")
}

// BenchmarkLevels plays every level on each puzzle, and fails unless each beats
// the one below in 70% of them. Run it with -benchtime 1000x.
func BenchmarkLevels(b *testing.B) {
	for name, variant := range ratedLevels() {
		b.Run(name, func(b *testing.B) {
			var tallies [game.Strongest + 1]tally
			for seed := 0; b.Loop(); seed++ {
				puzzle := expect.Must(game.DealerOf(variant).Puzzle(b.Context()))
				rng := seeded(seed)
				var below tournament.Result
				for strength := game.Weakest; strength <= game.Strongest; strength++ {
					played := expect.Must(computer.Play(b.Context(), variant, puzzle, matchTerms, strength, rng))
					result := resultOf(variant, played)
					tallies[strength].add(result, below, played.Mistakes)
					below = result
				}
			}
			for strength := game.Weakest; strength <= game.Strongest; strength++ {
				tallies[strength].report(b, strength)
			}
		})
	}
}

// resultOf judges a game as a round is judged.
func resultOf(variant game.Variant, played computer.Game) tournament.Result {
	if played.Final.Status() == engine.Won {
		return tournament.Result{Solved: true, Score: variant.Outcome(played.Record).Score, Time: played.Elapsed}
	}
	done, _ := game.Closeness(variant, played.Final)
	return tournament.Result{Progress: done}
}

// A tally sums up one level's games.
type tally struct {
	games, solved, wins, mistakes int
	score                         int64
	time                          time.Duration
}

func (t *tally) add(result, below tournament.Result, mistakes int) {
	t.games++
	t.mistakes += mistakes
	t.score += result.Score
	t.time += result.Time
	if result.Solved {
		t.solved++
	}
	if tournament.Compare(result, below) < 0 {
		t.wins++
	}
}

func (t *tally) report(b *testing.B, strength game.Strength) {
	b.Helper()
	games, solved := float64(t.games), float64(t.solved)
	b.Logf("level %d solves %.1f%% in %.1f s with a score of %.2f, and makes %.2f mistakes a game",
		strength, 100*solved/games, t.time.Seconds()/solved, float64(t.score)/solved, float64(t.mistakes)/games)
	if strength == game.Weakest {
		return
	}
	b.Logf("level %d beats level %d in %d of %d", strength, strength-1, t.wins, t.games)
	if t.games >= 1000 && float64(t.wins) < 0.7*games {
		b.Errorf("level %d is too weak", strength)
	}
}
