package play

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
	"example.com/arcade/pkg/engine"
)

// maxGuestSeats is how many of a guest's rooms pass to an account.
const maxGuestSeats = 50

// ErrGamesLost comes with a pass that is valid all the same.
var ErrGamesLost = text.Errorf("you are signed in, but not all of your games as a guest could be kept")

// guestState is what a session keeps for a guest, who has no account to keep it in.
type guestState struct {
	rejoin codes.Secret
	seats  []store.Seat // the latest first
	// entry is the latest tournament, and entryKey what the guest is known by there.
	entry    tournament.ID
	entryKey room.MemberID
	// away has the names of seats that the guest might have meant, when they got a new one.
	away     []string
	firstWin score.GameID
	beaten   map[game.Name][]game.Strength // the computer's levels
}

// rejoinCode returns "" for anyone who needs none.
func (p *Participant) rejoinCode() string {
	if !p.Guest() {
		return ""
	}
	return p.guest.rejoin.String()
}

// SeatsAway names the seats from this guest's address and login name whose players
// were away when the guest, giving no name, got a new one.
func (p *Participant) SeatsAway() []string { return p.guest.away }

// WayBack returns the ssh line that gives a guest their present seat back, in a
// solo game too. It is "" for anyone else, and after the game's end.
func (p *Participant) WayBack() string {
	var code room.Code
	switch playing := p.playing.(type) {
	case *Seat:
		if !playing.watching() && playing.room.Table().Summary().Unfinished {
			code = playing.Spec().Code
		}
	case *matchPlay:
		if !playing.own.room.Table().Over() {
			code = playing.own.Spec().Code
		}
	case *Entry:
		if playing.number != 0 && playing.state.Stage != tournament.Ended {
			code = playing.state.Code
		}
	}
	if code == "" || !p.Guest() {
		return ""
	}
	return p.SSHLine(fmt.Sprintf("join %s --rejoin %s", code, p.guest.rejoin))
}

// NewPass is [account.User.NewPass]. A guest's games go with them into the new
// account. With [ErrGamesLost] the pass is valid, and must be shown.
func (p *Participant) NewPass(ctx context.Context, name string) (account.IssuedPass, error) {
	pass, err := p.Account.NewPass(ctx, name)
	if err != nil {
		return pass, err
	}
	return pass, p.keepGuestGames(ctx)
}

// UsePass is [account.User.UsePass]. A guest's games go with them into the account.
// With [ErrGamesLost] they are signed in.
func (p *Participant) UsePass(ctx context.Context, pass string) error {
	if err := p.Account.UsePass(ctx, pass); err != nil {
		return err
	}
	return p.keepGuestGames(ctx)
}

func (p *Participant) keepGuestGames(ctx context.Context) error {
	if p.Account.Roster() != "" { // strangers may have seen those games, and would see the name
		return nil
	}
	if p.keepGuestEntry(ctx) != nil {
		return ErrGamesLost
	}
	seats := p.guest.seats
	p.guest.seats = nil
	_ = p.Learning.Adopt(ctx) // the store has logged why, and games matter more
	if len(seats) == 0 {
		return nil
	}
	if p.History.Adopt(ctx, seats) != nil {
		return ErrGamesLost
	}
	_ = p.Account.ShowName(ctx) // at worst chat goes on under the guest's name
	return nil
}

// noteGuestSeat remembers a seat, in case the guest gets an account.
func (p *Participant) noteGuestSeat(s *Seat) {
	seat := store.Seat{Room: s.room.ID, Member: s.member}
	if p.Guest() && !s.watching() && !slices.Contains(p.guest.seats, seat) {
		p.guest.seats = slices.Insert(p.guest.seats[:min(len(p.guest.seats), maxGuestSeats-1)], 0, seat)
	}
}

func (p *Participant) offersPass(s *Sight) bool {
	if !p.Guest() || s.Phase != room.Over {
		return false
	}
	if p.guest.firstWin == "" && slices.ContainsFunc(s.Players, func(p room.Player) bool { return p.ID == s.You && p.Status == engine.Won }) {
		p.guest.firstWin = s.Game
	}
	return p.guest.firstWin == s.Game
}

// keepGuestEntry gives the new account the entry that the participant had as a guest.
func (p *Participant) keepGuestEntry(ctx context.Context) error {
	if p.guest.entry == 0 {
		return nil
	}
	t, err := p.arcade.Referee.Acquire(ctx, p.guest.entry)
	if errors.Is(err, tournament.ErrUnknown) {
		return nil
	} else if err != nil {
		return err
	}
	defer t.Release()
	return t.Adopt(ctx, p.guest.entryKey, p.Account.ID())
}
