package lobby

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
)

// GuestAdvice tells a guest how to get an account.
const GuestAdvice = "Guests are unranked. For saves and scores, run ssh-keygen and reconnect."

const bannedText = "you are banned from this arcade"

var errGuest = errors.New("guests have no account: run ssh-keygen once, then connect again")

// Preferences are a player's settings. A guest's last for the session.
type Preferences = store.Preferences

// A Visitor is one session in the lobby. It has at most one [Seat] at a time:
// taking another closes the last. Its methods are safe for concurrent use,
// except that one goroutine takes and closes the seats.
type Visitor struct {
	catalog

	lobby   *Lobby
	client  *client.Client
	session int64
	since   time.Time
	ctx     context.Context // the session's, for what must outlast a single call
	end     context.CancelCauseFunc
	wake    chan struct{}
	moves   *rate.Limiter
	chores  *rate.Limiter

	bot    bool
	seat   *Seat
	rejoin secretCode

	mu           sync.Mutex
	account      store.Player // a guest's has no ID
	muted        bool         // for this session, as a guest has nothing else to mute
	announcement Announcement
}

// An Announcement is an admin's message to everyone.
type Announcement struct {
	Text string
	At   time.Time
}

// Enter admits a client, making an account for a new key. The session must run
// under the returned context, which ends with a cause if the visitor is thrown
// out, and must call [Visitor.Leave].
func (l *Lobby) Enter(ctx context.Context, c *client.Client) (context.Context, *Visitor, error) {
	if err := l.checkBans(ctx, c); err != nil {
		return nil, nil, err
	}
	account, err := l.identify(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	v := &Visitor{
		catalog: l.catalog, lobby: l, client: c, session: randomID(), since: l.store.Now(),
		wake: make(chan struct{}, 1), account: account, rejoin: newSecretCode(),
		moves:  sessionLimiter(c.Addr, movesPerSecond, moveBurst),
		chores: sessionLimiter(c.Addr, choresPerSecond, choreBurst),
	}
	v.ctx, v.end = context.WithCancelCause(ctx)
	l.mu.Lock()
	l.visitors[v] = struct{}{}
	l.mu.Unlock()
	l.arrive(Session{
		ID: v.session, Player: account.ID, Name: account.Name, Key: c.Key, Addr: c.Addr, Since: v.since,
	})
	return v.ctx, v, nil
}

// Leave ends the visit. A seat in a shared room is kept, as after a dropped link.
func (v *Visitor) Leave() {
	v.seat.Close()
	l := v.lobby
	l.hall.viewers.Unsubscribe(v.wake)
	l.depart(v.session)
	l.mu.Lock()
	delete(l.visitors, v)
	l.mu.Unlock()
	v.end(nil)
}

func (l *Lobby) checkBans(ctx context.Context, c *client.Client) error {
	if c.Role == client.Admin {
		return nil // so that a range ban cannot lock out the one who could lift it
	}
	sanctions, err := l.store.SanctionsFor(ctx, c.Key)
	if err != nil {
		return err
	}
	for _, s := range sanctions {
		banned, _ := netip.ParsePrefix(s.Subject)
		if s.Kind == store.Ban || s.Kind == store.RangeBan && banned.Contains(c.Addr.WithZone("")) {
			l.observer.Refused("banned")
			return sanctionError(bannedText, s)
		}
	}
	return nil
}

func sanctionError(what string, s store.Sanction) error {
	if !s.Until.IsZero() {
		what += " until " + s.Until.UTC().Format("2006-01-02 15:04 UTC")
	}
	if s.Reason != "" {
		return fmt.Errorf("%s: %s", what, s.Reason)
	}
	return errors.New(what)
}

func (l *Lobby) identify(ctx context.Context, c *client.Client) (store.Player, error) {
	if c.Key == "" {
		return store.Player{Name: guestName()}, nil
	}
	player, err := l.store.PlayerByKey(ctx, c.Key)
	if errors.Is(err, store.ErrNotFound) {
		return l.store.Register(ctx, c.Key, firstNames(c.User))
	}
	if err == nil && l.store.Now().Sub(player.Seen) > 24*time.Hour {
		_ = l.store.Touch(ctx, player.ID) // a full disk is no reason to keep a player out
	}
	return player, err
}

// reload reads the visitor's account again, after another session changed it.
func (v *Visitor) reload(ctx context.Context) error {
	account, err := v.lobby.store.PlayerByKey(ctx, v.client.Key)
	if err != nil {
		return err
	}
	v.mu.Lock()
	v.account = account
	v.mu.Unlock()
	v.lobby.amend(v.session, func(s *Session) { s.Player, s.Name = account.ID, account.Name })
	room.Signal(v.wake)
	return nil
}

func (v *Visitor) player() store.Player {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.account
}

// Wake receives when something that the visitor may be showing has changed: the
// seat's sight, the hall, or an announcement.
func (v *Visitor) Wake() <-chan struct{} { return v.wake }

// Now returns the time by which games are timed.
func (v *Visitor) Now() time.Time { return v.lobby.store.Now() }

// Name returns the visitor's name.
func (v *Visitor) Name() string { return v.player().Name }

// Guest reports whether the visitor has no key.
func (v *Visitor) Guest() bool { return v.client.Key == "" }

// PlayAsBot marks the games that the visitor moves in from now on as a script's.
func (v *Visitor) PlayAsBot() { v.bot = true }

// Announcement returns the latest announcement since the visitor entered, if any.
func (v *Visitor) Announcement() Announcement {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.announcement
}

// Preferences returns the visitor's settings. The map must not be changed.
func (v *Visitor) Preferences() Preferences { return v.player().Preferences }

// EditPreferences changes the visitor's settings. They hold for this session
// even if saving fails. edit may be called several times, on another goroutine.
func (v *Visitor) EditPreferences(ctx context.Context, edit func(*Preferences)) error {
	editCopy := func(p *Preferences) {
		last := map[game.Name]game.Args{}
		maps.Copy(last, p.Last)
		p.Last = last
		edit(p)
	}
	v.mu.Lock()
	editCopy(&v.account.Preferences)
	v.mu.Unlock()
	if v.Guest() {
		return nil
	}
	return v.lobby.store.EditPreferences(ctx, v.player().ID, editCopy)
}

// SSHLine returns the command that opens a screen with words on this arcade, or
// "" in local play.
func (v *Visitor) SSHLine(words string) string { return v.lobby.sshLine(v.client, "-t ", "", words) }

// sshLine returns an ssh command. flags ends in a space and user in @, or they
// are empty.
func (l *Lobby) sshLine(c *client.Client, flags, user, words string) string {
	if !c.Server.IsValid() {
		return ""
	}
	address := cmp.Or(l.address, c.Server.String())
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host = address
	} else if port != "22" {
		flags += "-p " + port + " "
	}
	return strings.TrimSpace("ssh " + flags + user + host + " " + words)
}
