package lobby

import (
	"context"
	"errors"
	"slices"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
)

// ErrGuestOrganiser refuses a guest who would set a tournament up.
var ErrGuestOrganiser = text.Errorf("setting up a tournament takes an account: connect with a key, or get one with pass")

// MaxTournaments is the most that a list has of the visitor's own, and of others'.
const MaxTournaments = 50

// NewTournament sets a tournament up, with the visitor as its organiser.
func (v *Visitor) NewTournament(ctx context.Context, plan tournament.Plan) (room.Code, error) {
	if v.Guest() {
		return "", ErrGuestOrganiser
	}
	if rules, err := v.Catalog.Rules(plan.Setup); err == nil && game.Solitary(rules.Variant) {
		return "", play.ForOneOnly(rules.Variant)
	}
	if err := v.Pace.Costly(ctx); err != nil {
		return "", err
	}
	if plan.Group != "" {
		o, err := v.Groups.Organise(ctx, string(plan.Group))
		if err != nil {
			return "", err
		}
		return o.NewTournament(ctx, plan)
	}
	if muted, _ := errors.AsType[account.SanctionError](v.Account.MayChat(ctx)); muted.Cause == account.AddressMuted {
		plan.Listed = false // the listing itself knows only of accounts that are muted
	}
	return v.lobby.Referee.Create(ctx, plan, v.Account.ID(), v.client.Addr)
}

// Tournaments lists the visitor's own, and then those that anyone may join, or for an admin all.
func (v *Visitor) Tournaments(ctx context.Context) ([]store.Tournament, error) {
	if err := v.Pace.Move(ctx); err != nil {
		return nil, err
	}
	own, err := v.lobby.store.OwnTournaments(ctx, v.Account.ID(), MaxTournaments)
	if err != nil || v.Account.Roster() != "" { // a pupil can enter no others
		return own, err
	}
	if !v.Account.IsAdmin() {
		open, err := v.lobby.store.ListedTournaments(ctx, v.Account.ID(), MaxTournaments)
		return append(own, open...), err
	}
	all, err := v.lobby.store.AllTournaments(ctx, MaxTournaments)
	others := slices.DeleteFunc(all, func(t store.Tournament) bool {
		return slices.ContainsFunc(own, func(o store.Tournament) bool { return o.ID == t.ID })
	})
	return append(own, others...), err
}

// withTournament lends use the tournament of a code.
func (v *Visitor) withTournament(ctx context.Context, code string, use func(*referee.Tournament) error) error {
	if err := v.Pace.Costly(ctx); err != nil {
		return err
	}
	var id tournament.ID
	err := v.lobby.wrongCodes.Try(v.client.Addr, tournament.ErrUnknown, func() (err error) {
		id, err = v.lobby.store.TournamentByCode(ctx, codes.ParseRoom(code))
		return err
	})
	if errors.Is(err, codes.ErrTooManyCodes) {
		id = v.knownTournament(ctx, codes.ParseRoom(code))
		if id != 0 {
			err = nil
		}
	}
	if err != nil {
		return err
	}
	var t *referee.Tournament
	err = v.History.InTurn(ctx, func() (err error) { // it may have ten thousand results to read
		t, err = v.AcquireTournament(ctx, id)
		return err
	})
	if err != nil {
		return err
	}
	defer t.Release()
	return use(t)
}

// knownTournament finds a code among those that the visitor may be told, or returns
// zero. So one prankster's wrong codes do not keep a class out of its tournament.
func (v *Visitor) knownTournament(ctx context.Context, code room.Code) tournament.ID {
	id, _ := v.lobby.store.KnownTournament(ctx, v.Account.ID(), code) // after an error the code is just not known
	return id
}

// Results returns a tournament as it stands, to anyone who has its code.
func (v *Visitor) Results(ctx context.Context, code string) (state *referee.State, err error) {
	err = v.withTournament(ctx, code, func(t *referee.Tournament) error {
		state = t.State()
		return nil
	})
	return state, err
}

// Organise lends do the visitor's powers over the tournament of a code, which they
// must be the organiser of, or an admin.
func (v *Visitor) Organise(ctx context.Context, code string, do func(play.Organiser) error) error {
	return v.withTournament(ctx, code, func(t *referee.Tournament) error {
		organiser, err := v.Organiser(t)
		if err != nil {
			return err
		}
		return do(organiser)
	})
}
