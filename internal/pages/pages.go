// Package pages is everything that a player sees on a full screen: the menu, the
// games, rooms, scores, replays and settings. It knows no game by name.
//
// One goroutine owns a session's pages. It sleeps until there is input, news from
// the lobby or a clock to tick, and then draws the page on top of the stack.
package pages

import (
	"context"
	"errors"
	"image"
	"io"
	"slices"
	"sync"
	"time"

	"example.com/arcade/internal/account"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/game"
	"example.com/arcade/internal/history"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

// Config is what a session's pages need.
type Config struct {
	// Client must have a terminal.
	Client    *client.Client
	Visitor   *lobby.Visitor
	Languages LanguageChoice
	// Start, Join, Daily or Replay, if set, is the page to open on instead of the menu.
	// Join is the code of a room or a tournament.
	Join   string
	Start  play.Start
	Daily  game.Game
	Replay *history.Replay
	// Countdown, if set, is the title of one that comes before Start.
	Countdown text.Message
	// Import, if set, opens the page for pasting a board, with this link unless it is empty.
	Import *string
	// Group, if set, opens on that group's page, or with Projector on its projector.
	Group     room.Code
	Projector bool
}

// Run shows pages until the player leaves or ctx ends, when it returns the
// context's cause. However it ends, the terminal is restored.
func Run(ctx context.Context, config Config) error {
	c := config.Client
	config.Visitor.OnScreen = true
	detected := screen.Detect(c.Terminal.Environ())
	scr, err := screen.Open(c.In, newPacedWriter(ctx, c.Out, config.Visitor.Pace), c.Terminal)
	if err != nil {
		return err
	}
	work, cancel := context.WithCancel(ctx)
	a := &app{Config: config, ctx: work, screen: scr, detected: detected, input: input{events: scr.Events()}, results: make(chan func())}
	a.arrived = config.Visitor.Now().Truncate(time.Millisecond) // as times are stored
	defer func() {
		_ = scr.Close() // it fails only if the client has gone
		cancel()
		a.workers.Wait()
	}()

	a.look = ui.NewLook(detected, text.English)
	a.updateLook()
	if err = a.openFirstPage(); err == nil {
		err = a.loop()
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	} else if errors.Is(err, io.EOF) || errors.Is(err, io.ErrClosedPipe) || errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func (a *app) openFirstPage() error {
	if !a.Countdown.IsZero() {
		a.stack = []page{newMenu(a)}
		a.push(a.newCountdown(a.Countdown, a.Start))
		return nil
	}
	if a.Start != nil || a.Join != "" {
		a.stack = []page{a.newSheet(text.Message{}, func(*ui.Sheet) {})} // to show during a slow deal
		defer func() { a.stack[0] = newMenu(a) }()
		if a.Join != "" {
			return a.tryJoin(a.Join)
		}
		return a.tryPlay(a.Start)
	}
	a.push(newMenu(a))
	switch {
	case a.Replay != nil:
		a.push(newReplay(a, a.Replay))
	case a.Import != nil:
		a.openImport(*a.Import)
	case a.Daily != nil:
		a.openDaily(a.Daily)
	default:
		return a.openFirstGroup()
	}
	return nil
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
	// pushes counts the pages that have been opened. Any of them may change what is
	// stored, so a page reads that again when the count has moved on.
	pushes int
	input  input
	// exitErr is why the session ends, if not just because the player left.
	exitErr error

	// notice answers the last thing that the player did.
	notice       ui.Span
	announcement account.Announcement
	inbox        inbox
	arrived      time.Time
	keyBar       ui.KeyBar
	tooSmall     bool

	// nextFrame is when the page that was drawn last must be drawn again, or zero.
	nextFrame time.Time
	// expectsNews is set if the page must be refreshed first.
	expectsNews bool

	results chan func()
	workers sync.WaitGroup
}

func (a *app) loop() error {
	timer := time.NewTimer(time.Hour)
	timer.Stop()
	defer timer.Stop()
	resized, wake, done := a.Client.Terminal.Resized(), a.Visitor.Wake(), a.ctx.Done()
	for set := (time.Time{}); len(a.stack) > 0; {
		if err := a.draw(); err != nil {
			return err
		}
		if len(a.input.queued) > 0 {
			if err := a.handleAll(a.input.next()); err != nil {
				return err
			}
			continue
		}
		if !a.nextFrame.Equal(set) {
			set = a.nextFrame
			if set.IsZero() {
				timer.Stop()
			} else {
				timer.Reset(set.Sub(a.Visitor.Now()))
			}
		}
		select {
		case event, open := <-a.input.events:
			if !open {
				return io.EOF
			}
			if err := a.handleAll(event); err != nil {
				return err
			}
		case <-resized:
			a.screen.Repaint()
		case <-wake:
			a.refresh()
		case <-timer.C:
			set = time.Time{}
			if a.expectsNews {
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

func (a *app) refresh() {
	select {
	case <-a.Visitor.Wake(): // this takes in its news, so it needs no frame of its own
	default:
	}
	a.updateLook() // boards are worded as a page is refreshed
	if latest := a.Visitor.Account.Announcement(); latest.At.After(a.announcement.At) {
		a.announcement, a.notice = latest, ui.Span{}
	}
	a.checkInbox()
	// Nobody should miss the start of a race for reading another page.
	for i, below := range a.stack[:len(a.stack)-1] {
		if s, seated := below.(starter); seated && s.starting() {
			a.stack = slices.Delete(a.stack, i+1, len(a.stack))
			break
		}
	}
	a.top().refresh()
}

func (a *app) draw() error {
	a.updateLook()
	a.nextFrame, a.expectsNews = time.Time{}, false
	a.keyBar.Urgent = a.answerBinding()
	a.look.Clipboard.Reset()
	var size image.Point
	err := a.screen.Draw(a.look.Profile, a.look.Backdrop(), func(c *screen.Canvas) {
		size = c.Bounds().Size()
		if a.fits(c, minWindow) {
			a.top().draw(c)
		}
	})
	a.payForFrame(size.X * size.Y)
	return err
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
	a.pushes++
	p.refresh()
}

// pop goes back a page, or from the menu out of the arcade.
func (a *app) pop() {
	a.stack = slices.Delete(a.stack, len(a.stack)-1, len(a.stack))
	if len(a.stack) > 0 {
		a.top().refresh()
	}
}

// openPlay starts a play and opens its page.
func (a *app) openPlay(start play.Start) { a.ok(a.tryPlay(start)) }

func (a *app) tryPlay(start play.Start) error {
	err := a.await(func(ctx context.Context) error {
		_, err := start(ctx)
		return err
	})
	if err == nil {
		a.showPlay()
	}
	return err
}

// showPlay opens the page of the visitor's play. The way back from a lesson is to
// where it was chosen, and from any other play to a group's page or the menu.
func (a *app) showPlay() {
	playing := a.Visitor.Playing()
	sight, _ := a.sightOf(playing)
	if sight.Lesson == nil {
		a.stack = slices.Delete(a.stack, a.pageBehindPlay()+1, len(a.stack))
	} else {
		a.stack = slices.DeleteFunc(a.stack, func(p page) bool {
			_, replaced := p.(*gamePage)
			return replaced
		})
	}
	if sight.Tournament != nil {
		a.push(newTournamentPage(a, playing))
	} else {
		a.push(newGamePage(a, playing))
	}
}

// ok reports whether err is nil, and otherwise shows it, unless the player
// cancelled the work.
func (a *app) ok(err error) bool {
	if err != nil && !errors.Is(err, context.Canceled) {
		a.notice = errorSpan(err)
	}
	return err == nil
}

func errorSpan(err error) ui.Span { return ui.Bad.Say(text.Sentence(text.Of(err))) }
