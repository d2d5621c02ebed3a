package pages

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/screen"
)

const (
	// noticeable is how long work may take before the player is told to wait.
	noticeable = 200 * time.Millisecond
	// maxQueued is how many events are read while the player waits.
	maxQueued = 256
)

// quit gives the player their terminal back at once. Work that cannot be cancelled,
// such as a commit to a slow database, then finishes without them.
func (a *app) quit() {
	const partingTime = time.Second / 2
	_ = a.screen.Close() // it fails only if the client has gone
	if a.Client.Tracker != nil {
		time.AfterFunc(partingTime, a.Client.Tracker.HangUp)
	}
}

// background runs slow work elsewhere, and what it returns on the pages' own goroutine.
func (a *app) background(work func(context.Context) (then func())) {
	a.workers.Go(func() {
		select {
		case a.results <- guarded(a.ctx, work):
		case <-a.ctx.Done():
		}
	})
}

// guarded carries a panic to the pages' goroutine too, so that it ends this session alone.
func guarded(ctx context.Context, work func(context.Context) (then func())) (then func()) {
	defer func() {
		if cause := recover(); cause != nil {
			report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
			then = func() { panic(report) }
		}
	}()
	return work(ctx)
}

// await runs work that may need a solver, and that all later input depends on.
// That input is queued, so it acts just as if the work had taken no time. If the
// work is slow the player is told so, and can cancel it or leave. Even then it
// returns only after the work, which may so use what belongs to the pages.
func (a *app) await(work func(context.Context) error) error { return a.awaitAs(wait{}, work) }

// awaitWith is [app.await] for work that takes what the player has typed.
func (a *app) awaitWith(work func(context.Context, string) error, typed string) error {
	return a.await(func(ctx context.Context) error { return work(ctx, typed) })
}

// awaitResult is [app.await] for work that returns something.
func awaitResult[T any](a *app, work func(context.Context) (T, error)) (result T, err error) {
	err = a.await(func(ctx context.Context) (err error) {
		result, err = work(ctx)
		return err
	})
	return result, err
}

// load awaits what a page shows. If that fails it says why.
func load[T any](a *app, read func(context.Context) (T, error)) (T, bool) {
	result, err := awaitResult(a, read)
	return result, a.ok(err)
}

// sightOf returns a play's sight. Any but a seat's may wait for the database, and the
// player can leave meanwhile.
func (a *app) sightOf(playing play.Play) (sight play.Sight, err error) {
	if _, isSeat := playing.(*play.Seat); isSeat {
		return playing.Sight()
	}
	err = a.awaitAs(wait{undrawn: true}, func(context.Context) (err error) {
		sight, err = playing.Sight()
		return err
	})
	return sight, err
}

// awaitAs is [app.await] for a wait of a special kind.
func (a *app) awaitAs(w wait, work func(context.Context) error) (err error) {
	ctx, cancel := context.WithCancel(a.ctx)
	defer cancel()
	w.app, w.cancel = a, cancel
	finished := make(chan func(), 1)
	a.workers.Go(func() {
		finished <- guarded(ctx, func(ctx context.Context) func() {
			result := work(ctx)
			return func() { err = result }
		})
	})
	defer func(notice ui.Span) { a.notice = notice }(a.notice)
	for events, slow := a.input.events, time.After(noticeable); ; {
		if len(a.input.queued) >= maxQueued {
			events = nil
		}
		select {
		case then := <-finished:
			then()
			return err
		case event, open := <-events:
			if !open {
				events = nil // the main loop will find out
				continue
			}
			w.take(event)
		case <-a.Client.Terminal.Resized():
			a.screen.Repaint()
		case <-slow:
			w.show()
		}
		if w.shown && !w.undrawn && a.draw() != nil {
			cancel() // the client has gone
		}
	}
}

// A wait is the state of one call of [app.awaitAs].
type wait struct {
	*app

	// handleNow, if set, is offered the player's events until it declines one.
	handleNow func(screen.Event) bool
	// undrawn is set if the page cannot be drawn before the work is done.
	undrawn bool

	cancel context.CancelFunc
	// shown is set once the player has been told to wait.
	shown bool
}

func (w *wait) show() {
	w.shown, w.notice = true, ui.Accent.Say(text.New("One moment… Esc cancels."))
	if i := slices.IndexFunc(w.input.queued, func(e screen.Event) bool { return e.Key == screen.KeyCtrlC }); i >= 0 {
		w.take(w.input.queued[i])
	}
}

func (w *wait) take(event screen.Event) {
	in, key := &w.input, event.Meant().Key
	// Mouse events may be left from the click that began the wait.
	first := !slices.ContainsFunc(in.queued, func(e screen.Event) bool { return e.Kind == screen.KeyPress || e.Kind == screen.Press })
	switch {
	case !w.shown:
	case key == screen.KeyCtrlC:
		w.cancel()
		w.quit()
		in.queued = nil
	case key == screen.KeyEscape:
		w.cancel()
		in.queued = nil // it was meant for what will now not come
		return
	case key == 'q' && first:
		w.cancel()
	case event == in.current && first: // the player is asking again
		return
	case w.handleNow == nil && event.Kind != screen.KeyPress: // it points at what is about to go
		return
	case w.handleNow != nil && first && w.handleNow(event):
		return
	}
	in.queued = append(in.queued, event)
}
