package pages_test

import (
	"context"
	"image"
	"sync/atomic"
	"testing"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/gametest"
	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/pkg/engine"
)

// A slowGame is Minesweeper whose deals wait until dealt is closed.
type slowGame struct {
	game.Game

	dealt chan struct{}
}

type slowVariant struct {
	game.Variant
	game.Dealer

	dealt chan struct{}
}

func newSlowArcade(t *testing.T) (a *arcade, deal func()) {
	g := slowGame{gametest.Named("minesweeper"), make(chan struct{})}
	return newArcadeOf(t, g), func() { close(g.dealt) }
}

func (g slowGame) Parse(words []string) (game.Variant, error) {
	v, err := g.Game.Parse(words)
	return slowVariant{v, game.DealerOf(v), g.dealt}, err
}

func (g slowGame) Daily() (game.Variant, bool) {
	v, _ := g.Parse([]string{"expert"})
	return v, false
}

func (v slowVariant) wait(ctx context.Context) error {
	select {
	case <-v.dealt:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (v slowVariant) Deal(ctx context.Context, view engine.View, move engine.Move) (engine.Secret, error) {
	if err := v.wait(ctx); err != nil {
		return "", err
	}
	return v.Dealer.Deal(ctx, view, move)
}

func (v slowVariant) Puzzle(ctx context.Context) (engine.Step, error) {
	if err := v.wait(ctx); err != nil {
		return engine.Step{}, err
	}
	return v.Dealer.Puzzle(ctx)
}

func TestKeysDuringASlowDealKeepTheirOrder(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a, deal := newSlowArcade(t)
		p := a.connect(t, guest, desk, denseGame)
		p.Type(" ")
		p.see("One moment")
		p.Type("j")
		p.Wait("the cursor to move meanwhile", func() bool { return p.Cell(10, 5).Text == "[" })
		p.Type(termtest.End, termtest.PageDown, "fhf")
		deal()
		p.see("468", "⚑<⚑▕")
		p.WaitGone("One moment")
	})
}

func TestASlowDealCanBeLeft(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a, deal := newSlowArcade(t)
		p := a.connect(t, guest, desk, denseGame)
		p.Type(" f")
		p.see("One moment")
		p.Type(termtest.Escape)
		p.WaitGone("One moment")
		if p.Has("469") || p.Has("anceled") {
			t.Errorf("the cancelled move has left a trace\n%s", p.Text())
		}
		p.Type(" ")
		p.see("One moment")
		p.Type("q")
		p.see("Compete")

		p.Type("1 ff", termtest.CtrlC)
		if <-p.done; p.err != nil || !p.Restored() {
			t.Errorf("got %v and %+v", p.err, p.Modes())
		}
		deal()
	})
}

func TestImpatienceMakesNoMoveOnTheComingBoard(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		a, deal := newSlowArcade(t)
		p := a.connect(t, "ada", desk, "")
		p.click("Daily puzzle")
		p.see("Not now")
		p.Type(enter)
		p.see("One moment")
		for x := range 30 {
			p.Type(enter, termtest.Click(termtest.LeftButton, image.Pt(10+2*x, 19)))
		}
		p.Resize(81, 24)
		p.Type(termtest.Escape)
		p.WaitGone("One moment")
		deal()
		p.Type(enter, "x")
		p.see("Give up?")
	})
}

// A hangUpSpy is a client's connection that only notes being hung up.
type hangUpSpy struct {
	client.Tracker

	hangUp func()
}

func (s hangUpSpy) HangUp()                { s.hangUp() }
func (hangUpSpy) Identify(int64, string)   {}
func (hangUpSpy) RoundTrip() time.Duration { return 0 }

func TestASlowCommitFreezesNeitherTheCursorNorCtrlC(t *testing.T) {
	t.Parallel()
	connected, hangUp := context.WithCancel(t.Context())
	a := newArcade(t)
	a.tracker = hangUpSpy{hangUp: hangUp}
	a.realTime = true // fake time stands still while anyone waits for a mutex
	p := a.connect(t, "ann", desk, "minesweeper intermediate", "NO_COLOR=1")
	p.Type("f")
	p.see("039")

	// A commit that hangs holds its room just so, and no context ends it.
	held := expect.Must(a.Rooms.Acquire(t.Context(), p.visitor.Seat().Spec().ID))
	defer held.Release()
	holding, done := make(chan struct{}), make(chan struct{})
	defer close(done)
	go func() {
		_ = held.Reload(func() (*room.Table, error) { // it has nothing to reload
			close(holding)
			<-done
			return held.Table(), nil
		})
	}()
	<-holding

	p.Type("f")
	p.see("One moment")
	waiting := p.Text()
	p.Type(down)
	p.Wait("the cursor to move", func() bool { return p.Text() != waiting })
	p.Type("\x03")
	<-connected.Done()
	p.Wait("the terminal to be restored", p.Restored)
}

// A stallingLink holds up a match's sight, which asks it for the round trip, as a slow
// database does when the match is read.
type stallingLink struct {
	hangUpSpy

	stalls *atomic.Bool
	// stalled receives when a sight is held up, and ended lets it go.
	stalled, ended chan struct{}
}

func (l stallingLink) RoundTrip() time.Duration {
	if l.stalls.CompareAndSwap(true, false) {
		close(l.stalled)
		<-l.ended
	}
	return 0
}

func TestASlowSightDoesNotFreezeCtrlC(t *testing.T) {
	inFakeTime(t, func(t *testing.T) {
		connected, hangUp := context.WithCancel(t.Context())
		a := newArcade(t)
		link := stallingLink{hangUpSpy{hangUp: hangUp}, new(atomic.Bool), make(chan struct{}), make(chan struct{})}
		defer close(link.ended)
		a.tracker = link
		p := a.connect(t, guest, desk, "")
		p.Type("m")
		p.see("You play against")

		link.stalls.Store(true)
		<-link.stalled // the countdown asks for a sight every second
		p.Type(termtest.CtrlC)
		<-connected.Done()
		p.Wait("the terminal to be restored", p.Restored)
	})
}
