package faulttest

import (
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func TestAChangeOfGameAndItsTimeLimitReachEveryNode(t *testing.T) {
	t.Parallel()
	onOneNodeAndTwo(t, func(t *testing.T, a, b *arcadetest.Server) {
		ann, bob := newPlayer(t, "ann"), newPlayer(t, "bob")
		host := ann.on(a).JSON("host minesweeper")
		other := bob.on(b).JSON("join " + host.State.Room)
		watcher := tallScreen(t, b.As(nil), "watch "+host.State.Room)
		awaitCompany(t, host, other)

		insist(t, host, "change mastermind --mode race --limit 1s")
		watcher.WaitText("Next up: Mastermind")
		insist(t, other, "ready")
		insist(t, host, "start")
		awaitPhase(t, host, "over")
		awaitPhase(t, other, "over")
		watcher.WaitText("The time is up")

		expect.Equal(t, strings.Count(ann.on(b).Run("history").Out, "race against bob"), 1)
		expect.Equal(t, strings.Count(ann.on(a).Run("who").Out, "Minesweeper"), 0)
	})
}
