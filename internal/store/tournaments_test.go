package store_test

import (
	"errors"
	"fmt"
	"sync"
	"testing"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
	"example.com/arcade/internal/tournament"
)

func TestATournamentHasOneEntryEachUpToItsLimit(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, r := t.Context(), tournament.Record{ID: 1, Code: "otter-maple-421", Created: s.Now()}
		ann := store.Identity{Player: expect.Must(s.Register(ctx, "key", []store.Name{{Text: "ann", Key: "ann"}})).ID}
		expect.NoError(t, s.CreateTournament(ctx, r, ann.Player))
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

		expect.Equal(t, len(expect.Must(s.Tournaments(ctx, ann.Player, store.ListedTournaments, 5))), 1)
		expect.Equal(t, len(expect.Must(s.Tournaments(ctx, 0, store.ListedTournaments, 5))), 0)
		expect.NoError(t, s.DeletePlayer(ctx, ann.Player))
		expect.Equal(t, expect.Must(s.Entrants(ctx, r.ID))[tournament.MaxPlayers-1].Name, "someone")
		expect.Equal(t, expect.Must(s.Tournament(ctx, r.ID)).Organiser, 0)
		expect.NoError(t, s.Sweep(ctx, r.Created.Add(store.UnstartedTournamentLife)))
		expect.Equal(t, len(expect.Must(s.Entrants(ctx, r.ID))), 0)
	})
}
