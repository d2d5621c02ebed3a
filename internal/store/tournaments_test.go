package store_test

import (
	"errors"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
	"example.com/arcade/internal/tournament"
)

func TestATournamentHasOneEntryEachUpToItsLimit(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, r := t.Context(), tournament.Schedule{ID: 1, Code: "otter-maple-421", Created: s.Now()}
		ann := store.Identity{Player: expect.Must(s.Register(ctx, "key", []store.Name{{Text: "ann", Key: "ann"}})).ID}
		expect.NoError(t, s.CreateTournament(ctx, r, ann.Player, netip.Addr{}))
		var crowd sync.WaitGroup
		for i := 1; i < tournament.MaxPlayers; i++ {
			crowd.Go(func() {
				expect.Must(s.Enter(ctx, r.ID, store.Identity{Rejoin: room.MemberID(-i)}, fmt.Sprint("guest-", i)))
			})
		}
		crowd.Wait()
		for range 2 {
			expect.Equal(t, expect.Must(s.Enter(ctx, r.ID, ann, "ann")), tournament.MaxPlayers)
		}
		late := store.Identity{Rejoin: -tournament.MaxPlayers}
		expect.Equal(t, errors.Is(expect.ErrOf(s.Enter(ctx, r.ID, late, "guest-late")), tournament.ErrFull), true)
		expect.NoError(t, s.RemoveEntrant(ctx, r.ID, 1))
		expect.Equal(t, expect.Must(s.Enter(ctx, r.ID, late, "guest-late")), tournament.MaxPlayers+1)

		expect.Equal(t, errors.Is(s.ReadmitEntrant(ctx, r.ID, 1), tournament.ErrFull), true)
		expect.Equal(t, len(expect.Must(s.OwnTournaments(ctx, ann.Player, 5))), 1)
		expect.Equal(t, len(expect.Must(s.ListedTournaments(ctx, 0, 5))), 0)
		expect.NoError(t, s.DeletePlayer(ctx, ann.Player))
		expect.Equal(t, expect.Must(s.Entrants(ctx, r.ID))[tournament.MaxPlayers-1].Name, "someone")
		expect.Equal(t, expect.Must(s.Tournament(ctx, r.ID)).Organiser, 0)
		expect.NoError(t, s.Sweep(ctx, r.Created.Add(store.UnstartedTournamentLife)))
		expect.Equal(t, len(expect.Must(s.Entrants(ctx, r.ID))), 0)
	})
}

func TestEachAddressHasAShareOfTheListing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, id := t.Context(), tournament.ID(0)
		organise := func(name, addr string, n int) store.PlayerID {
			organiser := expect.Must(s.Register(ctx, client.Fingerprint(name), []store.Name{{Text: name, Key: name}})).ID
			for range n {
				id++
				r := tournament.Schedule{ID: id, Code: room.Code(fmt.Sprint(name, id)), Created: s.Now(), Plan: tournament.Plan{Listed: true}}
				expect.NoError(t, s.CreateTournament(ctx, r, organiser, netip.MustParseAddr(addr)))
			}
			return organiser
		}
		teacher := organise("teacher", "192.0.2.1", 1)
		for _, name := range []string{"a", "b", "c"} {
			organise(name, "192.0.2.2", tournament.MaxOpen)
		}
		listed := expect.Must(s.ListedTournaments(ctx, 0, 50))
		expect.Equal(t, len(listed), 1+store.ListedPerAddress)
		expect.Equal(t, listed[1].Organiser, teacher)
		expect.Equal(t, len(expect.Must(s.ListedTournaments(ctx, teacher, 50))), store.ListedPerAddress)
		expect.Equal(t, expect.Must(s.KnownTournament(ctx, 0, "a2")), 2)

		for _, kind := range []store.SanctionKind{store.Mute, store.Ban} {
			sanction := []store.Sanction{{Kind: kind, Subject: "teacher"}}
			expect.NoError(t, s.Impose(ctx, sanction))
			expect.Equal(t, len(expect.Must(s.ListedTournaments(ctx, 0, 50))), store.ListedPerAddress)
			expect.NoError(t, s.Lift(ctx, sanction))
		}
	})
}

func TestATournamentOfAnEarlierReleaseIsKeptWithItsTerms(t *testing.T) {
	t.Parallel()
	ctx, config := t.Context(), storetest.SQLite(t)
	fixture := expect.Must(os.ReadFile("testdata/format-6.db"))
	expect.NoError(t, os.WriteFile(filepath.Join(config.Dir, store.FileName), fixture, 0o600))
	s := storetest.Open(t, config)
	expect.NoError(t, s.Sweep(ctx, s.Now().AddDate(10, 0, 0)))

	kept := expect.Must(s.AllTournaments(ctx, 5))
	expect.Equal(t, len(kept), 1)
	expect.Equal(t, kept[0].Setup.Terms, room.Terms{Limit: time.Minute, Penalty: 10 * time.Second})
	result := expect.Must(s.Heats(ctx, kept[0].ID, 1))[0].Result
	expect.Equal(t, result.Hits, 10)
	expect.NoError(t, expect.ErrOf(s.GameLog(ctx, result.Game)))
}
