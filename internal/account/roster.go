package account

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// The refusals about accounts that a group's roster made.
var (
	ErrOnRoster  = text.Errorf("a name from a group's list cannot do that: ask the group's organiser")
	ErrNameInUse = text.Errorf("somebody is here under that name: if it is yours, ask the organiser to free it")

	errUseGroupCommands = text.Errorf("that name is on a group's list: use group rename or group passes")
)

// Roster returns the group that made the user's account, or "" if none did.
func (u *User) Roster() room.Code { return u.current().Roster }

// MustBePublic refuses a guest, and an account that a roster made.
func (u *User) MustBePublic() error {
	switch {
	case u.Guest():
		return ErrGuest
	case u.Roster() != "":
		return ErrOnRoster
	}
	return nil
}

// Pick turns the session into one of an account that a roster made, whatever it was
// before. It refuses while another session of that account answers.
func (u *User) Pick(ctx context.Context, player store.Player) error {
	a, key := u.accounts, store.RosterKey(player.ID)
	if u.ID() == player.ID {
		return nil
	}
	if err := cmp.Or(u.pace.Costly(ctx), a.checkBans(ctx, u.client, key), a.Cluster.ReadSessions(ctx)); err != nil {
		return err
	}
	holders := a.Presence.Where(func(s presence.Session) bool { return s.Player == player.ID })
	answering, err := a.Answering(ctx, holders)
	if err != nil {
		return err
	}
	if len(answering) > 0 {
		return ErrNameInUse
	}
	// If two sessions pick the name at once, only one of their claims succeeds.
	if u.claimKey(ctx, string(key), len(holders) > 0) != nil {
		return ErrNameInUse
	}
	for _, silent := range holders {
		_ = a.broadcast(ctx, notice{Kind: kickNotice, Session: silent.ID, Why: SanctionError{Cause: NameFreed}}) // at worst it times out
	}
	u.releasePick()
	u.become(player, key)
	return nil
}

// releasePick gives up the claim on a name that the user has picked, if any.
func (u *User) releasePick() {
	if key := store.RosterKey(u.ID()); u.credential() == key {
		u.releaseKey(string(key))
	}
}

// FreeName ends the sessions of an account that a roster made.
func (a *Accounts) FreeName(ctx context.Context, player store.PlayerID) error {
	return a.broadcast(ctx, notice{Kind: kickNotice, Player: player, Why: SanctionError{Cause: NameFreed}})
}

// RenameOnRoster changes the name of an account that a group's roster made.
func (a *Accounts) RenameOnRoster(ctx context.Context, group room.Code, player store.PlayerID, name store.Name) error {
	if err := a.Store.RenameOnRoster(ctx, group, player, name); err != nil {
		return err
	}
	return a.reload(ctx, player, player)
}

// DeleteRoster deletes accounts that a roster made, and ends their sessions.
func (a *Accounts) DeleteRoster(ctx context.Context, players []store.PlayerID) error {
	const atOnce = 16 // so that they share commits
	var deleting errgroup.Group
	deleting.SetLimit(atOnce)
	for _, player := range players {
		deleting.Go(func() error { return a.deletePlayer(ctx, player, 0) })
	}
	return deleting.Wait()
}

// drawCard draws a pass for a member, and returns it with what is stored of it.
func (u *User) drawCard(ctx context.Context, m store.Member) (IssuedPass, store.Pass, error) {
	words, pass, err := u.accounts.newPass(ctx)
	card := u.issued(words)
	card.Name = m.Name
	return card, pass, err
}

// IssueCards gives each of some accounts that a roster made a further pass. The caller
// has checked that the user organises them.
func (u *User) IssueCards(ctx context.Context, members []store.Member) ([]IssuedPass, error) {
	const atOnce = 25 // moves wait behind each write
	var cards []IssuedPass
	for some := range slices.Chunk(members, atOnce) {
		passes := map[store.PlayerID]store.Pass{}
		for _, m := range some {
			card, pass, err := u.drawCard(ctx, m)
			if err != nil {
				return nil, err
			}
			cards, passes[m.Player] = append(cards, card), pass
		}
		if err := u.accounts.Store.AddCards(ctx, passes); err != nil {
			return nil, err
		}
	}
	return cards, nil
}

// ReplaceCard is [User.IssueCards] for one account, whose other passes become void.
func (u *User) ReplaceCard(ctx context.Context, m store.Member) (IssuedPass, error) {
	card, pass, err := u.drawCard(ctx, m)
	if err != nil {
		return IssuedPass{}, err
	}
	replaced, err := u.accounts.Store.ReplacePass(ctx, m.Player, pass)
	u.accounts.endSessionsOf(ctx, replaced)
	return card, err
}
