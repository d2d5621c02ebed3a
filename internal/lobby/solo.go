package lobby

import (
	"context"
	"errors"
	"strings"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// A dealer returns what happens at the start of a game.
type dealer func(context.Context) (engine.Step, error)

// Play seats the visitor at a solo game: the one that they left unfinished with
// these settings, or else a new one.
func (v *Visitor) Play(ctx context.Context, g game.Game, variant game.Variant) (*Seat, error) {
	name, args := g.About().Name, variant.Args()
	seat, err := v.playOn(ctx, room.Spec{Setup: room.SetupOf(room.Solo, g, variant)}, game.DealerOf(variant).Prepare)
	if err != nil {
		return nil, err
	}
	if !game.Solitary(variant) && v.LastVariant(g).Args() != args {
		_ = v.Account.EditPreferences(ctx, func(p *account.Preferences) { p.Last[name] = args }) // not worth refusing the game for
	}
	return seat, nil
}

// playOn is soloSeat with a new game if the last one is over.
func (v *Visitor) playOn(ctx context.Context, spec room.Spec, deal dealer) (*Seat, error) {
	seat, err := v.soloSeat(ctx, spec, deal)
	if err != nil || !seat.room.Table().Over() {
		return seat, err
	}
	if err := seat.New(ctx); err != nil {
		seat.Close()
		return nil, err
	}
	return seat, nil
}

// Daily seats the visitor at today's puzzle, which uses up their attempt and
// may start the clock. Later that day it shows the same game, ended or not. A
// guest gets a practice board of their own.
func (v *Visitor) Daily(ctx context.Context, g game.Game) (*Seat, error) {
	daily, ok := g.(game.Daily)
	if !ok {
		return nil, text.Errorf("this game has no daily puzzle")
	}
	variant, shared := daily.Daily()
	spec := room.Spec{Setup: room.SetupOf(room.Solo, g, variant)}
	if v.Guest() {
		seat, err := v.soloSeat(ctx, spec, game.DealerOf(variant).Puzzle)
		if err == nil {
			seat.practice = true
		}
		return seat, err
	}
	spec.Mode, spec.Day = room.Daily, score.DayOf(v.Now())
	spec.Seal = room.DailySeal(spec.Game, spec.Day)
	if !shared {
		return v.soloSeat(ctx, spec, game.DealerOf(variant).Puzzle)
	}
	return v.soloSeat(ctx, spec, func(ctx context.Context) (engine.Step, error) {
		return v.lobby.Rooms.Puzzle(ctx, spec.Seal, variant)
	})
}

// LastVariant returns the settings that the visitor last played a game with.
func (v *Visitor) LastVariant(g game.Game) game.Variant {
	variant, err := g.Parse(strings.Fields(string(v.Account.Preferences().Last[g.About().Name])))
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
		id, err := v.lobby.store.SoloRoom(ctx, v.Account.ID(), spec)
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
	if err := v.Pace.Move(ctx); err != nil {
		return nil, err
	}
	step, err := deal(ctx)
	if err != nil {
		return nil, err
	}
	seat := &Seat{visitor: v}
	seat.room, err = v.lobby.Rooms.Open(ctx, spec, func(id room.ID) room.Request {
		if seat.member = v.Account.ID().Member(); v.Guest() {
			seat.member = v.rejoin.Member(id)
		}
		opening := room.Opening{Game: room.NewGameID(), Step: step, Hidden: v.Account.Preferences().Private}
		return seat.request("open", seat.actor().Open(opening))
	})
	if err != nil {
		return nil, err
	}
	v.spend([]room.Event{{Kind: room.KindRound, Body: string(spec.Args) + string(step.Secret)}})
	return seat.take(nil)
}

// Resume returns to a room from [history.Reader.Unfinished].
func (v *Visitor) Resume(ctx context.Context, id room.ID) (*Seat, error) {
	seat, err := v.seatIn(ctx, id)
	if err != nil {
		return nil, err
	}
	table := seat.room.Table()
	if table.Spec.Mode == room.Heat {
		seat.room.Release()
		event, err := v.lobby.store.TournamentOf(ctx, id)
		if err != nil {
			return nil, err
		}
		return v.attend(ctx, event, v.asPlayer)
	}
	err = table.Admits(seat.member)
	if private := v.Account.Preferences().Private; err == nil && !table.Spec.Mode.Shared() && private != table.Hidden() {
		_, err = seat.do(ctx, "hide", seat.actor().Hide(private))
	}
	seat.recallRival(ctx)
	return seat.take(err)
}

// seatIn returns the visitor's seat in a room, not yet taken.
func (v *Visitor) seatIn(ctx context.Context, id room.ID) (_ *Seat, err error) {
	member := v.rejoin.Member(id)
	if !v.Guest() {
		if member, err = v.lobby.store.MemberOf(ctx, id, v.Account.ID()); err != nil {
			return nil, err
		}
	}
	r, err := v.lobby.Rooms.Acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	return v.newSeat(r, member), nil
}
