package play

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/group"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/live"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// An Arcade is the part of a node that plays need.
type Arcade struct {
	Rooms      *live.Rooms
	Referee    *referee.Referee
	Groups     *group.Groups
	Matchmaker *referee.Matchmaker
	WrongCodes *codes.WrongCodes
	Paces      *client.Paces
	// Replays has a pool apart from the solvers, since a fold cannot yield to a hint.
	// Passes are hashed there too, and the computer plays there.
	Replays *pool.Pool
	// Address is the HOST or HOST:PORT in the ssh lines that players pass on.
	Address string
	Budget  live.Budget
}

// A Participant is one session that plays or watches. It has at most one [Play] at
// a time: starting another closes the last. Its methods are safe for concurrent
// use, except that one goroutine at a time starts and closes the plays.
type Participant struct {
	Catalog  *room.Catalog
	Account  *account.User
	History  history.Reader
	Learning *learn.Learner
	Groups   group.Access
	Pace     client.Pace
	// ReadSetup reads what a host wants to change, in the words that open a room.
	ReadSetup func(line string, from room.Setup) (room.Setup, error)
	// OnScreen is set for a screen, which stops at a lesson's solved board. In
	// lines there is always a move to make until the end.
	OnScreen bool

	arcade   *Arcade
	accounts *account.Accounts
	store    *store.Store
	presence *presence.Directory
	client   *client.Client
	ctx      context.Context // the session's, for what must outlast a single call
	wake     chan struct{}

	bot     bool
	playing Play
	guest   guestState
	// organised is the group of the last tournament that was reached as its organiser.
	organised atomic.Pointer[room.Code]
}

// Admit signs a client in. The session must run under the returned context, which
// ends with a cause if the participant is thrown out, and must call
// [Participant.SignOut].
func (a *Arcade) Admit(ctx context.Context, accounts *account.Accounts, c *client.Client) (_ context.Context, _ *Participant, err error) {
	p := &Participant{
		Catalog: a.Rooms.Catalog, Pace: a.Paces.For(c.Addr),
		arcade: a, accounts: accounts, store: a.Rooms.Store, presence: a.Rooms.Presence, client: c,
		wake: make(chan struct{}, 1), guest: guestState{rejoin: codes.NewSecret()},
	}
	ctx = pool.WithAddress(ctx, client.Network(c.Addr))
	if p.ctx, p.Account, err = accounts.SignIn(ctx, c, p.Pace, p.wake); err != nil {
		return nil, nil, err
	}
	p.History = history.Reader{Store: p.store, Catalog: p.Catalog, Pace: p.Pace, Replays: a.Replays, Player: p.Account.ID, Group: p.Account.Roster}
	p.Learning = &learn.Learner{Store: p.store, Catalog: p.Catalog, Pace: p.Pace, Player: p.Account.ID, Class: score.Solo}
	p.Groups = a.Groups.For(p.Account, c.Addr, p.Pace, p.wake)
	return p.ctx, p, nil
}

// SignOut ends the visit. A seat in a shared room is kept, as after a dropped link.
func (p *Participant) SignOut() {
	p.Close()
	p.presence.Viewers.Unsubscribe(p.wake)
	p.Account.SignOut()
}

// Playing returns the present play, or nil. An action may replace it.
func (p *Participant) Playing() Play { return p.playing }

// begin makes a play the present one.
func (p *Participant) begin(next Play) {
	p.Close()
	p.playing = next
	p.presence.Viewers.Unsubscribe(p.wake)
	p.Account.SetPlace(next.place())
}

// Close ends the present play, if there is one. A seat is kept, as after a dropped link.
func (p *Participant) Close() {
	if last := p.playing; last != nil {
		p.playing = nil
		p.Account.SetPlace(presence.Place{})
		last.release()
	}
}

// Leave is [Participant.Close] on purpose: it frees a seat in a shared room, unless
// the player's board in a race or duel is unfinished.
func (p *Participant) Leave(ctx context.Context) {
	if s := p.Seat(); s != nil && s.sharesRoom() {
		_, _ = s.do(ctx, "leave", s.actor().Leave()) // at worst the seat is kept
	}
	p.Close()
}

// Seat returns the seat of the board on show, or nil if that is in no room.
func (p *Participant) Seat() *Seat {
	if p.playing == nil {
		return nil
	}
	s, _ := p.playing.seat()
	return s
}

// Refresh takes in what other nodes have done to the board, without waiting to be told.
func (p *Participant) Refresh(ctx context.Context) error {
	if s := p.Seat(); s != nil {
		return s.room.Sync(ctx)
	}
	return nil
}

// Wake receives when something that the participant may be showing has changed:
// the play's sight, the listing, or the account.
func (p *Participant) Wake() <-chan struct{} { return p.wake }

// FollowListing has changes to who is here signal [Participant.Wake], until the
// next play begins.
func (p *Participant) FollowListing() {
	if p.playing == nil {
		p.presence.Viewers.Subscribe(p.wake)
	}
}

// Now returns the time by which games are timed.
func (p *Participant) Now() time.Time { return p.store.Now() }

// Name returns the participant's name.
func (p *Participant) Name() string { return p.Account.Name() }

// Guest reports whether the participant has no account.
func (p *Participant) Guest() bool { return p.Account.Guest() }

// PlayAsBot marks the games that the participant moves in from now on as a script's.
func (p *Participant) PlayAsBot() { p.bot, p.Learning.Class = true, score.Bot }

// SSHLine returns the command that opens a screen with words on this arcade, or
// "" in local play.
func (p *Participant) SSHLine(words string) string {
	return client.Line{Terminal: true, Words: words}.Format(p.arcade.Address, p.client)
}

// LineFor returns the ssh line for a verb and a code, or in local play just those.
func (p *Participant) LineFor(verb string, code room.Code) string {
	words := verb + " " + string(code)
	return cmp.Or(p.SSHLine(words), words)
}

// JoinLine returns the ssh line that has a code as its user, or in local play the command.
func (p *Participant) JoinLine(code room.Code) string {
	return cmp.Or(client.Line{User: string(code)}.Format(p.arcade.Address, p.client), "join "+string(code))
}
