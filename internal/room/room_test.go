package room_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/mastermind"
)

var errBroken = errors.New("broken")

// A shakyLog fails in ways that a real database cannot be made to on cue.
type shakyLog struct {
	events []room.Event
	// The next Append is refused, or stored without an answer. Reads fail while down.
	refuse, mute, down bool
	storing            func()
}

func (l *shakyLog) Now() time.Time { return time.Now() }

func (l *shakyLog) Append(_ context.Context, c room.Commit) error {
	if l.storing != nil {
		l.storing()
	}
	if l.refuse {
		return errBroken
	}
	if c.Before.Seq() != int64(len(l.events)) {
		return room.ErrConflict
	}
	if l.events = append(l.events, c.Events...); l.mute {
		return errBroken
	}
	return nil
}

func (l *shakyLog) Events(_ context.Context, _ room.ID, from int64) ([]room.Event, error) {
	if l.down {
		return nil, errBroken
	}
	return l.events[from-1:], nil
}

// open returns a solo room whose secret is 1234.
func open(t *testing.T, log *shakyLog) *room.Room {
	t.Helper()
	r := room.New(log, expect.Must(room.Fold(room.Excerpt{Spec: setUp("solo mastermind"), Events: log.events}, rulebook)), nil)
	if len(log.events) == 0 {
		expect.Must(r.Do(t.Context(), room.Request{Command: ann.Open(room.Opening{Game: "id", Step: engine.Step{Secret: "1234"}})}))
	}
	return r
}

func guess(t *testing.T, r *room.Room, id room.CommandID, code mastermind.Guess) error {
	t.Helper()
	_, err := r.Do(t.Context(), room.Request{Command: ann.Play(code, room.Deal{}), Member: ann.ID, ID: id})
	return err
}

func guesses(r *room.Room) string {
	var codes []mastermind.Code
	for _, row := range r.Table().Sight(ann.ID, 0, time.Now()).View.(mastermind.View).Rows() {
		codes = append(codes, row.Guess)
	}
	return fmt.Sprint(codes)
}

func TestAMoveIsShownOnlyOnceItIsStored(t *testing.T) {
	log := &shakyLog{}
	r, wake := open(t, log), make(chan struct{}, 1)
	r.Subscribe(wake)
	log.storing = func() {
		if guesses(r) != "[]" || len(wake) > 0 {
			t.Error("the move shows while it is being stored")
		}
	}
	log.refuse = true
	if err := guess(t, r, 1, "1111"); !errors.Is(err, room.ErrNotSaved) || guesses(r) != "[]" {
		t.Fatalf("got %v and the guesses %s", err, guesses(r))
	}
	log.refuse = false
	if err := guess(t, r, 2, "2222"); err != nil || guesses(r) != "[2222]" || len(wake) != 1 {
		t.Fatalf("got %v and the guesses %s", err, guesses(r))
	}
}

func TestACommitWhoseAnswerIsLostAppliesOnce(t *testing.T) {
	log := &shakyLog{}
	r := open(t, log)
	log.mute = true
	if err := guess(t, r, 1, "1111"); err != nil {
		t.Fatalf("the log shows that the move was stored, and yet: %v", err)
	}
	log.down = true
	for range 2 {
		if err := guess(t, r, 2, "2222"); !errors.Is(err, room.ErrNotSaved) {
			t.Fatalf("got %v", err)
		}
	}
	log.mute, log.down = false, false
	if err := guess(t, r, 2, "2222"); err != nil || guesses(r) != "[1111 2222]" {
		t.Fatalf("the retry got %v and the guesses %s", err, guesses(r))
	}
}

func TestTheLoserOfARaceToTheLogRereadsAndTriesAgain(t *testing.T) {
	log := &shakyLog{}
	here, there := open(t, log), open(t, log)
	if err := errors.Join(guess(t, there, 1, "1111"), guess(t, here, 2, "2222"), guess(t, there, 3, "1234")); err != nil {
		t.Fatal(err)
	}
	if err := guess(t, here, 4, "3333"); !errors.Is(err, engine.ErrEnded) || guesses(here) != "[1111 2222 1234]" {
		t.Fatalf("got %v and the guesses %s", err, guesses(here))
	}
}

func TestEventsThatWereReadEarlierAreTakenInOnce(t *testing.T) {
	log := &shakyLog{}
	here, there := open(t, log), open(t, log)
	head := here.Table().Seq()
	expect.NoError(t, errors.Join(guess(t, here, 1, "1111"), guess(t, there, 2, "2222")))
	for range 2 {
		expect.NoError(t, here.TakeIn(log.events[head:]))
		expect.Equal(t, guesses(here), "[1111 2222]")
	}
}

func TestAViewerWhoNeverLooksHoldsOneSignal(t *testing.T) {
	r, stuck := open(t, &shakyLog{}), make(chan struct{}, 1)
	r.Subscribe(stuck)
	for id := range room.CommandID(5) {
		if err := guess(t, r, id+1, "1111"); err != nil {
			t.Fatal(err)
		}
	}
	<-stuck
	if r.Unsubscribe(stuck); guess(t, r, 9, "1111") != nil || len(stuck) > 0 {
		t.Fatal("a viewer who has left is still signalled")
	}
}

func TestAGameAndARoomHaveALimit(t *testing.T) {
	table := expect.Must(fold("solo minesweeper 2x1x1\n0 round 1 1 id" + strings.Repeat("\n0 move 1 flag 1 1", room.MaxMoves)))
	flag := ann.Play(expect.Must(table.Rules.Variant.ParseMove("flag 1 1")), room.Deal{})
	if _, err := table.Propose(room.Request{Command: flag}, time.Now()); !errors.Is(err, room.ErrTooManyMoves) {
		t.Errorf("one move too many got %v", err)
	}
	expect.Must(table.Propose(room.Request{Command: ann.Restart("id", room.Opening{Game: "next"})}, time.Now()))

	table = expect.Must(fold("coop mastermind\n0 join 1\n0 round 1 1 id" + strings.Repeat("\n0 lock 1 off", room.MaxEvents-2)))
	if _, err := table.Propose(room.Request{Command: ann.Lock(true)}, time.Now()); !errors.Is(err, room.ErrTooManyEvents) {
		t.Errorf("one event too many got %v", err)
	}
	for _, windUp := range []room.Command{ann.Resign(), ann.Leave(), room.Close(table.Seq())} {
		expect.Equal(t, len(expect.Must(table.Propose(room.Request{Command: windUp}, time.Now())).Events) > 0, true)
	}
}
