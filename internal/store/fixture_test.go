package store_test

import (
	"context"
	"flag"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
)

// A released fixture is never written again: every later version must open it
// and find all that its .txt file lists. A new format adds a fixture with
//
//	go test ./internal/store -run TestWriteFixture -fixture format-N
var newFixture = flag.String("fixture", "", "write testdata/NAME.db and NAME.txt")

func newLobby(s *store.Store) *lobby.Lobby {
	return lobby.New(lobby.Config{Store: s, Games: gametest.Games(), Private: true})
}

func visit(t *testing.T, l *lobby.Lobby, name string) *lobby.Visitor {
	t.Helper()
	c := &client.Client{User: name, Key: client.Fingerprint("SHA256:" + name), Addr: netip.IPv6Loopback(), Role: client.Admin}
	_, v, err := l.Enter(t.Context(), c)
	check(t, err)
	t.Cleanup(v.Leave)
	return v
}

func play(ctx context.Context, seat *lobby.Seat, lines ...string) *lobby.Seat {
	for _, line := range lines {
		must(seat.Play(ctx, must(seat.Rules().Variant.ParseMove(line))))
	}
	return seat
}

// populate leaves something of every kind in a store.
func populate(t *testing.T, s *store.Store) {
	t.Helper()
	ctx, l := t.Context(), newLobby(s)
	ann, bob := visit(t, l, "ann"), visit(t, l, "Bøb")
	mines, pegs := l.Catalog.Games()[0], l.Catalog.Games()[1]
	code, _, err := ann.Account.LinkCode(ctx)
	check(t, err)
	check(t, visit(t, l, "laptop").Account.Link(ctx, code))
	check(t, ann.Account.EditPreferences(ctx, func(p *account.Preferences) { p.Theme = "dark" }))

	for _, g := range l.Catalog.Games() {
		seat := must(ann.Play(ctx, g, g.Levels()[0]))
		for must(seat.Sight()).Phase != room.Over {
			view := must(seat.Sight()).View
			must(seat.Play(ctx, must(seat.Rules().Variant.(game.Adviser).Hint(ctx, view)).Move))
		}
	}
	play(ctx, must(ann.Play(ctx, mines, must(mines.Parse([]string{"expert", "--no-guess"})))), "flag 1 1", "open 15 8")
	must(bob.Daily(ctx, mines))

	duel := must(ann.Host(ctx, room.SetupOf(room.Duel, pegs, pegs.Levels()[0]), true))
	rival := must(bob.Join(ctx, string(duel.Spec().Code)))
	check(t, duel.SetCode(ctx, "1234"))
	check(t, rival.SetCode(ctx, "6655"))
	play(ctx, duel, "guess 6655")
	check(t, play(ctx, rival, "guess 1243").Say(ctx, "well played, 世界"))

	admin := must(ann.Account.Admin(ctx))
	check(t, admin.Ban(ctx, "198.51.100.0/24", account.Penalty{Reason: "spam"}))
	check(t, admin.Mute(ctx, "Bøb", account.Penalty{}))
	must(l.Accounts.Redeem(ctx, &client.Client{Key: "SHA256:invited"}, must(admin.Invite(ctx, account.MaxInviteLife)).Code))
}

// describe lists what players find in a store, in words that do not depend on
// the time.
func describe(t *testing.T, s *store.Store) string {
	t.Helper()
	var text strings.Builder
	say := func(words ...any) { fmt.Fprintln(&text, words...) }
	ctx, l := t.Context(), newLobby(s)
	for _, key := range []string{"laptop", "Bøb"} {
		v := visit(t, l, key)
		say("account", v.Name(), len(must(v.Account.Details(ctx)).Keys), v.Account.Preferences().Theme, v.Account.Preferences().Last)
		for _, stats := range must(v.History.Stats(ctx)) {
			for _, b := range stats.Boards {
				say("stats", b.Board, b.Played, b.Won, b.BestStreak, b.Best, b.BestGame, b.WinsByScore)
				if b.Class == score.Solo {
					say("place", must(v.History.Scores(ctx, b.Board, score.AllTime, 1)).Own)
				}
			}
		}
		for past, err := range v.History.Games(ctx) {
			check(t, err)
			replay := must(v.History.Replay(ctx, past.ID))
			for _, board := range replay.Boards {
				say("replay", past.ID, past.Board, past.Won, past.Score, board.Player, len(board.Turns), gametest.Fields(replay.Rules.Variant, board.Final))
			}
		}
		for _, saved := range must(v.History.Unfinished(ctx)) {
			seat := must(v.Resume(ctx, saved.Room))
			sight := must(seat.Sight())
			say("saved", sight.Spec.Code, sight.Spec.Mode, sight.Game, sight.Phase, gametest.Fields(seat.Rules().Variant, sight.View))
			for _, m := range sight.Chat {
				say("chat", m.Name, m.Text)
			}
		}
	}
	for _, sanction := range must(s.Sanctions(ctx)) {
		say("sanction", sanction.Kind, sanction.Subject, sanction.Label, sanction.Reason)
	}
	say("invited", must(s.Invited(ctx, "SHA256:invited")))
	return text.String()
}

func TestWriteFixture(t *testing.T) {
	config := storetest.SQLite(t)
	s := storetest.Open(t, config)
	populate(t, s)
	want := describe(t, s)

	backup := storetest.SQLite(t)
	file := filepath.Join(backup.Dir, store.FileName)
	check(t, store.Backup(t.Context(), config.Dir, file))
	refused(t, store.Backup(t.Context(), config.Dir, file), "exists already")
	if *newFixture != "" {
		check(t, os.WriteFile("testdata/"+*newFixture+".db", must(os.ReadFile(file)), 0o644))
		check(t, os.WriteFile("testdata/"+*newFixture+".txt", []byte(want), 0o644))
	}
	if got := describe(t, storetest.Open(t, backup)); got != want {
		t.Fatalf("the backup of a store in use holds\n%s\nwant\n%s", got, want)
	}
}

func TestEveryFormatOpensWhole(t *testing.T) {
	fixtures := must(filepath.Glob("testdata/*.db"))
	if len(fixtures) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, fixture := range fixtures {
		want := string(must(os.ReadFile(strings.TrimSuffix(fixture, ".db") + ".txt")))
		restore := func(t *testing.T) store.Config {
			config := storetest.SQLite(t)
			check(t, os.WriteFile(filepath.Join(config.Dir, store.FileName), must(os.ReadFile(fixture)), 0o600))
			return config
		}
		t.Run(filepath.Base(fixture), func(t *testing.T) {
			if got := describe(t, storetest.Open(t, restore(t))); got != want {
				t.Fatalf("got\n%s\nwant\n%s", got, want)
			}
		})
		t.Run(filepath.Base(fixture)+" copied to PostgreSQL", func(t *testing.T) {
			source, target := restore(t), storetest.Postgres(t)
			must(store.Copy(t.Context(), source.Dir, target.URL))
			if got := describe(t, storetest.Open(t, target)); got != want {
				t.Fatalf("got\n%s\nwant\n%s", got, want)
			}
			_, err := store.Copy(t.Context(), source.Dir, target.URL)
			refused(t, err, "must be empty")
		})
	}
}
