package faulttest

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/pkg/engine"
)

// A simulation has people come to one co-op board, play, and go, by chance.
type simulation struct {
	t      *testing.T
	random *rand.Rand
	nodes  []*arcadetest.Server
	db     *sql.DB
	game   string
	people []*person
}

// A person is connected by a script or a screen, or by neither.
type person struct {
	player

	command string
	node    *arcadetest.Server
	script  *arcadetest.Script
	screen  *arcadetest.Screen
}

func TestEveryScreenEndsEqualToTheLog(t *testing.T) {
	simulateOnOneNodeAndTwo(t, simulate)
}

func simulate(t *testing.T, db *sql.DB, nodes ...*arcadetest.Server) {
	t.Helper()
	guest := nodes[0].As(nil).JSON("host minesweeper intermediate --no-guess")
	guest.Close()
	join, watch := "join "+guest.State.Room, "watch "+guest.State.Room
	s := &simulation{t: t, random: seeded(t), nodes: nodes, db: db, game: guest.State.ID, people: []*person{
		{command: join + " --rejoin " + roomOf(t, guest.State).Rejoin},
		{player: newPlayer(t, "ann"), command: join},
		{player: newPlayer(t, "bob"), command: join},
		{player: newPlayer(t, "cy"), command: join},
		{player: newPlayer(t, "dee"), command: watch},
		{command: watch},
	}}
	for round := range 4 * *rounds {
		if round > 0 {
			s.restart(nodes[s.random.IntN(len(nodes))])
		}
		for range 30 {
			s.step(s.people[s.random.IntN(len(s.people))])
		}
		s.awaitAgreement()
	}
	if moves := loggedGames(t, db)[s.game].moves; len(moves) < 10 {
		t.Errorf("only %q was played", moves)
	}
}

func (s *simulation) step(p *person) {
	chance, x, y := s.random.IntN(10), s.random.IntN(side), s.random.IntN(side)
	switch {
	case p.node == nil:
		s.connect(p)
	case chance == 0:
		p.drop()
	case p.screen != nil: // nothing waits for this, so it may meet whatever comes next
		p.screen.Type(termtest.Click(termtest.RightButton, cellAt(p.screen, x, y)))
	case chance < 5:
		p.script.Send(fmt.Sprint("flag ", x+1, " ", y+1))
	case p.script.Send("hint").Hint != "":
		p.script.Send(p.script.State.Hint)
	}
}

func (s *simulation) connect(p *person) {
	p.node = s.nodes[s.random.IntN(len(s.nodes))]
	if s.random.IntN(3) == 0 {
		p.script = p.on(p.node).JSON(p.command)
	} else {
		p.screen = p.on(p.node).Screen(p.command, plainTerminal...)
		p.screen.WaitText(fieldTop)
	}
}

func (p *person) drop() {
	if p.script != nil {
		p.script.Close()
	} else {
		p.screen.Close()
	}
	p.node, p.script, p.screen = nil, nil, nil
}

func (s *simulation) restart(node *arcadetest.Server) {
	if s.random.IntN(2) == 0 {
		node.Stop()
	} else {
		node.Kill()
	}
	s.resume(node)
}

// resume starts a node again, without those who were on it.
func (s *simulation) resume(node *arcadetest.Server) {
	node.Restart()
	for _, p := range s.people {
		if p.node == node {
			p.drop()
		}
	}
}

// awaitAgreement waits for the screens first, since a script's "show" would make
// its node look at the log.
func (s *simulation) awaitAgreement() {
	for _, p := range s.people {
		if p.screen != nil {
			p.screen.Wait("the board of the log", func() bool { return showsField(p.screen, s.replayLog()) })
		}
	}
	for _, p := range s.people {
		if p.script != nil {
			arcadetest.Eventually(s.t, "the board of the log", func() bool { return slices.Equal(p.script.Send("show").Board, s.replayLog()) })
		}
	}
}

// replayLog plays the stored moves by the game's rules alone, and returns the board.
func (s *simulation) replayLog() []string {
	t, logged := s.t, loggedGames(s.t, s.db)[s.game]
	variant, err := gametest.Named("minesweeper").Parse(strings.Fields("intermediate --no-guess"))
	expect.NoError(t, err)
	state, err := variant.Start()
	expect.NoError(t, err)
	for i, line := range logged.moves {
		var step engine.Step
		step.Move, err = variant.ParseMove(line)
		expect.NoError(t, err)
		if i == logged.dealtAt {
			step.Secret = engine.Secret(logged.secret)
		}
		state, err = step.Apply(state)
		expect.NoError(t, err)
	}
	var end arcadetest.State
	expect.NoError(t, json.Unmarshal(expect.Must(json.Marshal(variant.Fields(state.View()))), &end))
	return end.Board
}
