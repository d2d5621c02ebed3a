package lobby

import (
	"context"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/presence"
)

// A Visitor is one session in the lobby: who they are, and what they can start.
type Visitor struct {
	*play.Participant

	lobby  *Lobby
	client *client.Client
}

// Enter admits a client, as [play.Arcade.Admit] says.
func (l *Lobby) Enter(ctx context.Context, c *client.Client) (context.Context, *Visitor, error) {
	ctx, participant, err := l.plays.Admit(ctx, l.Accounts, c)
	if err != nil {
		return nil, nil, err
	}
	return ctx, &Visitor{Participant: participant, lobby: l, client: c}, nil
}

// Listing returns who is here. From then until the visitor starts a play, changes
// to it signal [play.Participant.Wake].
func (v *Visitor) Listing() *presence.Listing {
	v.FollowListing()
	return v.lobby.presence.Listing(v.Account.Roster())
}

// FreshListing returns who is here now, after asking the other nodes.
func (v *Visitor) FreshListing(ctx context.Context) (*presence.Listing, error) {
	const personCost = 400 // for sorting and printing
	err := v.lobby.cluster.ReadSessions(ctx)
	listing := v.lobby.presence.FreshListing(v.Account.Roster())
	client.Charge(ctx, personCost*listing.Count())
	return listing, err
}
