package faulttest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// A mishap is what can become of a player's account or room in the middle of a game.
type mishap func(p player, on *arcadetest.Server)

// mishaps are run by an admin where they need one. They may be refused.
func mishaps(t *testing.T, admin player, code string) map[string]mishap {
	t.Helper()
	asAdmin := func(format string) mishap {
		return func(p player, on *arcadetest.Server) { admin.on(on).Run(fmt.Sprintf(format, p.name)) }
	}
	deleteAccount := func(p player, on *arcadetest.Server) { p.on(on).Run("delete-account " + p.name) }
	return map[string]mishap{
		"deleted": deleteAccount,
		"erased":  asAdmin("admin delete-account %s --yes"),
		"banned":  asAdmin("admin ban %s"),
		"linked": func(p player, on *arcadetest.Server) {
			other := newPlayer(t, p.name+"2")
			var link struct{ Code string }
			other.on(on).Decode("link --json", &link)
			p.on(on).Run("link " + link.Code)
			deleteAccount(other, on)
		},
		"removed": func(p player, on *arcadetest.Server) {
			asAdmin("tournament remove "+code+" %s")(p, on)
			deleteAccount(p, on)
		},
	}
}

// strike has a mishap and the end of the player's game come within milliseconds of
// each other, in either order. The session may be ended for it.
func strike(random *rand.Rand, happen func(), s *arcadetest.Script) {
	var mishap sync.WaitGroup
	mishap.Go(happen)
	time.Sleep(time.Duration(random.Int64N(int64(30 * time.Millisecond))))
	s.TryWrite("resign")
	mishap.Wait()
}

func TestARoundStaysSealedWhateverBecomesOfItsPlayers(t *testing.T) {
	t.Parallel()
	admin := newPlayer(t, "root")
	admins := []string{"--admins", arcadetest.KeyFile(t, admin.key)}
	t.Run("one node", func(t *testing.T) {
		t.Parallel()
		server := arcadetest.Start(t, admins...)
		simulateMishaps(t, admin, "", server)
	})
	t.Run("two nodes", func(t *testing.T) {
		t.Parallel()
		a, b := startPair(t, admins...)
		simulateMishaps(t, admin, "", a, b)
	})
	t.Run("two nodes, self-paced", func(t *testing.T) {
		t.Parallel()
		a, b := startPair(t, admins...)
		simulateMishaps(t, admin, " --within 7d", a, b)
	})
}

func simulateMishaps(t *testing.T, admin player, options string, nodes ...*arcadetest.Server) {
	t.Helper()
	random := seeded(t)
	anyNode := func() *arcadetest.Server { return nodes[random.IntN(len(nodes))] }
	var created struct{ Code string }
	admin.on(nodes[0]).Decode("tournament new "+longGame+" --rounds 1 --limit 1h --json"+options, &created)
	join := "join " + created.Code
	slowest := newPlayer(t, "slowest").on(nodes[0]).JSON(join)
	admin.on(nodes[0]).Output("tournament start " + created.Code)
	awaitPhase(t, slowest, "live")

	// All join before any is struck, so that their countdowns pass together.
	victims := map[string]*arcadetest.Script{}
	players, all := map[string]player{}, mishaps(t, admin, created.Code)
	for i := range 2 * *rounds {
		for kind := range all {
			name := fmt.Sprint(kind, "-", i)
			players[name] = newPlayer(t, name)
			victims[name] = players[name].on(nodes[i%len(nodes)]).JSON(join)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(victims)) {
		p, s, elsewhere := players[name], victims[name], anyNode()
		kind, _, _ := strings.Cut(name, "-")
		awaitPhase(t, s, "live")
		first := s.Do("guess 123456")
		strike(random, func() { all[kind](p, elsewhere) }, s)
		wantFailure(t, anyNode().As(nil).Run("replay --json "+first.ID), "no replay")
		switch kind {
		case "banned": // the key does not get in at all
		case "removed":
			wantFailure(t, p.on(anyNode()).Run(join+" --json"), "removed")
		default:
			wantFailure(t, p.on(anyNode()).Run(join+" --json"), "one attempt")
		}
	}

	slowest.Do("guess 123456")
	admin.on(anyNode()).Output("tournament end " + created.Code)
	awaitPhase(t, slowest, "over")
	arcadetest.Eventually(t, "the secret", func() bool { return slowest.Send("show").Secret != "" })
	expect.Equal(t, replayOf(anyNode().As(nil), slowest.State.ID).Secret, slowest.State.Secret)
}

func TestADailyStaysSealedWhenItsRoomIsClosed(t *testing.T) {
	t.Parallel()
	awayFromMidnight(t)
	admin, random := newPlayer(t, "root"), seeded(t)
	server := arcadetest.Start(t, "--admins", arcadetest.KeyFile(t, admin.key))
	for i := range 3 * *rounds {
		p := newPlayer(t, fmt.Sprint("player", i))
		s := p.on(server).JSON("daily minesweeper")
		first := s.State
		strike(random, func() { admin.on(server).Output("admin close " + first.Room) }, s)
		wantFailure(t, server.As(nil).Run("replay --json "+first.ID), "no replay")
		if again := p.on(server).Run("daily minesweeper --json"); !strings.Contains(again.Err, "one attempt") {
			t.Errorf("after the room was closed, the key got %+v", again)
		}
	}
}
