package pages_test

import (
	"context"
	"image"
	"log/slog"
	"net/netip"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"
	"testing/synctest"

	"go.uber.org/goleak"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
	"example.com/arcade/internal/test/termtest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	enter = termtest.Enter
	down  = termtest.Down
	right = termtest.Right
	guest = ""
)

var phone, desk = image.Pt(40, 20), image.Pt(80, 24)

// inFakeTime runs a test with a clock that moves only while everyone waits.
func inFakeTime(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, test)
}

// An arcade is a real lobby on a database of its own.
type arcade struct {
	*lobby.Lobby

	dir string
	// tracker, if set, stands in for the connection of each client.
	tracker client.Tracker
	// realTime is set by a test that is not run by [inFakeTime].
	realTime bool
}

func newArcade(tb testing.TB) *arcade { return newArcadeOf(tb, gametest.Games()...) }

func newArcadeOf(tb testing.TB, games ...game.Game) *arcade {
	tb.Helper()
	dir := tb.TempDir()
	storetest.PutSQLite(tb, dir)
	db, err := store.Open(tb.Context(), store.Config{Dir: dir, Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { db.Close() })
	return &arcade{
		Lobby: lobby.New(lobby.Config{Store: db, Games: games}),
		dir:   dir,
	}
}

// A player is one session at an emulated terminal.
type player struct {
	*termtest.Terminal

	t       *testing.T
	visitor *lobby.Visitor
	cancel  context.CancelCauseFunc
	done    chan struct{}
	err     error
	panic   any
	stack   []byte
}

// enterAs admits a client whose key is made from its name.
func (a *arcade) enterAs(ctx context.Context, tb testing.TB, name string, c *client.Client) (context.Context, *lobby.Visitor) {
	tb.Helper()
	c.Tracker = a.tracker
	c.User, c.Addr, c.Server = name, netip.MustParseAddr("127.0.0.1"), netip.MustParseAddrPort("127.0.0.1:2222")
	if name != guest {
		c.Key = client.Fingerprint("SHA256:" + name)
	}
	switch name {
	case "boss":
		c.Role = client.Admin
	case "local":
		c.Server = netip.AddrPort{}
	}
	ctx, visitor, err := a.Enter(ctx, c)
	if err != nil {
		tb.Fatal(err)
	}
	return ctx, visitor
}

// seatFor starts the game that a command names.
func seatFor(tb testing.TB, visitor *lobby.Visitor, command string) play.Start {
	tb.Helper()
	words := strings.Fields(command)
	g, err := visitor.Catalog.Game(game.Name(words[0]))
	if err != nil {
		tb.Fatal(err)
	}
	variant, err := g.Parse(words[1:])
	if err != nil {
		tb.Fatal(err)
	}
	return func(ctx context.Context) (play.Play, error) { return visitor.Play(ctx, g, variant) }
}

// connect opens a session on the menu, or on the game that a command names.
func (a *arcade) connect(t *testing.T, name string, size image.Point, command string, environ ...string) *player {
	t.Helper()
	term := termtest.New(t, size.X, size.Y, environ...)
	if !a.realTime {
		term.InFakeTime()
	}
	ctx, cancel := context.WithCancelCause(t.Context())
	config := pages.Config{Client: &client.Client{In: term, Out: term, Terminal: term}}
	ctx, config.Visitor = a.enterAs(ctx, t, name, config.Client)
	if command != "" {
		config.Start = seatFor(t, config.Visitor, command)
	}
	p := &player{Terminal: term, t: t, visitor: config.Visitor, cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(p.done)
		defer config.Visitor.SignOut()
		defer func() { p.panic, p.stack = recover(), debug.Stack() }()
		p.err = pages.Run(ctx, config)
	}()
	t.Cleanup(func() {
		if <-p.done; p.panic != nil {
			t.Errorf("panic: %v\n%s", p.panic, p.stack)
		}
	})
	p.WaitText("? help")
	return p
}

// see waits for each of several texts.
func (p *player) see(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.WaitText(text)
	}
}

// click clicks each text once it is there.
func (p *player) click(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.ClickText(text)
	}
}

// read waits for a pattern, and returns what its group matched.
func (p *player) read(pattern string) string {
	p.t.Helper()
	var match []string
	p.Wait(pattern, func() bool {
		match = regexp.MustCompile(pattern).FindStringSubmatch(p.Text())
		return match != nil
	})
	return match[1]
}

// winSmallGame plays every code of the game smallGame, until one is right.
func (p *player) winSmallGame() {
	p.t.Helper()
	for _, code := range []string{"111", "112", "121", "122", "211", "212", "221", "222"} {
		p.Type(code, enter)
	}
}

const smallGame = "mastermind --holes 3 --colors 2 --guesses 8"

// The eyes of Minesweeper's face.
const calmFace, wonFace, lostFace = "● ●", "▜█▀█▛", "x x"
