package group

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/group/roster"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

// An Addition is what a list of names does to a roster.
type Addition struct {
	roster.List

	// New has those of the names that the roster did not have.
	New []string
}

// Preview returns what [Organiser.Add] would do.
func (o Organiser) Preview(ctx context.Context, list roster.List) (Addition, error) {
	fresh, err := o.access.store.NewToRoster(ctx, o.Group.Code, rosterNames(list.Names))
	return newAddition(list, fresh), err
}

// Add makes an account for each name of a list that the roster does not have.
func (o Organiser) Add(ctx context.Context, list roster.List) (Addition, error) {
	a := o.access
	preview, err := o.Preview(ctx, list)
	if err != nil {
		return Addition{}, err
	}
	if err := a.spend(len(preview.New)); err != nil {
		return Addition{}, err
	}
	added, err := a.store.AddToRoster(ctx, o.Group.Code, rosterNames(preview.New))
	return newAddition(list, added), o.changed(err)
}

func rosterNames(names []string) []store.Name {
	all := make([]store.Name, len(names))
	for i, name := range names {
		all[i] = store.RosterName(name)
	}
	return all
}

func newAddition(list roster.List, fresh []store.Name) Addition {
	addition := Addition{List: list}
	for _, name := range fresh {
		addition.New = append(addition.New, name.Text)
	}
	return addition
}

// members lists a group's members and organisers in order of name. No two have the same.
func (g *Groups) members(ctx context.Context, code room.Code) ([]store.Member, error) {
	members, err := g.store.Members(ctx, code)
	listed := map[string]bool{}
	for _, m := range members {
		if m.OnRoster {
			listed[text.LooseKey(m.Name)] = true
		}
	}
	for i, m := range members {
		if !m.OnRoster && listed[text.LooseKey(m.Name)] {
			members[i].Name = account.PublicMark + m.Name
		}
	}
	sortByName(members)
	return members, err
}

// sortByName sorts as a class list is: Özge among the Os, and Pupil 2 before Pupil 10.
func sortByName(members []store.Member) {
	order, keys := collate.New(language.Und, collate.Numeric), map[store.PlayerID][]byte{}
	var buffer collate.Buffer
	for _, m := range members {
		keys[m.Player] = order.KeyFromString(&buffer, m.Name)
	}
	slices.SortFunc(members, func(a, b store.Member) int {
		return cmp.Or(bytes.Compare(keys[a.Player], keys[b.Player]), cmp.Compare(a.Player, b.Player))
	})
}

// Member finds a member or an organiser by their name in the report.
func (o Organiser) Member(ctx context.Context, name string) (store.Member, error) {
	members, err := o.access.members(ctx, o.Group.Code)
	if err != nil {
		return store.Member{}, err
	}
	key := text.LooseKey(name)
	unmarked, marked := strings.CutPrefix(name, account.PublicMark)
	for _, isMeant := range []func(store.Member) bool{
		func(m store.Member) bool { return m.OnRoster && !marked && text.LooseKey(m.Name) == key },
		func(m store.Member) bool {
			return !m.OnRoster && account.SameName(strings.TrimPrefix(m.Name, account.PublicMark), unmarked)
		},
	} {
		if i := slices.IndexFunc(members, isMeant); i >= 0 {
			return members[i], nil
		}
	}
	return store.Member{}, text.Errorf("nobody in the group is called %.40q: see group report %s", name, o.Group.Code)
}

// mustBeOnRoster refuses a member who has an account of their own.
func mustBeOnRoster(m store.Member) error {
	if !m.OnRoster {
		return text.Errorf("%s has an account of their own, which only they can change", m.Name)
	}
	return nil
}

// Rename changes a name on the roster.
func (o Organiser) Rename(ctx context.Context, m store.Member, typed string) error {
	name := roster.Clean(typed)
	if err := cmp.Or(mustBeOnRoster(m), roster.Check(name)); err != nil {
		return err
	}
	return o.changed(o.access.accounts.RenameOnRoster(ctx, o.Group.Code, m.Player, store.RosterName(name)))
}

// Free ends the sessions that have a name on the roster, so that it can be picked again.
func (o Organiser) Free(ctx context.Context, m store.Member) error {
	if err := mustBeOnRoster(m); err != nil {
		return err
	}
	return o.access.accounts.FreeName(ctx, m.Player)
}

// Remove takes someone out of the group. An account that the roster made is deleted.
func (o Organiser) Remove(ctx context.Context, m store.Member) error {
	if m.OnRoster {
		return o.changed(o.access.accounts.DeleteRoster(ctx, []store.PlayerID{m.Player}))
	}
	return o.changed(o.access.store.RevokeRole(ctx, o.Group.Code, m.Player, m.Role))
}

// AddOrganiser makes a public account an organiser too, and returns its name.
func (o Organiser) AddOrganiser(ctx context.Context, name string) (string, error) {
	// The group's title then stands in their menu, so this is not for the muted.
	sanction, muted := errors.AsType[account.SanctionError](o.access.user.MayChat(ctx))
	if muted && sanction.Cause != account.ChatOff {
		return "", sanction
	}
	player, err := o.access.accounts.FindPublic(ctx, strings.TrimPrefix(name, account.PublicMark))
	if err != nil {
		return "", err
	}
	return player.Name, o.changed(o.access.store.AddOrganiser(ctx, o.Group.Code, player.ID))
}

// Cards returns a further pass for each name on the roster. Earlier ones stay valid.
func (o Organiser) Cards(ctx context.Context) ([]account.IssuedPass, error) {
	members, err := o.access.members(ctx, o.Group.Code)
	if err != nil {
		return nil, err
	}
	members = slices.DeleteFunc(members, func(m store.Member) bool { return !m.OnRoster })
	if len(members) == 0 {
		return nil, text.Errorf("the group's list has no names yet: add them with group add %s < FILE", o.Group.Code)
	}
	return o.access.user.IssueCards(ctx, members)
}

// ReplaceCard gives a name on the roster a new pass, and voids the others.
func (o Organiser) ReplaceCard(ctx context.Context, m store.Member) (account.IssuedPass, error) {
	if err := mustBeOnRoster(m); err != nil {
		return account.IssuedPass{}, err
	}
	return o.access.user.ReplaceCard(ctx, m)
}
