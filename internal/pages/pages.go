// Package pages is everything that a player sees on a full screen: the menu, the
// games, rooms, scores, replays and settings. It knows no game by name.
//
// One goroutine owns a session's pages. It sleeps until there is input, news from
// the lobby or a clock to tick, and then draws the page on top of the stack.
package pages

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// Config is what a session's pages need.
type Config struct {
	// Client must have a terminal.
	Client   *client.Client
	Visitor  *lobby.Visitor
	Language text.Language
	// Seat or Replay, if set, is the page to open on instead of the menu.
	Seat   *lobby.Seat
	Replay *history.Replay
}

// Run shows pages until the player leaves or ctx ends, when it returns the
// context's cause. However it ends, the terminal is restored.
func Run(ctx context.Context, config Config) error {
	c := config.Client
	detected := screen.Detect(c.Terminal.Environ())
	scr, err := screen.Open(c.In, newPacedWriter(ctx, c.Out), c.Terminal)
	if err != nil {
		return err
	}
	work, cancel := context.WithCancel(ctx)
	a := &app{Config: config, ctx: work, screen: scr, detected: detected, results: make(chan func())}
	defer func() {
		_ = scr.Close() // it fails only if the client has gone
		cancel()
		a.workers.Wait()
	}()

	a.look = ui.NewLook(a.profile(), a.Language)
	a.stack = []page{newMenu(a)}
	switch {
	case config.Seat != nil:
		a.sit(config.Seat, nil)
	case config.Replay != nil:
		a.push(newReplay(a, config.Replay))
	default:
		a.top().refresh()
	}
	err = a.loop()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	} else if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// A page is one thing that fills the window.
type page interface {
	// refresh takes in news. It is called when the page comes to the top, and
	// whenever the lobby or the clock wakes the session.
	refresh()
	draw(c *screen.Canvas)
	handle(event screen.Event)
}

// An app is one session's pages and what they share.
type app struct {
	Config

	ctx      context.Context
	screen   *screen.Screen
	detected screen.Profile
	look     ui.Look
	stack    []page
	// exitErr is why the session ends, if not just because the player left.
	exitErr error

	// notice answers the last thing that the player did.
	notice       ui.Span
	announcement account.Announcement
	keyBar       ui.KeyBar
	tooSmall     bool

	// nextFrame is when the page that was drawn last must be drawn again, or zero.
	nextFrame time.Time
	// expectsNews is set if the page must be refreshed first.
	expectsNews bool

	results chan func()
	workers sync.WaitGroup
}

// maxSkipped is how many keys that were typed ahead may share one frame.
const maxSkipped = 32

func (a *app) loop() error {
	timer := time.NewTimer(time.Hour)
	timer.Stop()
	defer timer.Stop()
	events, resized, wake, done := a.screen.Events(), a.Client.Terminal.Resized(), a.Visitor.Wake(), a.ctx.Done()
	for set := (time.Time{}); len(a.stack) > 0; {
		if err := a.draw(); err != nil {
			return err
		}
		if !a.nextFrame.Equal(set) {
			if set = a.nextFrame; set.IsZero() {
				timer.Stop()
			} else {
				timer.Reset(set.Sub(a.Visitor.Now()))
			}
		}
		select {
		case event, open := <-events:
			if !open {
				return io.EOF
			}
			if err := a.handleAll(event, events); err != nil {
				return err
			}
		case <-resized:
			a.screen.Repaint()
		case <-wake:
			a.refresh()
		case <-timer.C:
			if set = (time.Time{}); a.expectsNews {
				a.refresh()
			}
		case result := <-a.results:
			result()
			a.refresh()
		case <-done:
			return nil
		}
	}
	return a.exitErr
}

// handleAll handles an event and those that are waiting behind it. Keys need no
// frame between them, but a click refers to what is drawn, and so does a key on
// a page that has just opened.
func (a *app) handleAll(event screen.Event, events <-chan screen.Event) error {
	for skipped := 0; ; skipped++ {
		before := a.top()
		if a.handle(event); len(a.stack) == 0 || len(events) == 0 || skipped == maxSkipped || a.top() != before {
			return nil
		}
		if event = <-events; event.Kind == screen.Press {
			if err := a.draw(); err != nil {
				return err
			}
		}
	}
}

func (a *app) handle(event screen.Event) {
	event = event.Meant()
	if key := a.keyBar.Click(event); key != 0 {
		event = screen.Event{Kind: screen.KeyPress, Key: key}
	}
	if event.Kind == screen.KeyPress || event.Kind == screen.Press {
		a.notice = ui.Span{}
	}
	switch {
	case event.Key == screen.KeyCtrlC:
		a.stack = nil
	case event.Key == screen.KeyCtrlL:
		a.screen.Repaint()
	case !a.tooSmall || event.Key == 'q': // no moves are made blind
		a.top().handle(event)
	}
}

func (a *app) refresh() {
	select {
	case <-a.Visitor.Wake(): // this takes in its news, so it needs no frame of its own
	default:
	}
	if latest := a.Visitor.Account.Announcement(); latest.At.After(a.announcement.At) {
		a.announcement, a.notice = latest, ui.Span{}
	}
	// Nobody should miss the start of a race for reading another page.
	if len(a.stack) > 2 {
		if t, seated := a.stack[1].(*table); seated && t.starting() {
			a.stack = slices.Delete(a.stack, 2, len(a.stack))
		}
	}
	a.top().refresh()
}

func (a *app) draw() error {
	if profile := a.profile(); a.look.Profile != profile {
		a.look = ui.NewLook(profile, a.Language)
	}
	a.nextFrame, a.expectsNews = time.Time{}, false
	return a.screen.Draw(a.look.Profile, a.look.Backdrop(), func(c *screen.Canvas) {
		if a.fits(c, minWindow) {
			a.top().draw(c)
		}
	})
}

// wakeAt is redrawAt with a refresh before the frame.
func (a *app) wakeAt(t time.Time) {
	a.expectsNews = true
	a.redrawAt(t)
}

// redrawAt asks, while a page is drawn, for another frame at a time.
func (a *app) redrawAt(t time.Time) {
	if a.nextFrame.IsZero() || t.Before(a.nextFrame) {
		a.nextFrame = t
	}
}

// local reports whether this is the program's own terminal, which nobody can join.
func (a *app) local() bool { return !a.Client.Server.IsValid() }

func (a *app) top() page { return a.stack[len(a.stack)-1] }

func (a *app) push(p page) {
	a.stack = append(a.stack, p)
	p.refresh()
}

// pop goes back a page, or from the menu out of the arcade.
func (a *app) pop() {
	if a.stack = slices.Delete(a.stack, len(a.stack)-1, len(a.stack)); len(a.stack) > 0 {
		a.top().refresh()
	}
}

// sit opens the page of a seat, from which the way back is to the menu.
func (a *app) sit(seat *lobby.Seat, err error) {
	if a.ok(err) {
		a.stack = slices.Delete(a.stack, 1, len(a.stack))
		a.push(newTable(a, seat))
	}
}

// ok reports whether err is nil, and otherwise shows it.
func (a *app) ok(err error) bool {
	if err != nil {
		a.notice = ui.Bad.Say(text.Sentence(wording.Error(err)))
	}
	return err == nil
}

// background runs slow work elsewhere, and what it returns on the pages' own
// goroutine. A panic is carried there too, so that it ends this session alone.
func (a *app) background(work func(context.Context) (then func())) {
	a.workers.Go(func() {
		var then func()
		defer func() {
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
				then = func() { panic(report) }
			}
			select {
			case a.results <- then:
			case <-a.ctx.Done():
			}
		}()
		then = work(a.ctx)
	})
}
