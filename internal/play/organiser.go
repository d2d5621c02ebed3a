package play

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/referee"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/tournament"
)

// Organises reports whether the participant is a tournament's organiser, or an admin.
func (p *Participant) Organises(s *referee.State) bool {
	return !p.Guest() && s.Organiser == p.Account.ID() || p.organisesGroup(s.Group) || p.Account.IsAdmin()
}

// An Organiser is a participant in charge of one tournament. Commands, lines and
// screens all act through it.
type Organiser struct {
	participant *Participant
	tournament  *referee.Tournament
}

// Organiser returns the participant's powers over a tournament, which the caller holds.
func (p *Participant) Organiser(t *referee.Tournament) (Organiser, error) {
	if !p.Organises(t.State()) {
		return Organiser{}, tournament.ErrNotOrganiser
	}
	return Organiser{p, t}, nil
}

// Change starts, pauses, locks or ends the tournament or its round.
func (o Organiser) Change(ctx context.Context, change tournament.Change) error {
	return o.tournament.Change(ctx, change)
}

// Remove takes a player out of the tournament and its standings.
func (o Organiser) Remove(ctx context.Context, name string) error {
	entrant, err := o.find(name)
	if err != nil {
		return err
	}
	return o.tournament.Remove(ctx, entrant.Number)
}

// Readmit lets a removed player back in, with their results.
func (o Organiser) Readmit(ctx context.Context, name string) error {
	entrant, err := o.find(name)
	if err != nil {
		return err
	}
	if !entrant.Removed {
		return tournament.ErrNotRemoved
	}
	return o.tournament.Readmit(ctx, entrant.Number)
}

// Rename gives a player a name in this tournament that they cannot change.
func (o Organiser) Rename(ctx context.Context, name, typed string) error {
	entrant, err := o.find(name)
	if err != nil {
		return err
	}
	newName, err := account.EntrantName(o.tournament.State(), entrant, typed)
	if err != nil {
		return err
	}
	return o.tournament.Rename(ctx, entrant.Number, newName, store.ByOrganiser)
}

// Again sets up the next tournament with the same players, unless that is open
// already, and returns its code.
func (o Organiser) Again(ctx context.Context) (room.Code, error) {
	p := o.participant
	organiser := cmp.Or(o.tournament.State().Organiser, p.Account.ID())
	if err := o.tournament.Again(ctx, organiser, p.client.Addr); err != nil {
		return "", err
	}
	next, err := p.store.Tournament(ctx, o.tournament.State().Successor)
	return next.Code, err
}

// Delete deletes the tournament once it is over, with its results.
func (o Organiser) Delete(ctx context.Context) error { return o.tournament.Delete(ctx) }

// ByNumber returns what stands for the name of an entrant, even if another has it too.
func ByNumber(number tournament.Number) string { return "#" + strconv.Itoa(int(number)) }

// find returns the entrant of a name. A guest's may lack its mark, unless an account
// has that name.
func (o Organiser) find(name string) (store.Entrant, error) {
	entrants := o.tournament.State().Entrants()
	for _, wanted := range []string{name, account.Marked(name)} {
		i := slices.IndexFunc(entrants, func(e store.Entrant) bool { return account.SameName(e.Name, wanted) || ByNumber(e.Number) == wanted })
		if i >= 0 {
			return entrants[i], nil
		}
	}
	return store.Entrant{}, text.Errorf("no player in this tournament is called %.40q: see tournament results", name)
}
