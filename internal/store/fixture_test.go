package store_test

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/match"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
)

// A released fixture is never written again: every later version must open it
// and find all that its .txt file lists. A new format adds a fixture with
//
//	go test ./internal/store -run TestWriteFixture -fixture format-N
var newFixture = flag.String("fixture", "", "write testdata/NAME.db and NAME.txt")

var fixtureKeys = []string{"laptop", "Bøb"}

func newLobby(s *store.Store) *lobby.Lobby {
	return lobby.New(lobby.Config{Store: s, Games: gametest.Games(), Private: true})
}

func visit(t testing.TB, l *lobby.Lobby, name string) *lobby.Visitor {
	t.Helper()
	return enter(t, l, &client.Client{User: name, Key: client.Fingerprint("SHA256:" + name), Role: client.Admin})
}

func enter(t testing.TB, l *lobby.Lobby, c *client.Client) *lobby.Visitor {
	t.Helper()
	c.Addr = netip.IPv6Loopback()
	_, v, err := l.Enter(t.Context(), c)
	expect.NoError(t, err)
	t.Cleanup(v.SignOut)
	return v
}

func playLines(ctx context.Context, seat *play.Seat, lines ...string) *play.Seat {
	for _, line := range lines {
		expect.Must(seat.Move(ctx, expect.Must(expect.Must(seat.Sight()).Rules.Variant.ParseMove(line))))
	}
	return seat
}

// describe lists what players find in a store, in words that do not depend on
// the time.
func describe(t *testing.T, s *store.Store) string {
	t.Helper()
	var text strings.Builder
	say := func(words ...any) { fmt.Fprintln(&text, words...) }
	ctx, l := t.Context(), newLobby(s)
	for _, key := range fixtureKeys {
		v := visit(t, l, key)
		say("account", v.Name(), len(expect.Must(v.Account.Details(ctx)).Keys), v.Account.Preferences().Theme, v.Account.Preferences().Last)
		for _, stats := range expect.Must(v.History.StatsOf(ctx, v.Account.ID())) {
			for _, b := range stats.Boards {
				say("stats", b.Board, b.Played, b.Won, b.BestStreak, b.Best, b.BestGame, b.WinsByScore)
				if b.Class == score.Solo {
					say("place", describePlace(expect.Must(v.History.ScoresBy(ctx, b.Board, score.ByScore, score.AllTime, 1)).Own))
				}
			}
		}
		for past, err := range v.History.Games(ctx) {
			expect.NoError(t, err)
			replay := expect.Must(v.History.Replay(ctx, past.ID))
			for _, board := range replay.Boards {
				say("replay", past.ID, past.Board, past.Won, past.Score, board.Player, len(board.Turns), gametest.Fields(replay.Rules.Variant, board.Final))
			}
		}
		for _, saved := range expect.Must(v.History.Unfinished(ctx)) {
			seat := expect.Must(v.Resume(ctx, saved.Room))
			sight := expect.Must(seat.Sight())
			say("saved", sight.Spec.Code, sight.Spec.Mode, sight.Game, sight.Phase, gametest.Fields(expect.Must(seat.Sight()).Rules.Variant, sight.View))
			for _, m := range sight.Chat {
				say("chat", m.Name, m.Text)
			}
		}
	}
	for _, sanction := range expect.Must(s.Sanctions(ctx)) {
		say("sanction", sanction.Kind, sanction.Subject, sanction.Label, sanction.Reason)
	}
	say("invited", expect.Must(s.Invited(ctx, "SHA256:invited")))
	return text.String()
}

// describeAll adds to [describe] what format 1 does not hold.
func describeAll(t *testing.T, s *store.Store) string {
	t.Helper()
	var text strings.Builder
	text.WriteString(describe(t, s))
	l := newLobby(s)
	for _, key := range fixtureKeys {
		v := visit(t, l, key)
		say := func(words ...any) { fmt.Fprintln(&text, append([]any{key}, words...)...) }
		describeExtras(t, v, say)
		describeTournaments(t, v, say)
		describeMatches(t, v, say)
		describeGroups(t, v, say)
	}
	return text.String()
}

func describeExtras(t *testing.T, v *lobby.Visitor, say func(...any)) {
	t.Helper()
	ctx := t.Context()
	for range expect.Must(v.Account.Details(ctx)).Passes {
		say("pass")
	}
	records := expect.Must(v.Learning.LearntBy(ctx, v.Account.ID()))
	for _, name := range slices.Sorted(maps.Keys(records)) {
		if r := records[name]; len(r.Progress.Lessons) > 0 {
			say("learnt", name, r.Progress.Lessons, r.Progress.Skills, r.Rushes)
		}
	}
	for past, err := range v.History.Games(ctx) {
		if expect.NoError(t, err); past.Figures != nil {
			c := expect.Must(v.History.Company(ctx, past))
			say("figures", past.ID, past.Figures, c.Mode, c.Place, c.Solved, c.Others)
		}
		if past.Forfeit != 0 {
			say("forfeit", past.ID, past.Forfeit)
		}
	}
}

func describeTournaments(t *testing.T, v *lobby.Visitor, say func(...any)) {
	t.Helper()
	ctx := t.Context()
	for _, listed := range expect.Must(v.History.Tournaments(ctx)) {
		s := expect.Must(v.Results(ctx, string(listed.Code)))
		say("tournament", s.Code, s.Title, s.OrganiserName, s.Setup.Args, s.Setup.Terms.Limit, s.Setup.Terms.Penalty, s.Phase, s.Round, s.Rounds, s.Paused)
		if s.Group != "" {
			say("of group", s.Group, "lives", s.Setup.Terms.Lives, "within", s.Within)
		}
		for _, row := range s.Standings {
			say("standing", row.Place, row.Name, row.Points, row.Solved, row.Time, row.Rounds[0].Game)
			if s.Setup.Terms.Lives > 0 {
				say("hits", row.Hits)
			}
		}
	}
}

// describeMatches includes ratings and news.
func describeMatches(t *testing.T, v *lobby.Visitor, say func(...any)) {
	t.Helper()
	ctx := t.Context()
	for _, m := range expect.Must(v.History.Matches(ctx)) {
		say("match", m.ID, m.Plan.Setup.Game, m.Plan.Setup.Args, m.Plan.Rated, m.Rival.Name, m.You.Status)
		for _, side := range []match.Side{m.You, m.Rival} {
			if r := side.Result; r != nil {
				say("side", side.Name, r.Game, r.Solved, r.Score, r.Time, r.Forfeit)
			}
			if side.Change != nil {
				say("rated", side.Change.Before.Points(), side.Change.After.Points())
			}
		}
	}
	for _, overview := range expect.Must(v.History.OverviewOf(ctx, v.Account.ID())) {
		if r := overview.Rating; r.Games > 0 {
			say("rating", overview.About.Name, r.Points(), r.Games, len(overview.Past))
		}
	}
	for _, line := range expect.Must(v.History.News(ctx)) {
		say("news", line.Kind, line.Subject, line.Other, line.Game, line.Rating, line.Change, line.Title, line.Replay)
	}
}

func describeGroups(t *testing.T, v *lobby.Visitor, say func(...any)) {
	t.Helper()
	for report, err := range v.Groups.Seasons(t.Context(), v.Account.ID()) {
		expect.NoError(t, err)
		say("group", report.Code, report.Title, report.Organisers, "season", report.Shown, "of", report.Season)
		for _, row := range report.Table {
			say("member", row.Place, row.Name, row.OnRoster, row.Points, row.Tournaments, row.Lessons, row.Done, "of", len(row.Tasks))
		}
	}
}

// describePlace gives the fields that the first format has.
func describePlace(p *store.Place) string {
	if p == nil {
		return "<nil>"
	}
	return fmt.Sprintf("&{%d %d %s %v}", p.Rank, p.Player, p.Name, p.LeaderboardRow)
}

func TestWriteFixture(t *testing.T) {
	t.Parallel() // it waits for several countdowns
	config := storetest.SQLite(t)
	s := storetest.Open(t, config)
	populate(t, s)
	want := describeAll(t, s)

	backup := storetest.SQLite(t)
	file := filepath.Join(backup.Dir, store.FileName)
	expect.NoError(t, store.Backup(t.Context(), config.Dir, file))
	expect.Error(t, store.Backup(t.Context(), config.Dir, file), "exists already")
	if *newFixture != "" {
		expect.NoError(t, os.WriteFile("testdata/"+*newFixture+".db", expect.Must(os.ReadFile(file)), 0o644))
		expect.NoError(t, os.WriteFile("testdata/"+*newFixture+".txt", []byte(want), 0o644))
	}
	if got := describeAll(t, storetest.Open(t, backup)); got != want {
		t.Fatalf("the backup of a store in use holds\n%s\nwant\n%s", got, want)
	}
}

func TestEveryFormatOpensWhole(t *testing.T) {
	fixtures := expect.Must(filepath.Glob("testdata/*.db"))
	if len(fixtures) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, fixture := range fixtures {
		want := string(expect.Must(os.ReadFile(strings.TrimSuffix(fixture, ".db") + ".txt")))
		restore := func(t *testing.T) store.Config {
			config := storetest.SQLite(t)
			expect.NoError(t, os.WriteFile(filepath.Join(config.Dir, store.FileName), expect.Must(os.ReadFile(fixture)), 0o600))
			return config
		}
		t.Run(filepath.Base(fixture), func(t *testing.T) {
			if got := describeAll(t, storetest.Open(t, restore(t))); got != want {
				t.Fatalf("got\n%s\nwant\n%s", got, want)
			}
		})
		t.Run(filepath.Base(fixture)+" copied to PostgreSQL", func(t *testing.T) {
			source, target := restore(t), storetest.Postgres(t)
			expect.Must(store.Copy(t.Context(), source.Dir, target.URL))
			if got := describeAll(t, storetest.Open(t, target)); got != want {
				t.Fatalf("got\n%s\nwant\n%s", got, want)
			}
			_, err := store.Copy(t.Context(), source.Dir, target.URL)
			expect.Error(t, err, "must be empty")
		})
	}
}
