package play

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

var errNoInvitation = text.Errorf("nobody has invited you")

// The answers to an invitation, which every play has.
var (
	accept = &Action{
		Usage: "accept", Help: text.New("follows the latest invitation"),
		do: func(ctx context.Context, p *Participant, _ string) (Answer, error) {
			invitation, offered := p.Account.Invitation()
			if !offered {
				return Answer{}, errNoInvitation
			}
			_, err := p.Accept(ctx, invitation)
			return Done(), err
		},
	}
	decline = &Action{
		Usage: "decline", Help: text.New("turns it down, and tells its sender"),
		do: func(ctx context.Context, p *Participant, _ string) (Answer, error) {
			invitation, offered := p.Account.Invitation()
			if !offered {
				return Answer{}, errNoInvitation
			}
			return Done(), p.Account.Decline(ctx, invitation)
		},
	}
)

// RaceVariant returns the settings of a race that nobody has set up: the level that
// the participant last played, as it is raced.
func (p *Participant) RaceVariant(g game.Game) game.Variant {
	last := p.Account.Preferences().Last[g.About().Name]
	levels := g.Levels()
	level := levels[max(slices.IndexFunc(levels, func(v game.Variant) bool { return v.Args() == last }), 0)]
	if fair, err := game.ParseRace(g, strings.Fields(string(level.Args()))); err == nil {
		return fair
	}
	return level
}

// Race opens an unlisted race in which the participant is ready, and invites
// someone who is here. It starts as soon as they accept.
func (p *Participant) Race(ctx context.Context, g game.Game, name string) (Play, error) {
	setup := room.SetupOf(room.Race, g, p.RaceVariant(g))
	setup.Terms = room.Race.Traits().Terms
	seat, err := p.Host(ctx, setup, false)
	if err != nil {
		return nil, err
	}
	if err = seat.Ready(ctx, true); err == nil {
		err = p.Account.Invite(ctx, name)
	}
	if err != nil {
		p.Leave(ctx)
		return nil, err
	}
	return seat, nil
}

// Accept takes a seat in an invitation's room. Where a race waits for nobody else,
// that also starts it.
func (p *Participant) Accept(ctx context.Context, invitation account.Invitation) (Play, error) {
	id, err := p.store.RoomByCode(ctx, invitation.Code)
	if errors.Is(err, store.ErrNotFound) {
		p.Account.DropInvitation(invitation)
		return nil, text.Errorf("the room of that invitation has closed")
	} else if err != nil {
		return nil, err
	}
	seat, err := p.JoinRoom(ctx, id, Claim{})
	if err != nil {
		return nil, err
	}
	p.Account.DropInvitation(invitation)

	sight, _ := seat.Sight() // without a sight there is nothing that it may do
	unready := func(other room.Player) bool { return other.Seated && !other.Ready && other.ID != sight.You }
	if sight.May.Has(room.Ready) && sight.Playing > 1 && !slices.ContainsFunc(sight.Players, unready) {
		_ = seat.Ready(ctx, true) // at worst the player has to say so
	}
	return seat, nil
}
