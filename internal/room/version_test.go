package room_test

import (
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/pkg/engine"
)

// revised is a Mastermind whose second version allows one guess only.
type revised struct {
	game.Variant

	first game.Variant
}

func (r revised) Earlier() []game.Variant { return []game.Variant{r.first} }

func revisedRulebook(setup room.Setup) (room.Rules, error) {
	rules, err := rulebook(setup)
	if setup.Game == "mastermind" {
		rules.Variant = revised{expect.Must(gametest.Named(setup.Game).Parse(strings.Fields("--guesses 1"))), rules.Variant}
	}
	return rules, err
}

func TestRaisingOneGamesRulesKeepsStoredGamesOpening(t *testing.T) {
	checkGoldenLogs(t, revisedRulebook)

	log := excerpt("solo mastermind\n0 round 1 1 old\n0 deal 1 1234 guess 1111")
	s := &script{Table: expect.Must(room.Fold(log, revisedRulebook)), now: time.Now()}
	run := func(command room.Command) {
		commit := expect.Must(s.Propose(room.Request{Command: command}, s.now))
		s.Table, log.Events = commit.After, append(log.Events, commit.Events...)
	}
	run(s.move(ann, "guess 2222"))
	expect.Equal(t, s.Over(), false)
	run(ann.Restart("old", room.Opening{Game: "new", Step: engine.Step{Secret: "1234"}}))
	run(s.move(ann, "guess 2222"))
	expect.Equal(t, s.Over(), true)

	expect.Equal(t, expect.Must(room.Fold(log, revisedRulebook)).Over(), true)
	expect.Error(t, expect.ErrOf(room.Fold(log, rulebook)), `rules of version "2"`)
}
