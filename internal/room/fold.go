package room

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/arcade/internal/game"
	"example.com/arcade/pkg/engine"
)

// An Excerpt is enough of a room's log to fold.
type Excerpt struct {
	// Spec is the room as it was opened.
	Spec Spec
	// Roster is that of a [Checkpoint], or zero.
	Roster Roster
	// Events start at the first one or at a [KindRound], which in a shared room is
	// the checkpoint's. Earlier chat may go before them.
	Events []Event
	Closed bool
}

// Fold returns the table that a log leads to.
func Fold(log Excerpt, rulebook Rulebook) (*Table, error) {
	t := &Table{setting: &setting{Spec: log.Spec, rulebook: rulebook, opened: log.Spec.Setup}, roster: log.Roster, closed: log.Closed}
	t.opened.Terms, t.opened.Origin = Terms{}, Origin{} // only the log stores them
	if err := t.setUp(log.Spec.Setup, 0); err != nil {
		return nil, err
	}
	return t.extend(log.Events)
}

// extend returns the table after further events.
func (t *Table) extend(events []Event) (*Table, error) {
	next := t.fork()
	for _, e := range events {
		if err := next.apply(e); err != nil {
			return nil, fmt.Errorf("event %d of room %d: %w", e.Seq, t.Spec.ID, err)
		}
	}
	return next, nil
}

// fork returns a copy that apply may change.
func (t *Table) fork() *Table {
	next := *t
	next.roster = t.roster.Clone()
	next.round.boards = slices.Clone(t.round.boards)
	return &next
}

// apply changes the table by one event. It enforces the game's rules but not
// the room's, which commands check, so that those may change between releases.
func (t *Table) apply(e Event) (err error) {
	t.seq, t.at = e.Seq, e.At
	switch e.Kind {
	case KindRound:
		err = t.beginRound(e)
	case KindStart:
		err = t.startContest(e)
		t.roster.apply(e)
	case KindDeal, KindMove, KindPenalty, KindResign, KindHint, KindBot:
		err = t.applyToBoard(e)
	case KindUnkept:
	case KindSay:
		t.hear(e)
	case KindClose:
		t.closed = true
	default:
		if !t.roster.apply(e) {
			err = fmt.Errorf("unknown kind %q, perhaps from a newer version", e.Kind)
		}
	}
	if e.Command != 0 {
		t.roster.edit(e.Member).command = e.Command
	}
	return err
}

func (t *Table) hear(e Event) {
	if e.Body != "" {
		kept := t.chat[max(0, len(t.chat)-ChatKept+1):]
		t.chat = append(slices.Clip(kept), Message{e.Seq, e.At, e.Member, t.Name(e.Member), e.Body})
	}
}

// setUp changes what is played. Version 0 of the rules is the latest.
func (t *Table) setUp(setup Setup, version int) error {
	next := *t.setting
	if next.mode == nil || setup != next.Spec.Setup {
		rules, err := t.rulebook(setup)
		if err != nil {
			return err
		}
		next.Spec.Setup, next.mode, next.Rules, next.latest = setup, setup.Mode.Traits(), rules, rules.Variant
		next.Rules.Level = cmp.Or(next.mode.Level, rules.Level)
	}
	versions := game.Versions(next.latest)
	switch version = cmp.Or(version, len(versions)); {
	case next.mode.Seats == 0:
		return fmt.Errorf("unknown mode %q, perhaps from a newer version", setup.Mode)
	case version < 1 || version > len(versions):
		return fmt.Errorf(`the game has rules of version "%d", and this arcade knows up to %d`, version, len(versions))
	}
	next.Rules.Variant = versions[version-1]
	t.setting = &next
	return nil
}

func (t *Table) beginRound(e Event) error {
	h, err := parseHeader(e.Body)
	if err != nil {
		return err
	}
	if err := t.setUp(cmp.Or(h.Setup, t.opened), h.Rules); err != nil {
		return err
	}
	t.round = round{id: h.ID, firstSeq: e.Seq, starts: h.Starts}
	if !t.shared() {
		t.roster = Roster{} // nothing carries over, so that loading can start here
		t.roster.seat(e)
	}
	if t.mode.Contest {
		return nil
	}
	return t.addBoard(0, engine.Step{})
}

// startContest gives each who is ready the event's puzzle, or else the code that
// the next of them has set.
func (t *Table) startContest(e Event) error {
	step, err := t.Rules.step(e)
	if err != nil {
		return err
	}
	ready := slices.DeleteFunc(slices.Clone(t.roster.Members), func(m Member) bool { return !m.Ready })
	if len(ready) < 2 {
		return errors.New("a contest needs two players")
	}
	t.round.starts = e.At.Add(t.mode.Countdown)
	for i, m := range ready {
		if err := t.addBoard(m.ID, cmp.Or(step, engine.Step{Secret: ready[(i+1)%len(ready)].Code})); err != nil {
			return err
		}
	}
	return nil
}

func (t *Table) addBoard(owner MemberID, deal engine.Step) error {
	state, err := t.Rules.Variant.Start()
	if err != nil {
		return err
	}
	b := board{owner: owner, state: state, view: state.View(), started: t.round.starts}
	if deal != (engine.Step{}) {
		err = b.play(t.Rules, 0, deal, t.round.starts)
	}
	t.round.boards = append(t.round.boards, b)
	return err
}

func (t *Table) applyToBoard(e Event) error {
	b, wasOver := t.boardOf(e.Member), t.Over()
	switch {
	case b == nil:
		return errors.New("the member has no board")
	case e.Kind == KindHint:
		t.noteForfeit(b)
		b.assisted = true
	case e.Kind == KindBot:
		t.noteForfeit(b)
		b.bot = true
	case e.Kind == KindPenalty:
		b.penalty += t.Spec.Terms.Penalty
		b.hits++
	case e.Kind == KindResign:
		t.resign(b, e.Body, e.At)
	default:
		step, err := t.Rules.step(e)
		if err != nil {
			return err
		}
		if err := b.play(t.Rules, e.Member, step, e.At); err != nil {
			return err
		}
	}
	if t.mode.settle != nil {
		t.mode.settle(t)
	}
	if t.mode.Contest && !wasOver && t.Over() {
		t.countWins()
	}
	return nil
}

func (t *Table) resign(b *board, why string, at time.Time) {
	if b.status().Ended() {
		return
	}
	switch why {
	case gaveUp:
		b.tick(at)
	case timeUp:
		b.tick(t.Deadline())
	}
	b.resigned, b.abandoned = why != timeUp, why == ""
	b.lose(t.Rules)
}
