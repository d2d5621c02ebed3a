package lobby_test

import (
	"context"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	mines "example.com/arcade/pkg/engine/minesweeper"
)

func TestMain(m *testing.M) { storetest.Main(m) }

// An arcade is a lobby with the real games on a real database.
type arcade struct {
	*lobby.Lobby

	t     *testing.T
	store *store.Store
}

func newArcade(t *testing.T, s *store.Store) *arcade {
	games := gametest.Games()
	return &arcade{lobby.New(lobby.Config{Store: s, Games: games, Private: true}), t, s}
}

// onEachStore runs a test on SQLite and on PostgreSQL.
func onEachStore(t *testing.T, test func(t *testing.T, a *arcade)) {
	t.Helper()
	storetest.Each(t, func(t *testing.T, s *store.Store) { test(t, newArcade(t, s)) })
}

// inFakeTime runs a test on SQLite with a clock that only time.Sleep advances.
// It starts on Saturday 2000-01-01 at midnight UTC.
func inFakeTime(t *testing.T, test func(t *testing.T, a *arcade)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, newArcade(t, storetest.OpenSQLite(t))) })
}

// A player is a visitor with short ways to do what must succeed.
type player struct {
	*lobby.Visitor
	*play.Seat

	arcade *arcade
	ctx    context.Context
}

// clientOf returns a client on loopback whose key and user are both name. An
// empty name makes a guest, and "root" an admin.
func clientOf(name string) *client.Client {
	c := &client.Client{User: name, Addr: netip.IPv6Loopback(), Server: netip.MustParseAddrPort("192.0.2.1:2222")}
	if name != "" {
		c.Key = client.Fingerprint("SHA256:" + name)
	}
	if name == "root" {
		c.Role = client.Admin
	}
	return c
}

func (a *arcade) try(c *client.Client) (*player, error) {
	ctx, visitor, err := a.Enter(a.t.Context(), c)
	if err != nil {
		return nil, err
	}
	a.t.Cleanup(visitor.SignOut)
	return &player{Visitor: visitor, arcade: a, ctx: ctx}, nil
}

func (a *arcade) enter(name string) *player { return expect.Must(a.try(clientOf(name))) }

func (a *arcade) admin() account.Admin {
	return expect.Must(a.enter("root").Account.Admin(a.t.Context()))
}

func (a *arcade) parse(command string) (game.Game, game.Variant) {
	words := strings.Fields(command)
	g := expect.Must(a.Catalog.Game(game.Name(words[0])))
	return g, expect.Must(g.Parse(words[1:]))
}

func (p *player) start(command string) *player {
	g, variant := p.arcade.parse(command)
	p.Seat = expect.Must(p.Play(p.ctx, g, variant))
	return p
}

func (p *player) daily(name game.Name) *player {
	p.Seat = expect.Must(p.Daily(p.ctx, expect.Must(p.Catalog.Game(name))))
	return p
}

func (p *player) host(command string, mode room.Mode) *player {
	g, variant := p.arcade.parse(command)
	p.Seat = expect.Must(p.Host(p.ctx, room.SetupOf(mode, g, variant), true))
	return p
}

func (p *player) code() string { return string(p.Spec().Code) }

func (p *player) join(host *player) *player {
	p.Seat = expect.Must(p.Join(p.ctx, host.code())).(*play.Seat)
	return p
}

func (p *player) watch(host *player) *player {
	p.Seat = expect.Must(p.Watch(p.ctx, host.code())).(*play.Seat)
	return p
}

func (p *player) sight() play.Sight { return expect.Must(p.Sight()) }

// shown returns the board as a script would get it.
func (p *player) shown() string { return gametest.Fields(p.sight().Rules.Variant, p.sight().View) }

func (p *player) tryMove(line string) error {
	sight, _ := p.Sight() // the move is refused for the same reason
	return expect.ErrOf(p.Move(p.ctx, expect.Must(sight.Rules.Variant.ParseMove(line))))
}

func (p *player) move(lines ...string) *player {
	p.arcade.t.Helper()
	for _, line := range lines {
		expect.NoError(p.arcade.t, p.tryMove(line))
	}
	return p
}

// secret reads what was last dealt from the log, as no player can.
func (p *player) secret() (secret engine.Secret) {
	for _, e := range expect.Must(p.arcade.store.RoomLog(p.ctx, p.Spec().ID)).Events {
		if e.Kind == room.KindDeal || e.Kind == room.KindStart {
			word, _, _ := strings.Cut(e.Body, " ")
			secret = engine.Secret(word)
		}
	}
	return secret
}

// openAll opens the covered cells that hold a mine, or those that do not, until
// the game ends.
func (p *player) openAll(mined bool) *player {
	layout := expect.Must(mines.ParseLayout(p.secret()))
	for at := range layout.Settings().Points() {
		if view := p.sight().View.(mines.View); !view.Status().Ended() && view.At(at) == mines.Covered && layout.Mine(at) == mined {
			p.move("open " + at.String())
		}
	}
	return p
}

// crack wins Mastermind in that many guesses, on a board that is untouched.
func (p *player) crack(guesses int) *player {
	p.deal()
	for range guesses - 1 {
		p.move("guess " + p.miss())
	}
	return p.move("guess " + string(p.secret()))
}

// deal has a secret dealt before any guess, so that no test wins by luck.
// The room finds it there with its next move, as if another node had written it.
func (p *player) deal() *player {
	log := expect.Must(p.arcade.store.RoomLog(p.ctx, p.Spec().ID))
	table := expect.Must(room.Fold(log, p.Catalog.Rules))
	if table.Sight(0, 0, p.Now()).Version > 0 || p.Spec().Mode == room.Daily {
		return p
	}
	commit := expect.Must(table.Propose(room.Request{Command: func(*room.Table, time.Time) ([]room.Event, error) {
		return []room.Event{{Kind: room.KindDeal, Body: "1234"}}, nil
	}}, p.Now()))
	expect.NoError(p.arcade.t, p.arcade.store.Append(p.ctx, commit))
	return p
}

// miss returns a code that is not the secret.
func (p *player) miss() string {
	if p.secret() == "1111" {
		return "2222"
	}
	return "1111"
}

func (p *player) scores(name game.Name, level score.Level, class score.Class, span score.Span) history.Leaderboard {
	return expect.Must(p.History.ScoresBy(p.ctx, score.Board{Game: name, Level: level, Class: class}, score.ByScore, span, 10))
}

func names(board history.Leaderboard) string {
	var all []string
	for _, place := range board.Top {
		all = append(all, place.Name)
	}
	return strings.Join(all, " ")
}

// stats returns the player's statistics under a label such as "Standard, together".
func (p *player) stats(name game.Name, label string) history.BoardStats {
	for _, g := range expect.Must(p.History.StatsOf(p.ctx, p.Account.ID())) {
		for _, board := range g.Boards {
			if g.About.Name == name && wording.Board(board).String() == label {
				return board
			}
		}
	}
	return history.BoardStats{}
}

// refused is [expect.Error] for the words that a player reads.
func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(text.Of(err).String(), want) {
		t.Fatalf("got error %v, want one with %q", err, want)
	}
}
