// Package group is the same people every week: a class for a term, or an office for a
// season. A group has organisers and members. A member is either a public account
// that has joined, or an account that the group's roster made from a name. That kind
// has no key, and is seen only within the group.
package group

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// OpenTime is how long a group stays open unless it is closed sooner.
const OpenTime = 2 * time.Hour

// MaxTitle is the most characters in a title.
const MaxTitle = 60

// NamesPerDay is how many groups and members one address may make in a day through one
// node. Loopback is exempt.
const NamesPerDay = 5000

// The refusals.
var (
	ErrClosed       = text.Errorf("the group is closed: ask its organiser to open it, or use the pass on your card")
	ErrNotOrganiser = text.Errorf("only the group's organisers can do that")
	errTitle        = text.Errorf("a group needs a title of 1 to %d characters, such as Class 7b", MaxTitle)
)

// Groups is one node's part of the groups. It is safe for concurrent use.
type Groups struct {
	accounts *account.Accounts
	referee  *referee.Referee
	store    *store.Store
	names    *client.Allowance

	mu    sync.Mutex
	feeds map[room.Code]*feed
	// watched has the member whom each organiser's session watches.
	watched map[chan<- struct{}]store.PlayerID
}

// New returns a node's groups.
func New(a *account.Accounts, r *referee.Referee) *Groups {
	g := &Groups{accounts: a, referee: r, store: a.Store, names: client.NewDailyAllowance(NamesPerDay)}
	g.feeds, g.watched = map[room.Code]*feed{}, map[chan<- struct{}]store.PlayerID{}
	a.Cluster.Follow(topic, g.expireFeeds)
	a.Presence.Observe(g.noteSession)
	return g
}

// An Access is what one session can do with groups.
type Access struct {
	*Groups

	user *account.User
	addr netip.Addr
	pace client.Pace
	wake chan<- struct{}
}

// For returns a session's access.
func (g *Groups) For(user *account.User, addr netip.Addr, pace client.Pace, wake chan<- struct{}) Access {
	return Access{g, user, addr, pace, wake}
}

// New makes a group, with the user as its organiser.
func (a Access) New(ctx context.Context, title string) (Organiser, error) {
	title, err := cleanTitle(title)
	if err != nil {
		return Organiser{}, err
	}
	if err := cmp.Or(a.user.MustBePublic(), a.pace.Costly(ctx)); err != nil {
		return Organiser{}, err
	}
	if err := a.spend(1); err != nil {
		return Organiser{}, err
	}
	for {
		code := codes.NewRoom()
		err := a.store.CreateGroup(ctx, code, title, a.user.ID())
		if !errors.Is(err, store.ErrTaken) {
			return Organiser{access: a, Group: store.Group{Code: code, Title: title, Season: 1}}, err
		}
	}
}

func (a Access) spend(names int) error {
	if !a.names.Take(a.addr, names) {
		return text.Errorf("one address can add %d names a day: add the rest tomorrow", NamesPerDay)
	}
	return nil
}

func cleanTitle(typed string) (string, error) {
	title := text.Clean(typed)
	if title == "" || utf8.RuneCountInString(title) > MaxTitle {
		return "", errTitle
	}
	return title, nil
}

// List returns the groups that the user is in.
func (a Access) List(ctx context.Context) ([]store.Membership, error) {
	if a.user.Guest() {
		return nil, nil
	}
	return a.store.Memberships(ctx, a.user.ID())
}

// Assigns reports whether one of an account's groups has assigned it a lesson.
func Assigns(groups []store.Membership, name game.Name, lesson game.LessonID) bool {
	hasLesson := func(a store.Assignment) bool { return a.Game == name && slices.Contains(a.Lessons, lesson) }
	return slices.ContainsFunc(groups, func(m store.Membership) bool { return m.Plays && slices.ContainsFunc(m.Assignments, hasLesson) })
}

// Peek looks a code up, and reports whether it is a group's. Any other code counts
// as no wrong guess yet, so the caller must go on to look it up as a room's.
func (a Access) Peek(ctx context.Context, code string) (_ store.Membership, found bool, err error) {
	m, err := a.store.Membership(ctx, codes.ParseRoom(code), a.user.ID())
	if errors.Is(err, store.ErrNotFound) {
		return m, false, nil
	}
	if err == nil && !m.Belongs() && a.accounts.WrongCodes.Exhausted(a.addr) && !a.isInUseHere(m.Code) {
		return store.Membership{}, false, nil
	}
	return m, err == nil, err
}

// isInUseHere reports whether a group has a session at the user's address. So one
// prankster's wrong codes do not keep a class out.
func (a Access) isInUseHere(code room.Code) bool {
	network := client.Network(a.addr)
	return len(a.accounts.Presence.Where(func(s presence.Session) bool {
		return (s.Roster == code || s.Follows == code) && client.Network(s.Addr) == network
	})) > 0
}

// Find returns the group of a code, and the user's role in it.
func (a Access) Find(ctx context.Context, code string) (store.Membership, error) {
	if err := a.pace.Move(ctx); err != nil {
		return store.Membership{}, err
	}
	m, found, err := a.Peek(ctx, code)
	if found || err != nil {
		return m, err
	}
	return m, a.accounts.WrongCodes.Try(a.addr, store.ErrNoGroup, func() error { return store.ErrNotFound })
}

// Within is [Access.Find] for those who may see inside: members, organisers and admins.
func (a Access) Within(ctx context.Context, code string) (store.Membership, error) {
	m, err := a.Find(ctx, code)
	if err == nil && !m.Belongs() && !a.user.IsAdmin() {
		return store.Membership{}, store.ErrGroupOnly
	}
	return m, err
}

// Narrow returns the group that a list is to be narrowed to: that of a code, or
// without one the group whose roster the user is on. It is "" for a public list.
func (a Access) Narrow(ctx context.Context, code string) (room.Code, error) {
	if code == "" {
		return a.user.Roster(), nil
	}
	m, err := a.Within(ctx, code)
	return m.Code, err
}

// Join makes the user's account a member of a group that is open, or that they organise.
func (a Access) Join(ctx context.Context, code string) (store.Group, error) {
	m, err := a.Find(ctx, code)
	switch {
	case err != nil || m.Plays:
		return m.Group, err
	case !m.Organises && !m.IsOpen(a.store.Now()):
		return store.Group{}, ErrClosed
	}
	if err := cmp.Or(a.user.MustBePublic(), a.pace.Costly(ctx)); err != nil {
		return store.Group{}, err
	}
	return m.Group, a.changed(m.Code, a.store.JoinGroup(ctx, m.Code, a.user.ID()))
}

// Quit takes the user's account out of a group, as a member and as an organiser.
func (a Access) Quit(ctx context.Context, code string) error {
	m, err := a.Find(ctx, code)
	if err != nil {
		return err
	}
	if !m.Belongs() {
		return text.Errorf("you are not in that group")
	}
	if err := cmp.Or(a.user.MustBePublic(), a.pace.Costly(ctx)); err != nil {
		return err
	}
	return a.changed(m.Code, a.store.RevokeRole(ctx, m.Code, a.user.ID(), m.Role))
}

// Pick makes this session that of a name on the roster of a group that is open. Since a
// shell drops the quotes around a name, it takes the longest that the words begin
// with, and returns the rest.
func (a Access) Pick(ctx context.Context, code string, words ...string) (rest []string, err error) {
	const longestName = 10 // words
	m, err := a.Find(ctx, code)
	if err != nil {
		return nil, err
	}
	if !m.IsOpen(a.store.Now()) {
		return nil, ErrClosed
	}
	for length := min(len(words), longestName); length > 0; length-- {
		player, err := a.store.PlayerOnRoster(ctx, m.Code, store.RosterName(strings.Join(words[:length], " ")))
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		if err != nil {
			return nil, err
		}
		return words[length:], a.user.Pick(ctx, player)
	}
	return nil, text.Errorf("%.40q is not on the group's list: leave out --name and the command to see the names", strings.Join(words, " "))
}
