package faulttest

import (
	"bufio"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// thinkingTime keeps bots from taking the whole machine.
const thinkingTime = 4 * time.Millisecond

// A crowd is bots that play longGame through any fault, and remember all that
// they were shown. No two of their guesses are the same.
type crowd struct {
	t     *testing.T
	stop  func()
	ctx   context.Context
	bots  []*atomic.Int64 // how many guesses of each were acknowledged
	codes atomic.Int64
	wg    sync.WaitGroup

	mu           sync.Mutex
	addresses    map[*arcadetest.Server]string
	acknowledged []string
	shown        map[string][]arcadetest.Guess // the longest board of each game
	retries      int
}

func newCrowd(t *testing.T, servers ...*arcadetest.Server) *crowd {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	c := &crowd{t: t, ctx: ctx, addresses: map[*arcadetest.Server]string{}, shown: map[string][]arcadetest.Guess{}}
	c.stop = func() {
		cancel()
		c.wg.Wait()
	}
	t.Cleanup(c.stop)
	for _, server := range servers {
		c.addresses[server] = server.Addr
	}
	return c
}

// add starts a bot that runs a command, and again whenever it is cut off.
func (c *crowd) add(p player, command string) {
	played := new(atomic.Int64)
	c.bots = append(c.bots, played)
	c.wg.Go(func() {
		for c.ctx.Err() == nil {
			if addr := c.anyAddress(); addr != "" {
				c.visit(arcadetest.Visit(c.t, addr, p.key).Named(p.name), command, played)
			}
			time.Sleep(10 * thinkingTime)
		}
	})
}

// addTeam starts bots that share a board.
func (c *crowd) addTeam(server *arcadetest.Server, size int) {
	host := newPlayer(c.t, "host")
	game := host.on(server).JSON("host " + longGame)
	game.Close()
	c.add(host, "join "+game.State.Room)
	for range size - 1 {
		c.add(newPlayer(c.t, "member"), "join "+game.State.Room)
	}
}

func (c *crowd) anyAddress() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.addresses) == 0 {
		return ""
	}
	return slices.Collect(maps.Values(c.addresses))[rand.N(len(c.addresses))]
}

// killAndRestart kills a server as kill -9 does.
func (c *crowd) killAndRestart(server *arcadetest.Server) {
	c.mu.Lock()
	delete(c.addresses, server)
	c.mu.Unlock()
	server.Kill()
	server.Restart()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.addresses[server] = server.Addr
}

// visit plays until the connection ends. A line that was not saved is sent again,
// and one that got no answer is left in doubt.
func (c *crowd) visit(v arcadetest.Visitor, command string, played *atomic.Int64) {
	conn, err := v.Dial()
	if err != nil {
		return
	}
	defer conn.Close()
	defer context.AfterFunc(c.ctx, func() { _ = conn.Close() })()
	session, err := conn.NewSession()
	if err != nil {
		return
	}
	in, _ := session.StdinPipe() // these fail only on a session that has started
	out, _ := session.StdoutPipe()
	if session.Start(command+" --json") != nil {
		return
	}
	var line string
	for answers := bufio.NewScanner(out); answers.Scan(); time.Sleep(thinkingTime) {
		var state arcadetest.State
		if json.Unmarshal(answers.Bytes(), &state) != nil {
			return // cut off in the middle of a line
		}
		if c.note(line, state) {
			played.Add(1)
		}
		switch {
		case strings.Contains(state.Error, notSaved):
		case state.Ended():
			line = "new"
		default:
			line = "guess " + nthCode(int(c.codes.Add(1)), 6, 9)
		}
		_, _ = io.WriteString(in, line+"\n") // the next read fails too
	}
}

// note remembers the answer to a line, and reports whether it acknowledged a guess.
func (c *crowd) note(line string, state arcadetest.State) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	shorter, longer := c.shown[state.ID], state.Guesses
	if len(shorter) > len(longer) {
		shorter, longer = longer, shorter
	}
	if !slices.Equal(shorter, longer[:len(shorter)]) {
		c.t.Errorf("game %s was shown as %v and as %v", state.ID, shorter, longer)
	}
	c.shown[state.ID] = longer
	if strings.Contains(state.Error, notSaved) {
		c.retries++
	}
	acknowledged := state.Error == "" && strings.HasPrefix(line, "guess ")
	if acknowledged {
		c.acknowledged = append(c.acknowledged, line)
	}
	return acknowledged
}

// awaitPlay waits until every bot has had some more guesses acknowledged.
func (c *crowd) awaitPlay(guesses int64) {
	c.t.Helper()
	goals := make([]int64, len(c.bots))
	for i, played := range c.bots {
		goals[i] = played.Load() + guesses
	}
	for i, played := range c.bots {
		arcadetest.Eventually(c.t, fmt.Sprint("bot ", i, " to play on"), func() bool { return played.Load() >= goals[i] })
	}
}

// audit stops the bots, and checks what they were told against the log.
func (c *crowd) audit(db *sql.DB) {
	t := c.t
	t.Helper()
	c.stop()
	games := loggedGames(t, db)
	stored := map[string]bool{}
	for _, game := range games {
		for _, move := range game.moves {
			if stored[move] {
				t.Errorf("%q was applied twice", move)
			}
			stored[move] = true
		}
	}
	for _, move := range c.acknowledged {
		if !stored[move] {
			t.Errorf("%q was acknowledged and is not in the log", move)
		}
	}
	for id, guesses := range c.shown {
		game := games[id]
		for i, guess := range guesses {
			if i >= len(game.moves) || guess != mark(strings.TrimPrefix(game.moves[i], "guess "), game.secret) {
				t.Fatalf("game %s was shown as %v, and the log has %+v", id, guesses, game)
			}
		}
	}
	if n := queryNumber(t, db, `SELECT count(*) FROM (SELECT room FROM events GROUP BY room HAVING max(seq) <> count(*)) AS torn`); n > 0 {
		t.Errorf("%d logs have gaps", n)
	}
	t.Logf("%d guesses acknowledged and %d stored in %d games, with %d retries", len(c.acknowledged), len(stored), len(games), c.retries)
}

type loggedGame struct {
	secret string
	moves  []string
	// dealtAt is how many of the moves came before the secret.
	dealtAt int
}

// loggedGames reads every game from the table of events, without the arcade's code.
func loggedGames(t *testing.T, db *sql.DB) map[string]loggedGame {
	t.Helper()
	rows, err := db.QueryContext(t.Context(), `SELECT kind, body FROM events ORDER BY room, seq`)
	expect.NoError(t, err)
	defer rows.Close()
	games := map[string]loggedGame{}
	for id := ""; rows.Next(); {
		var kind, body string
		expect.NoError(t, rows.Scan(&kind, &body))
		game := games[id]
		switch kind {
		case "round":
			_, id, _ = strings.Cut(body, " ")
			continue
		case "deal":
			game.secret, body, _ = strings.Cut(body, " ")
			game.dealtAt = len(game.moves)
		}
		if (kind == "move" || kind == "deal") && body != "" {
			game.moves = append(game.moves, body)
		}
		games[id] = game
	}
	expect.NoError(t, rows.Err())
	return games
}
