package faulttest

import (
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/test/arcadetest"
)

func TestDatabaseAway(t *testing.T) {
	t.Parallel()
	for name, outage := range map[string]wireState{"refusing": refusing, "hanging": hanging} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			node, w := startWired(t, newDatabase(t))
			host := newPlayer(t, "ann").on(node).JSON("host " + longGame)
			team := []*arcadetest.Script{host}
			for range 7 {
				team = append(team, node.As(nil).JSON("join "+host.State.Room))
			}
			host.Do("guess 111111")

			w.set(outage)
			// If each waited for the others to time out, the last would be told after
			// a minute.
			deadline := time.AfterFunc(15*time.Second, node.Kill)
			for _, s := range team {
				s.Write("guess 222222")
			}
			newcomer := node.As(nil).Script("mastermind")
			if healthy(t, node, "/readyz") || !healthy(t, node, "/healthz") {
				t.Error("the node should be alive and not ready")
			}
			for _, s := range team {
				wantRefusal(t, s.Read(), notSaved)
				wantCodes(t, s.State, "111111")
			}
			deadline.Stop()
			wantFailure(t, newcomer.End(), "database is unavailable")

			w.set(working)
			awaitReady(t, node)
			wantCodes(t, insist(t, host, "guess 222222"), "111111", "222222")
			arcadetest.Eventually(t, "the node to listen again", func() bool { return w.listens.Load() > 1 })
		})
	}
}

func TestNodeStopsWhileDatabaseHangs(t *testing.T) {
	t.Parallel()
	node, w := startWired(t, newDatabase(t))
	game := newPlayer(t, "ann").on(node).JSON("host " + longGame)
	w.set(hanging)
	game.Write("guess 111111")
	if healthy(t, node, "/readyz") {
		t.Error("the node is ready")
	}
	node.Stop()
	if out := game.End().Out; strings.Contains(out, "111111") {
		t.Errorf("an unsaved move was shown: %s", out)
	}
}

func TestPlayWithNotificationsLost(t *testing.T) {
	t.Parallel()
	url, boss := newDatabase(t), newPlayer(t, "boss")
	a, wireA := startWired(t, url, "--admins", arcadetest.KeyFile(t, boss.key))
	b, wireB := startWired(t, url)
	wireA.deaf.Store(true)
	wireB.deaf.Store(true)

	ann := newPlayer(t, "ann").on(a).JSON("host " + longGame)
	bob := newPlayer(t, "bob").on(b).JSON("join " + ann.State.Room)
	// Each moves on a table that its node has not heard to be out of date.
	ann.Do("guess 111111")
	wantCodes(t, bob.Do("guess 222222"), "111111", "222222")
	wantCodes(t, ann.Do("guess 333333"), "111111", "222222", "333333")
	awaitCodes(t, bob, "111111", "222222", "333333")

	// A node that believes the game to be over looks again before it says so.
	ann.Do("resign")
	bob.Do("show")
	ann.Do("new")
	wantCodes(t, bob.Do("guess 444444"), "444444")

	awaitCompany(t, ann, bob)
	boss.on(a).Output("admin kick bob enough")
	wantFailure(t, bob.End(), "enough")
	if wireA.dropped.Load() == 0 || wireB.dropped.Load() == 0 {
		t.Error("no notification was dropped")
	}
}

// After a long outage every node's sign of life is stale, and the first node
// back must not take the others for dead.
func TestOutageCostsNobodyTheirPlace(t *testing.T) {
	t.Parallel()
	url := newDatabase(t)
	a, wireA := startWired(t, url)
	b, wireB := startWired(t, url)
	ann := newPlayer(t, "ann").on(a).JSON("host " + longGame)
	bob := newPlayer(t, "bob").on(b).JSON("join " + ann.State.Room)
	awaitCompany(t, ann, bob)

	wireA.set(refusing)
	wireB.set(refusing)
	db := openSQL(t, "pgx", url)
	arcadetest.Eventually(t, "both nodes to lapse", func() bool {
		return queryNumber(t, db, `SELECT count(*) FROM nodes WHERE expires_at > extract(epoch FROM now()) * 1000`) == 0
	})
	wireB.set(working)
	arcadetest.Eventually(t, "an answer", func() bool { return !strings.Contains(bob.Send("lock").Error, "unavailable") })
	wantRefusal(t, bob.State, "only the host")
	wireA.set(working)
	arcadetest.Eventually(t, "the host's command", func() bool { return ann.Send("lock").Error == "" })
}
