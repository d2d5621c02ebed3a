package lobby

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// maxUnfinished is how many saved games the menu offers.
const maxUnfinished = 20

// A dealer returns what happens at the start of a game.
type dealer func(context.Context) (engine.Step, error)

// Play seats the visitor at a solo game: the one that they left unfinished with
// these settings, or else a new one.
func (v *Visitor) Play(ctx context.Context, g game.Game, variant game.Variant) (*Seat, error) {
	name, args := g.About().Name, variant.Args()
	seat, err := v.soloSeat(ctx, room.Spec{Mode: room.Solo, Game: name, Args: args}, game.DealerOf(variant).Prepare)
	if err != nil {
		return nil, err
	}
	if seat.room.Table().Over() {
		if err := seat.New(ctx); err != nil {
			seat.Close()
			return nil, err
		}
	}
	if !game.Solitary(variant) && v.LastVariant(g).Args() != args {
		_ = v.EditPreferences(ctx, func(p *Preferences) { p.Last[name] = args }) // not worth refusing the game for
	}
	return seat, nil
}

// LastVariant returns the settings that the visitor last played a game with.
func (v *Visitor) LastVariant(g game.Game) game.Variant {
	variant, err := g.Parse(strings.Fields(string(v.Preferences().Last[g.About().Name])))
	if err != nil {
		return g.Levels()[0]
	}
	return variant
}

// soloSeat returns to the visitor's room for a spec, or opens one.
func (v *Visitor) soloSeat(ctx context.Context, spec room.Spec, deal dealer) (*Seat, error) {
	return retryTaken(func() (*Seat, error) {
		if v.Guest() {
			return v.open(ctx, spec, deal)
		}
		id, err := v.lobby.store.SoloRoom(ctx, v.player().ID, spec)
		if errors.Is(err, store.ErrNotFound) {
			return v.open(ctx, spec, deal)
		} else if err != nil {
			return nil, err
		}
		return v.Resume(ctx, id)
	})
}

// retryTaken tries again after a clash of room codes, or after another window
// has opened the same solo room first.
func retryTaken(try func() (*Seat, error)) (seat *Seat, err error) {
	for range 5 {
		if seat, err = try(); !errors.Is(err, store.ErrTaken) {
			break
		}
	}
	return seat, err
}

// open makes a room and seats the visitor in it.
func (v *Visitor) open(ctx context.Context, spec room.Spec, deal dealer) (*Seat, error) {
	if err := pace(ctx, v.moves); err != nil {
		return nil, err
	}
	step, err := deal(ctx)
	if err != nil {
		return nil, err
	}
	// Ids in order of time keep the live rooms' events together on disk.
	spec.ID, spec.Code = room.ID(v.Now().UnixMilli()<<20|rand.Int64N(1<<20)), newRoomCode()
	r, err := v.lobby.rooms.acquireFrom(ctx, spec.ID, func() (*room.Table, error) { return v.fold(spec, nil) })
	if err != nil {
		return nil, err
	}
	member := v.player().ID.Member()
	if v.Guest() {
		member = v.rejoin.member(spec.ID)
	}
	seat := v.newSeat(r, member)
	opening := room.Opening{Game: room.NewGameID(), Step: step, Hidden: v.Preferences().Private}
	_, err = seat.do(ctx, "open", seat.actor().Open(opening))
	if refusal, refused := errors.AsType[store.RefusalError](err); refused {
		err = refusal
	} else if errors.Is(err, room.ErrNotSaved) {
		err = store.ErrUnavailable
	}
	return seat.take(err)
}

// A Saved is a room that the visitor can come back to.
type Saved struct {
	Room  room.ID
	Mode  room.Mode
	Title string
}

// Unfinished lists what the visitor can continue, the latest first.
func (v *Visitor) Unfinished(ctx context.Context) ([]Saved, error) {
	if v.Guest() {
		return nil, nil
	}
	specs, err := v.lobby.store.Unfinished(ctx, v.player().ID, maxUnfinished)
	var saved []Saved
	for _, spec := range specs {
		if rules, err := v.rules(spec); err == nil {
			saved = append(saved, Saved{spec.ID, spec.Mode, Title(spec, rules)})
		}
	}
	return saved, err
}

// Resume returns to a room from [Visitor.Unfinished].
func (v *Visitor) Resume(ctx context.Context, id room.ID) (*Seat, error) {
	seat, err := v.approach(ctx, id)
	if err != nil {
		return nil, err
	}
	table := seat.room.Table()
	err = table.Admits(seat.member)
	if private := v.Preferences().Private; err == nil && !table.Spec.Mode.Shared() && private != table.Hidden() {
		_, err = seat.do(ctx, "hide", seat.actor().Hide(private))
	}
	return seat.take(err)
}

// approach returns the visitor's seat in a room, not yet taken.
func (v *Visitor) approach(ctx context.Context, id room.ID) (_ *Seat, err error) {
	member := v.rejoin.member(id)
	if !v.Guest() {
		if member, err = v.lobby.store.MemberOf(ctx, id, v.player().ID); err != nil {
			return nil, err
		}
	}
	r, err := v.lobby.rooms.acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	return v.newSeat(r, member), nil
}
