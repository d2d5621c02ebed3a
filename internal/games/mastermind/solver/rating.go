package solver

import (
	"context"
	"errors"
	"math"

	"example.com/arcade/pkg/engine/mastermind"
)

// ErrNoCode means that the rows contradict each other.
var ErrNoCode = errors.New("no code fits the feedback")

// A Basis is the sense in which a guess is the best, and the meaning of the
// figures that go with it.
type Basis int

// The first two are exact, and the others are heuristics.
const (
	// FewestGuesses is the mean number of guesses still needed, this one
	// included, with the best play afterwards.
	FewestGuesses Basis = iota
	// BestChance is the chance to win, from 0 to 1, in the last two rows of a
	// game that may be lost.
	BestChance
	// WorstCase is the most codes that can remain after the guess. It is for
	// games that are short of rows.
	WorstCase
	// AverageCase is the mean number of codes that remain after the guess.
	AverageCase
	// Sampled has the figure of AverageCase, but only some guesses were tried.
	Sampled
)

// A Rating is a guess with a figure for how good it is.
type Rating struct {
	Guess  mastermind.Code
	Basis  Basis
	Figure float64
}

// What one rating may spend on each kind of search, in codes scored.
const (
	lookAheadAllowance = 12_000_000
	searchAllowance    = 24_000_000
)

// Best returns the best guess on the firmest basis that a few hundredths of a
// second allow. If ctx ends first it settles for a weaker basis.
func (p Position) Best(ctx context.Context) (Rating, error) {
	best, _, err := p.Compare(ctx, "")
	return best, err
}

// Compare is like Best, and also rates the guess that was played, if it is not
// empty, on the same basis.
func (p Position) Compare(ctx context.Context, played mastermind.Code) (best, actual Rating, err error) {
	if p.Remaining() == 0 {
		return Rating{}, Rating{}, ErrNoCode
	}
	// The heuristic goes first, so that there is an answer if time runs out.
	guess, basis := p.quickChoice(ctx)
	best = p.rate(guess, basis)
	if sureToWin := basis == BestChance && best.Figure == 1; sureToWin || basis == WorstCase || basis == AverageCase {
		if best, actual, ok := p.exactly(ctx, played); ok {
			return best, actual, nil
		}
	}
	if played != "" {
		actual = p.rate(pack(played), basis)
	}
	return best, actual, nil
}

func (p Position) quickChoice(ctx context.Context) (code, Basis) {
	choose, basis := fewestOnAverage, AverageCase
	switch {
	case p.rowsLeft == 1:
		return p.node.secrets[0], BestChance
	case p.rowsLeft == 2:
		choose, basis = lastButOne, BestChance
	case p.shortOfRows():
		choose, basis = knuth, WorstCase
	}
	guess, err := choose(&meter{ctx: ctx, left: lookAheadAllowance}, p.node)
	if err != nil {
		return estimate(p.node), Sampled
	}
	return guess, basis
}

// shortOfRows reports whether a win in time is in doubt. A good guess divides
// the codes by 4 or more.
func (p Position) shortOfRows() bool {
	return float64(p.Remaining()) > math.Pow(4, float64(p.rowsLeft-1))
}

// rate rates a guess on any basis but FewestGuesses.
func (p Position) rate(guess code, basis Basis) Rating {
	rating, secrets := Rating{Guess: guess.unpack(), Basis: basis}, p.node.secrets
	switch {
	case basis == AverageCase || basis == Sampled:
		sum, _ := sumOfSquares(secrets, guess, math.MaxInt)
		rating.Figure = float64(sum) / float64(len(secrets))
	case basis == WorstCase:
		largest, _ := largestGroup(secrets, guess, math.MaxInt)
		rating.Figure = float64(largest)
	case p.rowsLeft == 2:
		rating.Figure = float64(countReplies(secrets, guess)) / float64(len(secrets))
	case p.node.possible(guess):
		rating.Figure = 1 / float64(len(secrets))
	}
	return rating
}

// maxSearched is the most secrets for which a search may end within its allowance.
const maxSearched = 700

// exactly is Compare on the basis of FewestGuesses. It gives up if the search is
// too long, or if the strategy that it finds could run out of rows.
func (p Position) exactly(ctx context.Context, played mastermind.Code) (best, actual Rating, ok bool) {
	if p.Remaining() > maxSearched {
		return best, actual, false
	}
	rating := func(guess code, cost int) Rating {
		return Rating{guess.unpack(), FewestGuesses, float64(cost) / float64(p.Remaining())}
	}
	s := newSearch(ctx, searchAllowance)
	guess, cost, err := s.best(p.node)
	if err != nil || !s.winsWithin(p.node, p.rowsLeft) {
		return best, actual, false
	}
	best = rating(guess, cost)
	if played == "" {
		return best, actual, true
	}
	s.work.left = searchAllowance
	cost, err = s.try(p.node, pack(played), p.node.mostGroups(), math.MaxInt)
	return best, rating(pack(played), cost), err == nil
}
