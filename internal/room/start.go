package room

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
)

// NewGameID returns an id that cannot be guessed.
func NewGameID() score.GameID { return score.GameID(strings.ToLower(rand.Text()[:10])) }

// An Opening is how a game begins.
type Opening struct {
	Game score.GameID
	// Setup is what is played from now on, or zero for the same again.
	Setup Setup
	// Step is what is dealt or played for the player, if anything. A contest
	// ignores it until it starts.
	Step engine.Step
	// Starts, if set, is when the board is shown and its clock starts.
	Starts time.Time
	Hidden bool // no watching; a shared room keeps its own setting
}

// Dealer returns the dealer of the next game, or of a contest that is gathering.
func (t *Table) Dealer() game.Dealer {
	if len(t.round.boards) == 0 {
		return game.DealerOf(t.Rules.Variant)
	}
	if t.mode.repeats {
		return repeater{game.DealerOf(t.latest), t.round.boards[0].turns[0].Step}
	}
	return game.DealerOf(t.latest)
}

func (a Actor) opening(t *Table, o Opening) ([]Event, error) {
	setup := cmp.Or(o.Setup, t.Spec.Setup)
	rules, err := t.rulebook(setup)
	if err != nil {
		return nil, err
	}
	h := header{Rules: len(game.Versions(rules.Variant)), ID: o.Game, Starts: o.Starts}
	if setup != t.opened {
		h.Setup = setup
	}
	body, err := h.body()
	events := []Event{{Kind: KindRound, Member: a.ID, Name: a.Name, Body: body}}
	if o.Hidden && !t.shared() {
		events = append(events, switchEvent(KindHide, a.ID, true))
	}
	if o.Step != (engine.Step{}) && !setup.Mode.Contest() {
		events = append(events, stepEvent(0, o.Step))
	}
	return events, cmp.Or(setup.Terms.Check(), err)
}

// Open is the first command of every room.
func (a Actor) Open(o Opening) Command {
	return func(t *Table, _ time.Time) ([]Event, error) {
		if t.seq > 0 {
			return nil, ErrMovedOn
		}
		events, err := a.opening(t, o)
		if t.shared() {
			events = append([]Event{{Kind: KindJoin, Member: a.ID, Name: a.Name}}, events...)
		}
		return events, err
	}
}

// Restart replaces the game last, which is given up if it has not ended. If
// another game has replaced it already, Restart does nothing.
func (a Actor) Restart(last score.GameID, o Opening) Command {
	restart := a.may(Restart, func(t *Table, now time.Time) ([]Event, error) {
		events, err := a.opening(t, o)
		return append(t.abandonAll(now), events...), err
	})
	return func(t *Table, now time.Time) ([]Event, error) {
		if t.round.id != last && t.roster.Host == a.ID {
			return nil, nil
		}
		return restart(t, now)
	}
}

// Change starts a game with the opening's setup, whose mode is one of its
// [SharedModes]. Everyone keeps their seat, and must get ready again.
func (a Actor) Change(o Opening) Command {
	return a.may(Change, func(t *Table, now time.Time) ([]Event, error) {
		if mode, n := o.Setup.Mode.Traits(), t.roster.count(seated); n > mode.Seats {
			return nil, text.Errorf("a %s has %d seats, and this room has %d players", mode.Name, mode.Seats, n)
		}
		events := t.abandonAll(now)
		for _, m := range t.roster.Members {
			if m.Ready {
				events = append(events, switchEvent(KindReady, m.ID, false))
			}
		}
		opening, err := a.opening(t, o)
		return append(events, opening...), err
	})
}

// Ready answers the ready check, or after the end asks for a rematch.
func (a Actor) Ready(ready bool) Command {
	return a.flip(Ready, KindReady, ready, func(r *Roster) bool { return r.member(a.ID).Ready })
}

// SetCode sets the secret that the other player must find, from a line for
// [game.Duelist.ReadSecret].
func (a Actor) SetCode(line string) Command {
	return a.may(SetCode, func(t *Table, _ time.Time) ([]Event, error) {
		code := t.latest.(game.Duelist).ReadSecret(line) // the mode suits the variant
		blank, err := t.latest.Start()
		if err == nil {
			_, err = blank.Deal(code)
		}
		return []Event{{Kind: KindCode, Member: a.ID, Body: string(code)}}, err
	})
}

// AllReady reports whether a contest can start: at least two are ready, and so
// is everyone who is present.
func (t *Table) AllReady(present func(MemberID) bool) bool {
	ready := t.roster.count(func(m Member) bool { return m.Ready })
	unready := t.roster.count(func(m Member) bool { return m.Seated && !m.Ready && present(m.ID) })
	return ready >= 2 && unready == 0 && !t.closed
}

// DealContest draws what [Start] and [Actor.StartNow] need. It may run a solver.
func (t *Table) DealContest(ctx context.Context) (o Opening, err error) {
	o = Opening{Game: NewGameID(), Setup: t.Spec.Setup}
	if t.mode.Puzzle {
		o.Step, err = t.Dealer().Puzzle(ctx)
	}
	return o, err
}

// Start starts a contest if all are ready.
func Start(o Opening, present func(MemberID) bool) Command {
	return func(t *Table, _ time.Time) ([]Event, error) {
		if !t.AllReady(present) || o.Setup != t.Spec.Setup {
			return nil, nil
		}
		return t.start(o)
	}
}

// StartNow starts a contest between the actor and those who are ready.
func (a Actor) StartNow(o Opening) Command {
	return a.may(StartNow, func(t *Table, _ time.Time) ([]Event, error) {
		if o.Setup != t.Spec.Setup {
			return nil, ErrMovedOn
		}
		events, err := t.start(o)
		return append([]Event{switchEvent(KindReady, a.ID, true)}, events...), err
	})
}

func (t *Table) start(o Opening) (events []Event, err error) {
	if t.Over() {
		events, err = Actor{}.opening(t, o)
	}
	start := Event{Kind: KindStart}
	if o.Step != (engine.Step{}) {
		start.Body = stepEvent(0, o.Step).Body
	}
	return append(events, start), err
}
