package pages

import (
	"image"
	"time"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/pkg/screen"
)

const (
	// maxSkipped is how many keys that were typed ahead may share one frame.
	maxSkipped = 32
	// doubleClick is the time within which a second click in one place is part of the first.
	doubleClick = 400 * time.Millisecond
)

// input is what the player has done, and the pages have yet to handle.
type input struct {
	events <-chan screen.Event
	// queued came from events during slow work, and so goes first.
	queued []screen.Event
	// current is the event being handled.
	current screen.Event
	// handled counts the events since the last frame.
	handled int
	// misread is when a character last came that was not in UTF-8.
	misread time.Time
	// opener is the click that opened the page on top, or asked a question.
	opener struct {
		place image.Point
		time  time.Time
	}
}

func (in *input) waiting() bool { return len(in.queued)+len(in.events) > 0 }

// ignoreSecondClick keeps a double click from hitting what its first half brought up.
func (in *input) ignoreSecondClick() {
	if in.current.Kind == screen.Press {
		in.opener.place, in.opener.time = in.current.At, time.Now()
	}
}

// next returns the event that is waiting.
func (in *input) next() (event screen.Event) {
	if len(in.queued) == 0 {
		return <-in.events
	}
	event, in.queued = in.queued[0], in.queued[1:]
	return event
}

// handleAll handles an event and those that are waiting behind it. Keys need no
// frame between them, but a click refers to what is drawn, and so does a key on
// a page that has just opened.
func (a *app) handleAll(event screen.Event) error {
	for skipped := 0; ; skipped++ {
		before, depth := a.top(), len(a.stack)
		a.handle(event)
		if len(a.stack) == 0 {
			return nil
		}
		if a.top() != before && len(a.stack) >= depth {
			a.input.ignoreSecondClick()
		}
		if !a.input.waiting() || skipped == maxSkipped || a.top() != before {
			return nil
		}
		event = a.input.next()
		if event.Kind == screen.Press {
			if err := a.draw(); err != nil {
				return err
			}
		}
	}
}

func (a *app) handle(event screen.Event) {
	a.input.handled++
	if opener := a.input.opener; event.Kind == screen.Press && event.At == opener.place && time.Since(opener.time) < doubleClick {
		return
	}
	a.input.current, event = event, event.Meant()
	if key := a.keyBar.Click(event); key != 0 {
		event = screen.Event{Kind: screen.KeyPress, Key: key}
	}
	if event.Kind == screen.KeyPress || event.Kind == screen.Press {
		a.notice, a.input.opener.time = ui.Span{}, time.Time{}
		a.screen.SetTitle("")
	}
	switch copied := a.look.Clipboard.Take(event); {
	case copied != "":
		a.copy(copied)
	case event.Key == screen.KeyCtrlC:
		a.stack = nil
		a.quit()
	case event.Key == screen.KeyNotUTF8:
		a.input.misread = a.Visitor.Now()
	case event.Key == screen.KeyCtrlL:
		a.screen.Repaint()
	case event.Key == answerKey:
		a.openInbox()
	case !a.tooSmall || event.Key == 'q': // no moves are made blind
		a.top().handle(event)
	}
}
