package account

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strconv"
	"strings"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
)

// maxRoomsListed bounds [Admin.Rooms].
const maxRoomsListed = 500

// An OpenRoom is a room as admins see it from outside.
type OpenRoom struct {
	Spec  room.Spec
	Title room.Title
	// Here names those who are connected to it, watchers included.
	Here []string
	// Tournament is set for a tournament, which admins see as one room.
	Tournament *store.Tournament
}

// Rooms lists the newest shared rooms and tournaments that are open, listed or not.
func (a Admin) Rooms(ctx context.Context) ([]OpenRoom, error) {
	specs, err := a.accounts.Store.SharedRooms(ctx, maxRoomsListed)
	if err == nil {
		err = a.accounts.Cluster.ReadSessions(ctx)
	}
	here := a.namesByPlace()
	var rooms []OpenRoom
	for _, spec := range specs {
		if rules, err := a.accounts.Rooms.Catalog.Rules(spec.Setup); err == nil {
			rooms = append(rooms, OpenRoom{Spec: spec, Title: room.TitleOf(spec, rules), Here: here[spec.ID]})
		}
	}
	tournaments, listErr := a.openTournaments(ctx)
	return append(rooms, tournaments...), a.log(ctx, "rooms", "", cmp.Or(err, listErr))
}

// namesByPlace has the names in each room and tournament, whose ids never coincide.
func (a Admin) namesByPlace() map[room.ID][]string {
	names := map[room.ID][]string{}
	for _, s := range a.sessions() {
		place := cmp.Or(s.Place.Room, room.ID(s.Place.Tournament))
		names[place] = append(names[place], s.Name)
	}
	return names
}

func (a Admin) acquire(ctx context.Context, code string) (*live.Room, error) {
	id, err := a.accounts.Store.RoomByCode(ctx, codes.ParseRoom(code))
	if errors.Is(err, store.ErrNotFound) {
		return nil, text.Errorf("there is no room %.40q: admin rooms lists them", code)
	} else if err != nil {
		return nil, err
	}
	return a.accounts.Rooms.Acquire(ctx, id)
}

// inRoom does an action in a room, and logs it.
func (a Admin) inRoom(ctx context.Context, action, code string, do func(*live.Room) error, details ...slog.Attr) error {
	r, err := a.acquire(ctx, code)
	if err == nil {
		defer r.Release()
		err = do(r)
	}
	return a.log(ctx, action, code, err, details...)
}

// Watch returns any room, even one that allows no watchers. The caller must
// release it.
func (a Admin) Watch(ctx context.Context, code string) (*live.Room, error) {
	r, err := a.acquire(ctx, code)
	return r, a.log(ctx, "watch", code, err)
}

// Room returns a room with what a watcher would see of it, so no secret.
func (a Admin) Room(ctx context.Context, code string) (open OpenRoom, sight room.Sight, err error) {
	found, err := a.inTournament(ctx, "room", code, func(t *referee.Tournament) error {
		state, err := t.State(), a.accounts.Cluster.ReadSessions(ctx)
		open = asRoom(state.Tournament, state.Rules, a.namesByPlace())
		for _, standing := range state.Standings {
			sight.Players = append(sight.Players, room.Player{Name: standing.Name})
		}
		return err
	})
	if found || err != nil {
		return open, sight, err
	}
	err = a.inRoom(ctx, "room", code, func(r *live.Room) error {
		t, err := r.Table(), a.accounts.Cluster.ReadSessions(ctx)
		open = OpenRoom{Spec: t.Spec, Title: room.TitleOf(t.Spec, t.Rules), Here: a.namesByPlace()[r.ID]}
		sight = t.Sight(0, 0, a.accounts.Store.Now())
		return err
	})
	return open, sight, err
}

// CloseRoom ends a room or a tournament for good. Games that are under way are given up.
func (a Admin) CloseRoom(ctx context.Context, code string) error {
	found, err := a.inTournament(ctx, "close", code, func(t *referee.Tournament) error { return t.Change(ctx, tournament.End) })
	if found || err != nil {
		return err
	}
	return a.inRoom(ctx, "close", code, func(r *live.Room) error { return r.End(ctx) })
}

// DeleteMessage erases a line of chat, by the number that [room.Message] has.
func (a Admin) DeleteMessage(ctx context.Context, code, number string) error {
	return a.inRoom(ctx, "delete-message", code, func(r *live.Room) error {
		seq, _ := strconv.ParseInt(strings.TrimPrefix(number, "#"), 10, 64) // no message has 0
		if err := a.accounts.Store.EraseMessage(ctx, r.ID, seq); errors.Is(err, store.ErrNotFound) {
			return text.Errorf("the room has no message %.40q: admin room CODE lists them", number)
		} else if err != nil {
			return err
		}
		return a.accounts.broadcast(ctx, notice{Kind: reloadNotice, Rooms: []room.ID{r.ID}})
	}, slog.String("message", number))
}
