package account

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"strings"

	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// maxRoomsListed bounds [Admin.Rooms].
const maxRoomsListed = 500

// An OpenRoom is a room as admins see it from outside.
type OpenRoom struct {
	Spec  room.Spec
	Title room.Title
	// Here names those who are connected to it, watchers included.
	Here []string
}

// Rooms lists the newest shared rooms that are open, listed or not.
func (a Admin) Rooms(ctx context.Context) ([]OpenRoom, error) {
	specs, err := a.accounts.Store.SharedRooms(ctx, maxRoomsListed)
	if err == nil {
		err = a.accounts.Cluster.ReadSessions(ctx)
	}
	here := a.namesByRoom()
	var rooms []OpenRoom
	for _, spec := range specs {
		if rules, err := a.accounts.Rooms.Catalog.Rules(spec.Setup); err == nil {
			rooms = append(rooms, OpenRoom{spec, room.TitleOf(spec, rules), here[spec.ID]})
		}
	}
	return rooms, a.log(ctx, "rooms", "", err)
}

func (a Admin) namesByRoom() map[room.ID][]string {
	names := map[room.ID][]string{}
	for _, s := range a.sessions() {
		names[s.Place.Room] = append(names[s.Place.Room], s.Name)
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
	err = a.inRoom(ctx, "room", code, func(r *live.Room) error {
		t, err := r.Table(), a.accounts.Cluster.ReadSessions(ctx)
		open = OpenRoom{t.Spec, room.TitleOf(t.Spec, t.Rules), a.namesByRoom()[r.ID]}
		sight = t.Sight(0, 0, a.accounts.Store.Now())
		return err
	})
	return open, sight, err
}

// CloseRoom ends a room for good. Games that are under way are given up.
func (a Admin) CloseRoom(ctx context.Context, code string) error {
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

// seatOf returns the seat of a session, which has no member if it has none.
func seatOf(s presence.Session) store.Seat {
	return store.Seat{Room: s.Place.Room, Member: s.Place.Member}
}
