package lobby

import (
	"context"
	"slices"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/pkg/engine"
)

// maxGuestSeats is how many of a guest's rooms pass to an account.
const maxGuestSeats = 50

// NewPass is [account.User.NewPass]. A guest's games go with them into the new
// account. With [ErrGamesLost] the pass is valid, and must be shown.
func (v *Visitor) NewPass(ctx context.Context, name string) (account.IssuedPass, error) {
	pass, err := v.Account.NewPass(ctx, name)
	if err != nil {
		return pass, err
	}
	return pass, v.keepGuestGames(ctx)
}

// UsePass is [account.User.UsePass]. A guest's games go with them into the account.
// With [ErrGamesLost] they are signed in.
func (v *Visitor) UsePass(ctx context.Context, pass string) error {
	if err := v.Account.UsePass(ctx, pass); err != nil {
		return err
	}
	return v.keepGuestGames(ctx)
}

func (v *Visitor) keepGuestGames(ctx context.Context) error {
	if v.keepGuestEntry(ctx) != nil {
		return ErrGamesLost
	}
	seats := v.guestSeats
	v.guestSeats = nil
	_ = v.Learning.Adopt(ctx) // the store has logged why, and games matter more
	if len(seats) == 0 {
		return nil
	}
	if v.History.Adopt(ctx, seats) != nil {
		return ErrGamesLost
	}
	_ = v.Account.ShowName(ctx) // at worst chat goes on under the guest's name
	return nil
}

// noteGuestSeat remembers a seat, in case the guest gets an account.
func (v *Visitor) noteGuestSeat(s *Seat) {
	if seat := (store.Seat{Room: s.room.ID, Member: s.member}); v.Guest() && !s.Watching() && !s.entry.isEmpty() && !slices.Contains(v.guestSeats, seat) {
		v.guestSeats = slices.Insert(v.guestSeats[:min(len(v.guestSeats), maxGuestSeats-1)], 0, seat)
	}
}

// OffersPass reports whether a sight is the end of a guest's first win, which is
// the one time that a pass is offered unasked.
func (v *Visitor) OffersPass(s *Sight) bool {
	if !v.Guest() || s.Phase != room.Over {
		return false
	}
	if v.firstWin == "" && slices.ContainsFunc(s.Players, func(p room.Player) bool { return p.ID == s.You && p.Status == engine.Won }) {
		v.firstWin = s.Game
	}
	return v.firstWin == s.Game
}
