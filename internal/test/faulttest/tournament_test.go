package faulttest

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// everyCode solves any puzzle of the simulated tournament.
var everyCode = []string{"111", "112", "121", "122", "211", "212", "221", "222"}

// A contestant comes, guesses and goes by chance, and remembers what they were shown.
type contestant struct {
	person

	boards map[int]arcadetest.State // the latest of each round
}

type tournamentResults struct {
	Phase     string
	Round     int
	Standings []struct {
		Name   string
		Rounds []struct {
			Solved  bool
			Guesses int
			Replay  string
		}
	}
}

func TestATournamentKeepsWhatItShowedThroughKills(t *testing.T) {
	simulateOnOneNodeAndTwo(t, simulateTournament)
}

func simulateTournament(t *testing.T, db *sql.DB, nodes ...*arcadetest.Server) {
	t.Helper()
	s, organiser, last := &simulation{t: t, random: seeded(t), nodes: nodes}, newPlayer(t, "organiser"), min(2**rounds, 20)
	var created struct{ Code string }
	const limit = expect.Slowness * 5 * time.Second // a killed node must be back well within it
	organiser.on(nodes[0]).Decode(fmt.Sprintf("tournament new mastermind --holes 3 --colors 2 --guesses 8 --limit %v --break 1s --json --rounds %d", limit, last), &created)
	var contestants []*contestant
	for _, p := range []player{newPlayer(t, "ann"), newPlayer(t, "bob"), newPlayer(t, "cy"), newPlayer(t, "dee"), {name: "eve"}} {
		c := &contestant{person{player: p, command: "join " + created.Code}, map[int]arcadetest.State{}}
		contestants, s.people = append(contestants, c), append(s.people, &c.person)
		c.step(s)
	}
	eve := contestants[len(contestants)-1]
	eve.command += " --rejoin " + roomOf(t, eve.script.State).Rejoin
	organiser.on(nodes[0]).Output("tournament start " + created.Code)

	// Each phase that is seen brings a kill, wherever the nodes are in their work.
	for seen := ""; ; anyMoment(s.random) {
		phase := contestants[s.random.IntN(len(contestants))].step(s)
		if phase == fmt.Sprint("over", last) {
			break
		}
		if phase != "" && phase != seen {
			node := nodes[s.random.IntN(len(nodes))]
			node.Kill()
			s.resume(node)
			seen = phase
		}
	}
	var results tournamentResults
	for _, node := range nodes {
		node.As(nil).Decode("tournament results --json "+created.Code, &results)
		auditTournament(t, results, contestants)
	}
	expect.Equal(t, queryNumber(t, db, `SELECT count(*) FROM rooms WHERE code IS NOT NULL OR id NOT IN (SELECT room FROM heats)`), 0)
	expect.Equal(t, queryNumber(t, db, `SELECT count(*) FROM (SELECT DISTINCT round, body FROM heats JOIN events USING (room) WHERE kind = 'deal') AS deals`), int64(last))
}

// step returns the phase and round that the contestant was shown, if any.
func (c *contestant) step(s *simulation) string {
	switch {
	case c.node == nil:
		c.node = s.nodes[s.random.IntN(len(s.nodes))]
		c.script = c.on(c.node).JSON(c.command)
	case s.random.IntN(10) == 0:
		c.drop()
		return ""
	case len(c.script.State.Guesses) < len(everyCode):
		c.script.Send("guess " + everyCode[len(c.script.State.Guesses)])
	default:
		c.script.Send("show")
	}
	var now tournamentResults
	shown := c.script.State
	expect.NoError(s.t, json.Unmarshal([]byte(shown.Line), &now))
	if before := c.boards[now.Round]; before.ID != "" && (shown.ID != before.ID || !slices.Equal(shown.Guesses[:min(len(before.Guesses), len(shown.Guesses))], before.Guesses)) {
		s.t.Fatalf("%s was shown %s after %s", c.name, shown.Line, before.Line)
	}
	c.boards[now.Round] = shown
	return fmt.Sprint(now.Phase, now.Round)
}

func auditTournament(t *testing.T, results tournamentResults, contestants []*contestant) {
	t.Helper()
	expect.Equal(t, len(results.Standings), len(contestants))
	solved := 0
	for _, standing := range results.Standings {
		c := contestants[slices.IndexFunc(contestants, func(c *contestant) bool { return standing.Name == c.name || standing.Name == "guest-"+c.name })]
		for i, round := range standing.Rounds {
			shown := c.boards[i+1]
			expect.EqualFor(t, fmt.Sprint(c.name, " in round ", i+1), round.Solved, shown.Status == "won")
			if round.Solved {
				solved++
				expect.Equal(t, fmt.Sprint(round.Replay, round.Guesses), fmt.Sprint(shown.ID, len(shown.Guesses)))
			}
		}
	}
	if solved == 0 {
		t.Error("nobody solved a round")
	}
}
