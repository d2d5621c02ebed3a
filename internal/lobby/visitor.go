package lobby

import (
	"context"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/tournament"
)

// A Visitor is one session in the lobby. It has at most one [Seat] at a time:
// taking another closes the last. Its methods are safe for concurrent use,
// except that one goroutine takes and closes the seats.
type Visitor struct {
	Catalog *room.Catalog
	Account *account.User
	History history.Reader
	// Learning is for lessons and puzzles.
	Learning *learn.Learner
	Pace     client.Pace

	lobby  *Lobby
	client *client.Client
	ctx    context.Context // the session's, for what must outlast a single call
	wake   chan struct{}

	bot  bool
	seat *Seat

	// These are a guest's.
	rejoin     codes.Secret
	guestSeats []store.Seat  // the latest first
	guestEntry tournament.ID // the latest
	firstWin   score.GameID
}

// Enter admits a client. The session must run under the returned context, which
// ends with a cause if the visitor is thrown out, and must call [Visitor.Leave].
func (l *Lobby) Enter(ctx context.Context, c *client.Client) (_ context.Context, _ *Visitor, err error) {
	v := &Visitor{
		Catalog: l.Catalog, Pace: client.NewPace(c.Addr),
		lobby: l, client: c, wake: make(chan struct{}, 1), rejoin: codes.NewSecret(),
	}
	ctx = pool.WithAddress(ctx, client.Network(c.Addr))
	if v.ctx, v.Account, err = l.Accounts.SignIn(ctx, c, v.Pace, v.wake); err != nil {
		return nil, nil, err
	}
	v.History = history.Reader{Store: l.store, Catalog: l.Catalog, Pace: v.Pace, Replays: l.replays, Player: v.Account.ID}
	v.Learning = &learn.Learner{Store: l.store, Catalog: l.Catalog, Pace: v.Pace, Player: v.Account.ID, Class: score.Solo}
	return v.ctx, v, nil
}

// Leave ends the visit. A seat in a shared room is kept, as after a dropped link.
func (v *Visitor) Leave() {
	v.seat.Close()
	v.lobby.presence.Viewers.Unsubscribe(v.wake)
	v.Account.SignOut()
}

// Wake receives when something that the visitor may be showing has changed: the
// seat's sight, the listing, or the account.
func (v *Visitor) Wake() <-chan struct{} { return v.wake }

// Now returns the time by which games are timed.
func (v *Visitor) Now() time.Time { return v.lobby.store.Now() }

// Name returns the visitor's name.
func (v *Visitor) Name() string { return v.Account.Name() }

// Guest reports whether the visitor has no account.
func (v *Visitor) Guest() bool { return v.Account.Guest() }

// PlayAsBot marks the games that the visitor moves in from now on as a script's.
func (v *Visitor) PlayAsBot() { v.bot, v.Learning.Class = true, score.Bot }

// SSHLine returns the command that opens a screen with words on this arcade, or
// "" in local play.
func (v *Visitor) SSHLine(words string) string {
	return client.Line{Terminal: true, Words: words}.Format(v.lobby.address, v.client)
}

// Listing returns who is here. From then until the visitor takes a seat, changes
// to it signal [Visitor.Wake].
func (v *Visitor) Listing() *presence.Listing {
	if v.seat == nil {
		v.lobby.presence.Viewers.Subscribe(v.wake)
	}
	return v.lobby.presence.Listing()
}

// FreshListing returns who is here now, after asking the other nodes.
func (v *Visitor) FreshListing(ctx context.Context) (*presence.Listing, error) {
	err := v.lobby.cluster.ReadSessions(ctx)
	return v.lobby.presence.FreshListing(), err
}

func (v *Visitor) setPlace(place presence.Place) {
	v.lobby.presence.Update(v.Account.Session(), func(s *presence.Session) { s.Place = place })
}
