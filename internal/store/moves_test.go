package store_test

import (
	"errors"
	"fmt"
	"reflect"
	"sync"
	"testing"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
)

// Each room has two rivals for its next move, and a third who is behind.
func TestMovesThatShareACommitAreSettledOneByOne(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		const rooms, rivals = 12, 3
		ctx, l := t.Context(), newLobby(s)
		var commits [rooms][rivals]room.Commit
		for r := range commits {
			seat := playLines(ctx, expect.Must(visit(t, l, fmt.Sprint("ann", r)).Play(ctx, l.Catalog.Games()[0], l.Catalog.Games()[0].Levels()[0])), "flag 7 1", "flag 8 1")
			log, actor := expect.Must(s.RoomLog(ctx, seat.Spec().ID)), room.Actor{ID: expect.Must(seat.Sight()).You}
			for i := range rivals {
				log.Events = log.Events[:len(log.Events)-i/2]
				table := expect.Must(room.Fold(log, l.Catalog.Rules))
				move := expect.Must(expect.Must(seat.Sight()).Rules.Variant.ParseMove(fmt.Sprintf("flag %d %d", i+1, r%8+1)))
				request := room.Request{Command: actor.Play(move, room.Deal{}), Member: actor.ID, ID: room.CommandID(rivals*r + i + 1)}
				commits[r][i] = expect.Must(table.Propose(request, s.Now()))
			}
		}

		var errs [rooms][rivals]error
		var told [rooms][rivals]bool
		var writers sync.WaitGroup
		for n := range rooms * rivals {
			r, i := n%rooms, n/rooms
			writers.Go(func() { errs[r][i] = s.AppendThen(ctx, commits[r][i], func() { told[r][i] = true }) })
		}
		writers.Wait()

		for r, err := range errs {
			winner := 0
			if err[0] != nil {
				winner = 1
			}
			if err[winner] != nil || !errors.Is(err[1-winner], room.ErrConflict) || !errors.Is(err[2], room.ErrConflict) {
				t.Fatalf("room %d: got %v, want one of the first two stored and two conflicts", r, err)
			}
			expect.Equal(t, told[r], [rivals]bool{winner == 0, winner == 1})
			want := commits[r][winner].Events
			want[0].At = want[0].At.UTC()
			if got := expect.Must(s.Events(ctx, commits[r][winner].After.Spec.ID, want[0].Seq)); !reflect.DeepEqual(got, want) {
				t.Errorf("room %d: the log ends in %v, want %v", r, got, want)
			}
		}
	})
}

func TestTheEndsOfManyLogsAreReadAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, l := t.Context(), newLobby(s)
		heads, want := []store.Head{{Room: 1}}, map[room.ID][]room.Event{}
		for _, seq := range []int64{0, 2, 1000} {
			seat := playLines(ctx, expect.Must(visit(t, l, fmt.Sprint("ann", seq)).Play(ctx, l.Catalog.Games()[0], l.Catalog.Games()[0].Levels()[0])), "flag 7 1", "flag 8 1")
			id := seat.Spec().ID
			heads = append(heads, store.Head{Room: id, Seq: seq})
			if events := expect.Must(s.Events(ctx, id, seq+1)); len(events) > 0 {
				want[id] = events
			}
		}
		if got := expect.Must(s.EventsAfter(ctx, heads)); len(got) != 2 || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
