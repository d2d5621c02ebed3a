package store_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/storetest"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

var pegs = gametest.Named("mastermind")

func rulebook(setup room.Setup) (room.Rules, error) {
	variant, err := pegs.Parse(strings.Fields(string(setup.Args)))
	return room.Rules{About: pegs.About(), Variant: variant, Level: score.Custom}, err
}

// An evening is a room that is played straight into a store.
type evening struct {
	*room.Table

	tb    testing.TB
	store *store.Store
	// old leaves out of each commit what the first release did not store.
	old      bool
	ann, bob room.Actor
	games    []score.GameID
}

func newEvening(tb testing.TB, s *store.Store, mode room.Mode, old bool) *evening {
	player := expect.Must(s.Register(tb.Context(), "key", []store.Name{{Text: "ann", Key: "ann"}}))
	spec := room.Spec{ID: 1, Code: "code", Setup: room.Setup{Mode: mode, Game: "mastermind", Args: game.Args("--guesses 15")}}
	e := &evening{
		Table: expect.Must(room.Fold(room.Excerpt{Spec: spec}, rulebook)), tb: tb, store: s, old: old,
		ann: room.Actor{ID: player.ID.Member(), Name: "ann"}, bob: room.Actor{ID: -2, Name: "bob"},
	}
	return e.do(e.ann.Open(opening()))
}

func opening() room.Opening {
	return room.Opening{Game: room.NewGameID(), Step: engine.Step{Secret: "1234"}}
}

func (e *evening) do(commands ...room.Command) *evening {
	for _, command := range commands {
		commit := expect.Must(e.Propose(room.Request{Command: command}, e.store.Now()))
		if e.old {
			commit.Checkpoint = nil
		}
		if commit.Ending != nil {
			e.games = append(e.games, commit.Ending.Game)
		}
		expect.NoError(e.tb, e.store.Append(e.tb.Context(), commit))
		e.Table = commit.After
	}
	return e
}

// play has ann win games of 15 guesses, each in one commit.
func (e *evening) play(games int) *evening {
	guess := func(code mastermind.Guess) room.Event {
		return room.Event{Kind: room.KindMove, Member: e.ann.ID, Body: code.String()}
	}
	for range games {
		e.do(emit(append(slices.Repeat([]room.Event{guess("1111")}, 14), guess("1234"))...), e.ann.Restart(e.Game(), opening()))
	}
	return e
}

func emit(events ...room.Event) room.Command {
	return func(*room.Table, time.Time) ([]room.Event, error) { return events, nil }
}

func (e *evening) replay(id score.GameID) *room.Table {
	return expect.Must(room.Fold(expect.Must(e.store.GameLog(e.tb.Context(), id)), rulebook))
}

func shown(t *room.Table) string {
	sight := t.Sight(0, 0, time.Now())
	var chat []string
	for _, m := range sight.Chat {
		chat = append(chat, m.Name+": "+m.Text)
	}
	return fmt.Sprint(sight.Spec.Setup, sight.Game, sight.Players, sight.View, sight.Locked, chat)
}

func TestAGameIsReadWithoutThoseBeforeIt(t *testing.T) {
	for _, old := range []bool{false, true} {
		t.Run(fmt.Sprint("old=", old), func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, s *store.Store) {
				e := newEvening(t, s, room.Coop, old).play(2)
				e.do(e.bob.Join(), e.bob.Say("hello"), e.ann.Lock(true)).play(2)
				e.do(e.bob.Play(mastermind.Guess("1234"), room.Deal{}))
				ended := e.Sight(0, 0, time.Now()).Players
				e.do(e.bob.Leave(), e.ann.Restart(e.Game(), opening())).play(1)

				expect.Equal(t, len(expect.Must(s.GameLog(t.Context(), e.games[4])).Events), 3)
				expect.Equal(t, fmt.Sprint(e.replay(e.games[4]).Sight(0, 0, time.Now()).Players), fmt.Sprint(ended))
				log := expect.Must(s.RoomLog(t.Context(), 1))
				expect.Equal(t, len(log.Events), 3)
				expect.Equal(t, shown(expect.Must(room.Fold(log, rulebook))), shown(e.Table))
			})
		})
	}
}

func TestEachGameOfARoomKeepsItsOwnSetup(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		e := newEvening(t, s, room.Coop, false).play(1)
		before, race := e.Spec.Setup, room.Setup{Mode: room.Race, Game: "mastermind", Args: "--holes 3", Terms: room.Terms{Limit: time.Minute}}
		e.do(e.ann.Change(room.Opening{Game: "race", Setup: race}))
		expect.Equal(t, e.replay(e.games[0]).Spec.Setup, before)
		expect.Equal(t, expect.Must(room.Fold(expect.Must(s.RoomLog(t.Context(), 1)), rulebook)).Spec.Setup, race)
		expect.Equal(t, expect.Must(s.Unfinished(t.Context(), store.PlayerID(e.ann.ID), 1))[0].Setup, race)
	})
}

func TestReasonsThatWereStoredInEnglishAreRead(t *testing.T) {
	config := storetest.SQLite(t)
	e := newEvening(t, storetest.Open(t, config), room.Solo, false).play(1)
	const verdict = "the board's 3BV is 1, and Beginner needs 2"
	for stored, want := range map[string]score.Unranked{"played with help": score.WithHelp, "help": score.WithHelp, "": "", verdict: verdict} {
		execSQL(t, "sqlite", filepath.Join(config.Dir, store.FileName), `UPDATE results SET unranked = '`+strings.ReplaceAll(stored, "'", "''")+`'`)
		expect.Equal(t, expect.Must(e.store.Results(t.Context(), store.PlayerID(e.ann.ID), score.Result{}, 1))[0].Unranked, want)
	}
}

func onEachDatabase(b *testing.B, run func(*testing.B, func() store.Config)) {
	for _, db := range databases {
		b.Run(db.name, func(b *testing.B) { run(b, func() store.Config { return db.empty(b) }) })
	}
}

// BenchmarkExport reads 400 games of one room. Co-op should take at most twice as
// long as solo. An old room is slower once, so run this with -benchtime 1x.
func BenchmarkExport(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, empty func() store.Config) {
		for _, name := range []string{"solo", "coop", "coop_old"} {
			mode, old := strings.CutSuffix(name, "_old")
			e := newEvening(b, storetest.Open(b, empty()), room.Mode(mode), old).play(400)
			b.Run(name, func(b *testing.B) {
				for b.Loop() {
					for _, id := range e.games {
						e.replay(id)
					}
				}
			})
		}
	})
}

// BenchmarkFullRoom reads from a room at its event limit: its last game 60 times at
// once, and the room itself.
func BenchmarkFullRoom(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, empty func() store.Config) {
		for _, old := range []bool{false, true} {
			e := newEvening(b, storetest.Open(b, empty()), room.Coop, old)
			for e.Seq() < room.MaxEvents-2000 {
				e.do(emit(slices.Repeat([]room.Event{{Kind: room.KindHint, Member: e.ann.ID}}, 1000)...)).play(1)
			}
			e.play(1)
			b.Run(fmt.Sprint("replays,old=", old), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					var readers sync.WaitGroup
					for range 60 {
						readers.Go(func() { e.replay(e.games[len(e.games)-1]) })
					}
					readers.Wait()
				}
			})
			b.Run(fmt.Sprint("load,old=", old), func(b *testing.B) {
				for b.Loop() {
					expect.Must(room.Fold(expect.Must(e.store.RoomLog(b.Context(), 1)), rulebook))
				}
			})
		}
	})
}

// BenchmarkSweep should take as long beside many closed rooms as beside one.
func BenchmarkSweep(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, empty func() store.Config) {
		for _, closed := range []int{1, 200_000} {
			config := empty()
			s, driver, source := storetest.Open(b, config), "pgx", config.URL
			if source == "" {
				driver, source = "sqlite", filepath.Join(config.Dir, store.FileName)
			}
			execSQL(b, driver, source, fmt.Sprintf(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
				INSERT INTO rooms (id, mode, game, args, listed, day, load_from, unfinished)
				SELECT i, 'solo', 'mastermind', '', FALSE, '', 1, FALSE FROM n`, closed))
			b.Run(fmt.Sprint("closed=", closed), func(b *testing.B) {
				for b.Loop() {
					expect.Must(s.DueRooms(b.Context(), s.Now()))
					expect.NoError(b, s.Sweep(b.Context(), s.Now()))
				}
			})
		}
	})
}
