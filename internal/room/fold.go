package room

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/arcade/internal/score"
	"example.com/arcade/pkg/engine"
)

// Fold returns the table that a log leads to. The log starts at its first
// event, or in a room that is not shared at any [KindRound].
func Fold(spec Spec, rules Rules, log []Event) (*Table, error) {
	return (&Table{setting: &setting{spec, rules}}).extend(log)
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
	next.members = slices.Clone(t.members)
	next.round.boards = slices.Clone(t.round.boards)
	return &next
}

// apply changes the table by one event. It enforces the game's rules but not
// the room's, which commands check, so that those may change between releases.
func (t *Table) apply(e Event) error {
	t.seq, t.at = e.Seq, e.At
	if e.Kind == KindJoin || e.Kind == KindRound && !t.Spec.Mode.Shared() {
		t.seat(e)
	}
	m := &member{}
	if i := slices.IndexFunc(t.members, func(m member) bool { return m.id == e.Member }); i >= 0 {
		m = &t.members[i]
	}
	if e.Command != 0 {
		m.command = e.Command
	}
	switch e.Kind {
	case KindJoin:
	case KindRound:
		return t.beginRound(e)
	case KindStart:
		return t.startContest(e)
	case KindDeal, KindMove, KindResign, KindHint, KindBot:
		return t.applyToBoard(e)
	case KindLeave, KindRemove:
		t.unseat(m, e.Kind == KindRemove)
	case KindHost:
		t.host = e.Member
	case KindLock:
		t.locked = e.Body == on
	case KindHide:
		t.hidden = e.Body == on
	case KindReady:
		m.ready = e.Body == on
	case KindCode:
		m.ready, m.code = true, engine.Secret(e.Body)
	case KindSay:
		t.hear(m, e)
	case KindClose:
		t.closed = true
	default:
		return fmt.Errorf("unknown kind %q, perhaps from a newer version", e.Kind)
	}
	return nil
}

func (t *Table) seat(e Event) {
	i := slices.IndexFunc(t.members, func(m member) bool { return m.id == e.Member })
	if i < 0 {
		i, t.members = len(t.members), append(t.members, member{id: e.Member})
	}
	t.members[i].seated, t.members[i].name = true, e.Name
	if t.host == 0 {
		t.host = e.Member
	}
}

func (t *Table) unseat(m *member, removed bool) {
	m.seated, m.ready, m.code, m.removed = false, false, "", removed
	if t.host != m.id {
		return
	}
	if seated := t.Seated(); len(seated) > 0 {
		t.host = seated[0]
	} else {
		t.host, t.locked = 0, false
	}
}

func (t *Table) hear(from *member, e Event) {
	if e.Body != "" {
		kept := t.chat[max(0, len(t.chat)-chatKept+1):]
		t.chat = append(slices.Clip(kept), Message{e.Seq, e.At, from.id, from.name, e.Body})
	}
}

func (t *Table) beginRound(e Event) error {
	version, id, _ := strings.Cut(e.Body, " ")
	if version != rulesVersion {
		return fmt.Errorf("the game has rules of version %q, and this arcade knows %s", version, rulesVersion)
	}
	t.round = round{id: score.GameID(id), firstSeq: e.Seq}
	if !t.Spec.Mode.Shared() {
		t.hidden = false // nothing carries over, so that loading can start here
	}
	if t.Spec.Mode.Contest() {
		return nil
	}
	state, err := t.Rules.Variant.Start()
	if err != nil {
		return err
	}
	t.round.boards = []board{{state: state, view: state.View()}}
	return nil
}

func (t *Table) startContest(e Event) error {
	step, err := t.Rules.step(e)
	if err != nil {
		return err
	}
	blank, err := t.Rules.Variant.Start()
	if err != nil {
		return err
	}
	ready := slices.DeleteFunc(slices.Clone(t.members), func(m member) bool { return !m.ready })
	if len(ready) < 2 {
		return errors.New("a contest needs two players")
	}
	t.round.starts = e.At
	if t.Spec.Mode == Race {
		t.round.starts = e.At.Add(CountdownTime)
	}
	for i, m := range ready {
		if t.Spec.Mode == Duel {
			step = engine.Step{Secret: ready[len(ready)-1-i].code}
		}
		b := board{owner: m.id, state: blank, view: blank.View(), started: t.round.starts}
		if err := b.play(t.Rules, 0, step, t.round.starts); err != nil {
			return err
		}
		t.round.boards = append(t.round.boards, b)
	}
	for i := range t.members {
		t.members[i].ready, t.members[i].code = false, ""
	}
	return nil
}

func (t *Table) applyToBoard(e Event) error {
	b := t.boardOf(e.Member)
	switch {
	case b == nil:
		return errors.New("the member has no board")
	case e.Kind == KindHint:
		b.assisted = true
	case e.Kind == KindBot:
		b.bot = true
	case e.Kind == KindResign:
		b.lose(t.Rules)
	default:
		step, err := t.Rules.step(e)
		if err != nil {
			return err
		}
		if err := b.play(t.Rules, e.Member, step, e.At); err != nil {
			return err
		}
	}
	if t.Spec.Mode == Duel {
		t.settleDuel(b, t.rival(b))
		t.settleDuel(t.rival(b), b)
	}
	return nil
}

// settleDuel ends the chaser's game once it has had as many turns as the leader
// needed to win.
func (t *Table) settleDuel(leader, chaser *board) {
	if leader.status() == engine.Won && chaser.progress() >= leader.progress() && !chaser.status().Ended() {
		chaser.lose(t.Rules)
		chaser.resigned = false
	}
}
