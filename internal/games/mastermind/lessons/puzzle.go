package lessons

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/mastermind/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
	rules "example.com/arcade/pkg/engine/mastermind"
)

// maxClues is how many rows a puzzle has at most, so that all show at 40x20.
const maxClues = 5

// A kind is a skill, and what its puzzles are made of.
type kind struct {
	game.Skill

	holes, colors int
	// suits, if set, picks the rows that may come nth.
	suits func(n int, row rules.Row) bool
	// repeats asks for a secret that has a colour twice.
	repeats bool
}

var kinds = []kind{
	{Skill: game.Skill{ID: "black pins", Name: text.New("black pins")}, holes: 3, colors: 3, suits: func(_ int, r rules.Row) bool { return r.White == 0 }},
	{Skill: game.Skill{ID: "white pins", Name: text.New("white pins")}, holes: 3, colors: 4, suits: func(_ int, r rules.Row) bool { return r.Black == 0 && r.White > 0 }},
	{Skill: game.Skill{ID: "ruling out", Name: text.New("ruling out")}, holes: 4, colors: 6, suits: func(n int, r rules.Row) bool { return n > 0 || r.Black+r.White == 0 }},
	{Skill: game.Skill{ID: "places", Name: text.New("places")}, holes: 4, colors: 4, suits: func(_ int, r rules.Row) bool { return r.Black+r.White == len(r.Guess) }},
	{Skill: game.Skill{ID: "repeats", Name: text.New("repeats")}, holes: 4, colors: 5, repeats: true},
	{Skill: game.Skill{ID: "mixed pins", Name: text.New("mixed pins")}, holes: 4, colors: 6, suits: func(_ int, r rules.Row) bool { return r.Black > 0 && r.White > 0 }},
	{Skill: game.Skill{ID: "five pegs", Name: text.New("five pegs")}, holes: 5, colors: 6},
}

func (t teacher) pose(ctx context.Context, rng *rand.Rand, skill game.SkillID) (game.Exercise, error) {
	k := kinds[slices.IndexFunc(kinds, func(k kind) bool { return k.ID == skill })]
	return pool.Run(ctx, t.pool, pool.Deal, func(ctx context.Context) (game.Exercise, error) {
		for pool.Yield(ctx) == nil {
			if b, ok := k.draw(rng); ok {
				return t.exercise(b)
			}
		}
		return game.Exercise{}, context.Cause(ctx)
	})
}

// draw picks a secret, and random rows that each rule codes out. It reports
// whether they left only the secret.
func (k kind) draw(rng *rand.Rand) (board, bool) {
	const tries = 200
	settings := rules.Settings{Holes: k.holes, Colors: k.colors, Guesses: maxClues + 1}
	random := func() rules.Code { return rules.Code(settings.Shuffle(rng, nil)) }
	b := board{colors: k.colors, secret: random()}
	if k.repeats && !strings.ContainsFunc(string(b.secret), func(peg rune) bool { return strings.Count(string(b.secret), string(peg)) > 1 }) {
		return b, false
	}
	position := solver.At(settings, nil)
	for try := 0; try < tries && position.Remaining() > 1 && len(b.rows) < maxClues; try++ {
		guess := random()
		row := rules.Row{Guess: guess, Feedback: rules.Score(b.secret, guess)}
		if guess == b.secret || k.suits != nil && !k.suits(len(b.rows), row) {
			continue
		}
		if after := position.After(row); after.Remaining() < position.Remaining() {
			position, b.rows = after, append(b.rows, guess)
		}
	}
	b.steps = []step{{say: text.New("Only one code fits all these rows. Enter it."), answer: b.secret}}
	return b, position.Remaining() == 1 && len(b.rows) > 1
}
