package play

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/codes"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/text"
)

var errWrongRejoin = text.Errorf("that rejoin code has no seat in this room")

// A Claim is what a guest says of who they are, as they join a room or a tournament.
// Nothing else is guessed: with the zero claim they get a seat back only if just one
// ever came from their address and login name, and kept that name.
type Claim struct {
	// Name is the name to join under, or that of the seat to take back.
	Name string
	// Rejoin, if set, gives its seat back whoever has it.
	Rejoin codes.Secret
}

// A choice is the seat that a claim leads to.
type choice struct {
	guestSeat
	// displaced are the sessions that lose it.
	displaced []presence.Session
}

// seatGuest calls sit with the seat that a guest's claim leads to, and records the visit. It
// starts over if another guest has taken that seat or name in the same moment.
func (p *Participant) seatGuest(ctx context.Context, v venue, claim Claim, sit func(guestSeat) error) (err error) {
	const attempts = 5
	for range attempts {
		err = p.trySeat(ctx, v, claim, sit)
		if !errors.Is(err, store.ErrOvertaken) && !errors.Is(err, store.ErrNameTaken) {
			return err
		}
	}
	return store.ErrNameTaken
}

func (p *Participant) trySeat(ctx context.Context, v venue, claim Claim, sit func(guestSeat) error) error {
	seats, err := p.readSeats(ctx, v)
	if err != nil {
		return err
	}
	chosen, err := p.choose(ctx, seats, claim)
	if err != nil {
		return err
	}
	if chosen.left && slices.Contains(seats.names(), chosen.name) {
		p.Account.AvoidNames(ctx, seats.names())
		chosen.name = p.Name()
	}
	lingers := slices.ContainsFunc(chosen.sessions, func(s presence.Session) bool { return s.Name == chosen.name })
	if !chosen.removed {
		p.Account.TakeSeatName(ctx, chosen.name, lingers)
	}
	if err := sit(chosen.guestSeat); err != nil {
		return err
	}
	p.guest.rejoin = cmp.Or(claim.Rejoin, p.guest.rejoin)
	if place := p.playing.place(); place.Tournament == 0 && !place.Mode.Shared() {
		return nil // only its rejoin code leads to a solo game
	}
	if errors.Is(p.recordVisit(ctx, seats.place, chosen.guestSeat), store.ErrOvertaken) {
		p.Close()
		p.guest.seats = slices.DeleteFunc(p.guest.seats, func(s store.Seat) bool { return s.Member == chosen.key })
		return store.ErrOvertaken
	}
	p.Account.Displace(ctx, chosen.displaced)
	return nil
}

// recordVisit follows the taking of a seat. Whoever reads the visit must also find
// the session that has the seat, so the other nodes hear of that first. If the visit
// cannot be stored, the seat's first rejoin code still works.
func (p *Participant) recordVisit(ctx context.Context, place room.ID, seat guestSeat) error {
	p.arcade.Rooms.Cluster.ReportSessions(ctx)
	visit := store.Visit{Seat: seat.key, Number: seat.lastVisit().Number + 1, Rejoin: p.guest.rejoin.Member(place), Origin: p.origin(place)}
	return p.store.AddVisit(ctx, place, visit)
}

func (p *Participant) choose(ctx context.Context, seats seating, claim Claim) (choice, error) {
	p.guest.away = nil
	if claim.Rejoin != "" {
		return p.chooseByCode(ctx, seats, claim.Rejoin)
	}
	if own, found := seats.byCode(p.guest.rejoin); found {
		if own.left {
			own.name = p.Name()
		}
		return own, nil // they have been here in this session
	}
	if claim.Name != "" {
		return p.chooseByName(ctx, seats, claim.Name)
	}
	alike := seats.where(func(s guestSeat) bool { return s.cameFrom(seats.origin) })
	away, err := p.away(ctx, alike)
	if err != nil {
		return choice{}, err
	}
	if len(alike) == 1 && len(away) == 1 && p.Account.NamedByLogin(away[0].name) && p.Account.NamedByLogin(p.Name()) {
		return choice{away[0], away[0].sessions}, nil
	}
	p.guest.away = namesOf(away)
	p.Account.AvoidNames(ctx, seats.names())
	return p.newChoice(seats, p.Name()), nil
}

func (p *Participant) newChoice(seats seating, name string) choice {
	return choice{guestSeat: guestSeat{key: p.guest.rejoin.Member(seats.place), name: name}}
}

func (p *Participant) chooseByCode(ctx context.Context, seats seating, secret codes.Secret) (choice, error) {
	chosen, found := seats.byCode(secret)
	return chosen, p.arcade.WrongCodes.TrySecret(ctx, p.client.Addr, errWrongRejoin, func() error {
		if !found {
			return store.ErrNotFound
		}
		return nil
	})
}

func (p *Participant) chooseByName(ctx context.Context, seats seating, typed string) (choice, error) {
	name, err := account.GuestName(typed)
	if err == nil && name != p.Name() {
		err = p.Account.MayRename(ctx)
	}
	if err != nil {
		return choice{}, err
	}
	named := seats.where(func(s guestSeat) bool { return account.Resembles(s.name, name) })
	if len(named) == 0 || named[0].left && !named[0].isNear(seats.origin) {
		return p.newChoice(seats, name), nil
	}
	seat, plain := named[0], account.PlainName(named[0].name)
	if seat.removed {
		return choice{guestSeat: seat}, nil // for the room or the tournament to refuse
	}
	if !seat.isNear(seats.origin) {
		return choice{}, text.Errorf("the name %s is taken by someone at another address: choose another, or give your rejoin code", plain)
	}
	away, err := p.away(ctx, named[:1])
	if err == nil && len(away) == 0 {
		err = text.Errorf("the name %s is taken by someone who is here: choose another", plain)
	}
	return choice{seat, seat.sessions}, err
}

// maxAsked bounds how many connections one arrival has asked for a sign of life.
const maxAsked = 64

// away returns those of the seats that can be taken back: the ones that have no
// session, or none that answers.
func (p *Participant) away(ctx context.Context, seats []guestSeat) ([]guestSeat, error) {
	var candidates []guestSeat
	var asked []presence.Session
	for _, seat := range seats {
		if !seat.removed && (len(seat.sessions) == 0 || len(asked) < maxAsked) {
			candidates, asked = append(candidates, seat), append(asked, seat.sessions...)
		}
	}
	answering, err := p.accounts.Answering(ctx, asked)
	return slices.DeleteFunc(candidates, func(seat guestSeat) bool {
		return slices.ContainsFunc(seat.sessions, func(s presence.Session) bool { return slices.Contains(answering, s) })
	}), err
}

// A NameQuestion is what a screen asks of someone who is about to join.
type NameQuestion struct {
	// Suggested is a name that is free, or "" if the login name gives none.
	Suggested string
	// Away has the names of the seats from this address that can be taken back. If
	// Likely is set, the first is the only one that is named after this login.
	Away   []string
	Likely bool
}

// nameQuestion returns nil for someone who need not be asked.
func (p *Participant) nameQuestion(ctx context.Context, v venue) (*NameQuestion, error) {
	if !p.Guest() {
		if p.Account.Unnamed() && codes.IsRoom(p.client.User) {
			return &NameQuestion{}, nil
		}
		return nil, nil
	}
	seats, err := p.readSeats(ctx, v)
	if _, known := seats.byCode(p.guest.rejoin); err != nil || known {
		return nil, err
	}
	away, err := p.away(ctx, seats.where(func(s guestSeat) bool { return !s.left && s.sharesAddress(seats.origin) }))
	p.Account.AvoidNames(ctx, seats.names())
	q := &NameQuestion{Suggested: p.Account.OwnName()}
	var likely, others []guestSeat
	for _, seat := range away {
		if seat.cameFrom(seats.origin) && p.Account.NamedByLogin(seat.name) {
			likely = append(likely, seat)
		} else {
			others = append(others, seat)
		}
	}
	q.Away, q.Likely = append(namesOf(likely), namesOf(others)...), len(likely) == 1
	return q, err
}
