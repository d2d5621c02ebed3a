package faulttest

import (
	"database/sql"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

type matchList struct {
	Matches []struct {
		ID, Status string
	}
}

func TestMatchesAreRatedOnceThroughKills(t *testing.T) {
	simulateOnOneNodeAndTwo(t, simulateMatches)
}

// simulateMatches has everybody end a game at the same moment, while a node is killed.
// Some have challenged each other, so that both games of a match end together, and the
// others vie for the games that wait.
func simulateMatches(t *testing.T, db *sql.DB, nodes ...*arcadetest.Server) {
	t.Helper()
	random := seeded(t)
	anyNode := func() *arcadetest.Server { return nodes[random.IntN(len(nodes))] }
	players := make([]player, 8)
	for i := range players {
		players[i] = newPlayer(t, fmt.Sprint("player", i))
		players[i].on(nodes[0]).Output("name")
	}
	for range 3 * *rounds {
		random.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
		scripts := make([]*arcadetest.Script, len(players))
		var asking sync.WaitGroup
		for i, p := range players {
			visitor := p.on(nodes[i%len(nodes)])
			if i < len(players)/2 {
				scripts[i] = visitor.JSON("match mastermind --with " + players[i^1].name)
			} else {
				asking.Go(func() { scripts[i] = visitor.JSON("match mastermind") })
			}
		}
		asking.Wait()
		endAtOnce(t, random, scripts)
		killed := anyNode()
		killed.Kill()
		killed.Restart()
		for i, p := range players {
			// The game is refused a second end if it has had its first.
			p.on(anyNode()).Output("join "+scripts[i].State.Room+" --json", "resign")
		}
	}
	auditMatches(t, db, players, anyNode())
}

// endAtOnce has each script play its game out or give it up, and waits for none.
func endAtOnce(t *testing.T, random *rand.Rand, scripts []*arcadetest.Script) {
	t.Helper()
	for _, s := range scripts {
		awaitPhase(t, s, "live")
	}
	for _, s := range scripts {
		for i := range random.IntN(2) * 10 {
			s.Write("guess " + nthCode(i*100, 4, 6))
		}
		s.Write("resign")
	}
	anyMoment(random)
}

func auditMatches(t *testing.T, db *sql.DB, players []player, node *arcadetest.Server) {
	t.Helper()
	var rated struct {
		Ratings []struct {
			Name  string
			Games int
		}
	}
	node.As(nil).Decode("ratings mastermind --bots --json", &rated)
	games := map[string]int{}
	for _, row := range rated.Ratings {
		games[row.Name] = row.Games
	}
	told := map[string][]string{}
	for _, p := range players {
		var list matchList
		p.on(node).Decode("matches --rows 100 --json", &list)
		decided := 0
		for _, m := range list.Matches {
			if m.Status != "waiting" {
				decided++
				told[m.ID] = append(told[m.ID], m.Status)
			}
		}
		expect.EqualFor(t, "the rated matches of "+p.name, games[p.name], decided)
	}
	for id, statuses := range told {
		if slices.Sort(statuses); !slices.Equal(statuses, []string{"lost", "won"}) && !slices.Equal(statuses, []string{"drawn", "drawn"}) {
			t.Errorf("the players of %s were told %v", id, statuses)
		}
	}
	if len(told) < len(players) {
		t.Errorf("only %d matches were decided", len(told))
	}
	expect.EqualFor(t, "rooms outside a match", queryNumber(t, db, `SELECT count(*) FROM rooms WHERE id NOT IN (SELECT room FROM match_sides WHERE room IS NOT NULL)`), 0)
	expect.EqualFor(t, "games without an end", queryNumber(t, db, `SELECT count(*) FROM match_sides WHERE room IS NOT NULL AND result = 'null'`), 0)
	expect.EqualFor(t, "matches that were taken and not decided", queryNumber(t, db, `SELECT count(*) FROM match_sides WHERE side = 1 AND room IS NOT NULL AND status = 'waiting'`), 0)
	expect.EqualFor(t, "results in statistics", queryNumber(t, db, `SELECT count(*) FROM results`), int64(2*len(told)))
	expect.EqualFor(t, "changes of a rating", queryNumber(t, db, `SELECT count(*) FROM rating_history`), int64(2*len(told)))
}

func TestAMatchEndsOnceWhateverBecomesOfItsSecondPlayer(t *testing.T) {
	t.Parallel()
	admin, random := newPlayer(t, "root"), seeded(t)
	a, b := startPair(t, "--admins", arcadetest.KeyFile(t, admin.key))
	all := mishaps(t, admin, "")
	delete(all, "removed")
	type pair struct {
		first, second player
		games         [2]*arcadetest.Script
	}
	pairs := map[string]pair{}
	for kind := range all {
		p := pair{first: newPlayer(t, "meets-"+kind), second: newPlayer(t, kind)}
		p.second.on(b).Output("name")
		p.games[0] = p.first.on(a).JSON("match mastermind --with " + kind)
		p.games[1] = p.second.on(b).JSON("match mastermind --with " + p.first.name)
		pairs[kind] = p
	}
	for _, kind := range slices.Sorted(maps.Keys(pairs)) {
		p := pairs[kind]
		awaitPhase(t, p.games[1], "live")
		strike(random, func() { all[kind](p.second, a) }, p.games[1])
		wantFailure(t, b.As(nil).Run("replay --json "+p.games[1].State.ID), "no replay")

		// A banned player's game may still be on, and then waits for its time to run out.
		crack(p.games[0])
		var list matchList
		p.first.on(b).Decode("matches --json", &list)
		if status := list.Matches[0].Status; status != "won" && (kind != "banned" || status != "waiting") {
			t.Errorf("against a player who was %s, the match is %s", kind, status)
		}
	}
}
