package account

import (
	"context"
	"errors"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// openTournaments lists the newest that are not over, each as a room.
func (a Admin) openTournaments(ctx context.Context) (open []OpenRoom, err error) {
	all, err := a.accounts.Store.AllTournaments(ctx, maxRoomsListed)
	here := a.namesByPlace()
	for _, t := range all {
		if rules, err := a.accounts.Rooms.Catalog.Rules(t.Setup); err == nil && t.Stage != tournament.Ended {
			open = append(open, asRoom(t, rules, here))
		}
	}
	return open, err
}

func asRoom(t store.Tournament, rules room.Rules, here map[room.ID][]string) OpenRoom {
	spec := room.Spec{Setup: t.Setup, Code: t.Code, Listed: t.Listed}
	return OpenRoom{Spec: spec, Title: room.TitleOf(spec, rules), Here: here[room.ID(t.ID)], Tournament: &t}
}

// Tournament returns the id of a code's tournament, or zero if it has none.
func (a Admin) Tournament(ctx context.Context, code string) (tournament.ID, error) {
	id, err := a.accounts.Store.TournamentByCode(ctx, codes.ParseRoom(code))
	if errors.Is(err, store.ErrNotFound) {
		return 0, nil
	}
	return id, err
}

// inTournament is [Admin.inRoom] for a tournament. It does nothing if the code has none.
func (a Admin) inTournament(ctx context.Context, action, code string, do func(*referee.Tournament) error) (found bool, err error) {
	id, err := a.Tournament(ctx, code)
	if id == 0 {
		return false, err
	}
	t, err := a.accounts.Referee.Acquire(ctx, id)
	if err == nil {
		defer t.Release()
		err = do(t)
	}
	return true, a.log(ctx, action, code, err)
}
