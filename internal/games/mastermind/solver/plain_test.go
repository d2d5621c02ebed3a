package solver

import (
	"fmt"
	"math"

	"example.com/arcade/pkg/engine/mastermind"
)

// This file has slow, plain versions of the solver's parts to check it against.

func plainCodes(holes, colors int) (all []mastermind.Code) {
	if holes == 0 {
		return []mastermind.Code{""}
	}
	for _, start := range plainCodes(holes-1, colors) {
		for color := range colors {
			all = append(all, start+mastermind.Code(rune('1'+color)))
		}
	}
	return all
}

func plainSplit(secrets []mastermind.Code, guess mastermind.Code) map[mastermind.Feedback][]mastermind.Code {
	groups := map[mastermind.Feedback][]mastermind.Code{}
	for _, secret := range secrets {
		feedback := mastermind.Score(secret, guess)
		groups[feedback] = append(groups[feedback], secret)
	}
	return groups
}

func plainFitting(settings mastermind.Settings, rows []mastermind.Row) (secrets []mastermind.Code) {
	for _, secret := range plainCodes(settings.Holes, settings.Colors) {
		colors := map[rune]bool{}
		for _, peg := range secret {
			colors[peg] = true
		}
		if !settings.Distinct || len(colors) == len(secret) {
			secrets = append(secrets, secret)
		}
	}
	for _, row := range rows {
		secrets = plainSplit(secrets, row.Guess)[row.Feedback]
	}
	return secrets
}

// exhaustive tries every guess in every position.
type exhaustive struct {
	all   []mastermind.Code
	known map[string]int
}

func newExhaustive(all []mastermind.Code) exhaustive { return exhaustive{all, map[string]int{}} }

func (e exhaustive) cost(secrets []mastermind.Code) int {
	if len(secrets) == 1 {
		return 1
	}
	key := fmt.Sprint(secrets)
	if e.known[key] == 0 {
		least := math.MaxInt
		for _, guess := range e.all {
			if groups := plainSplit(secrets, guess); len(groups) > 1 {
				least = min(least, e.costOf(groups))
			}
		}
		e.known[key] = least
	}
	return e.known[key]
}

func (e exhaustive) costOf(groups map[mastermind.Feedback][]mastermind.Code) (cost int) {
	for feedback, group := range groups {
		if cost += len(group); feedback.Black < len(group[0]) {
			cost += e.cost(group)
		}
	}
	return cost
}
