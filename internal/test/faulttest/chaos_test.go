package faulttest

import (
	"flag"
	"math/rand/v2"
	"testing"
	"time"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/pgtest"
)

var (
	seed   = flag.Uint64("seed", 1, "the seed of the faults and the simulation")
	rounds = flag.Int("rounds", 1, "how many times as long the faults and the simulation go on")
)

func seeded(t *testing.T) *rand.Rand {
	t.Helper()
	t.Logf("-seed %d", *seed)
	return rand.New(rand.NewPCG(*seed, 0))
}

// anyMoment lets play go on for a while, so that a fault strikes anywhere in a move.
func anyMoment(random *rand.Rand) {
	time.Sleep(time.Duration(random.Int64N(int64(40 * time.Millisecond))))
}

// addEveryKind fills a crowd with a solo player, a player in two windows and a team.
func addEveryKind(t *testing.T, c *crowd, server *arcadetest.Server) {
	t.Helper()
	c.add(newPlayer(t, "solo"), longGame)
	twice := newPlayer(t, "twice")
	c.add(twice, longGame)
	c.add(twice, longGame)
	c.addTeam(server, 4)
}

func TestKillsLoseNoShownMove(t *testing.T) {
	t.Parallel()
	random, server := seeded(t), arcadetest.Start(t)
	c := newCrowd(t, server)
	addEveryKind(t, c, server)
	kills := 8
	if testing.Short() {
		kills = 2
	}
	for range kills * *rounds {
		c.awaitPlay(1)
		anyMoment(random)
		c.killAndRestart(server)
	}
	c.awaitPlay(1)
	c.audit(openSQLite(t, server))
}

func TestClusterUnderFaults(t *testing.T) {
	t.Parallel()
	random, database := seeded(t), pgtest.Start(t)
	url := database.Database(t)
	a, wireA := startWired(t, url)
	b, wireB := startWired(t, url)
	c := newCrowd(t, a, b)
	addEveryKind(t, c, a)

	loseAnswer := func() {
		sprung := make(chan struct{}, 2)
		wireA.arm(trap{text: "guess ", then: refusing, sprung: sprung})
		wireB.arm(trap{text: "guess ", then: refusing, sprung: sprung})
		arcadetest.Receive(t, "a commit", sprung)
		anyMoment(random)
		wireA.set(working)
		wireB.set(working)
	}
	faults := []func(){
		func() { c.killAndRestart(a) },
		func() { c.killAndRestart(b) },
		func() {
			database.Crash()
			expect.NoError(t, database.Restart())
		},
		func() { wireA.deaf.Store(!wireA.deaf.Load()) },
		wireA.cut, wireB.cut, wireA.cut, wireB.cut, loseAnswer, loseAnswer,
	}
	for range *rounds {
		for _, i := range random.Perm(len(faults)) {
			c.awaitPlay(2)
			anyMoment(random)
			faults[i]()
		}
	}
	c.awaitPlay(2)
	c.audit(openSQL(t, "pgx", url))
}
