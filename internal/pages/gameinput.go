package pages

import (
	"context"
	"image"
	"strings"

	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

func (g *gamePage) handle(event screen.Event) {
	if g.chat != nil && g.handleChat(event) || g.onYes != nil && g.answer(event) {
		return
	}
	switch key := g.keyFor(event); {
	case key == 'q':
		g.askToLeave()
	case key == '?':
		g.push(newBoardHelp(g.app, g.rules.About, g.board, g.commands))
	case key == screen.KeyEscape:
		g.advice.dismiss()
		g.rematch, g.lead = false, ui.Span{}
		g.refresh()
	case key == 'u' && g.undo.pending():
		g.undo = undoable{}
		g.refresh()
	case key == newKey || g.offer(key) != nil:
		g.press(key)
	case event.Kind == screen.Press && event.At.In(g.covered): // nothing is clicked unseen
		g.advice.dismiss()
		g.announcement.Text = ""
		g.refresh()
	case g.hasBoard():
		g.act(g.board.Handle(event))
	default:
		g.waiting.Handle(event)
	}
}

// keyFor returns the key that an event stands for, as some keys have stand-ins.
func (g *gamePage) keyFor(event screen.Event) screen.Key {
	clicked := event.Kind == screen.Press && event.Button == screen.LeftButton
	switch key := event.Key; {
	case g.offer(key) != nil:
		return key
	case g.offer(screen.KeyEnter) != nil && (clicked || key == ' ' || key == newKey):
		return screen.KeyEnter
	case key == screen.KeyF2, key == 'r' && g.sight.May.Has(room.Ready):
		return newKey
	}
	return event.Key
}

// act does what the board asks for.
func (g *gamePage) act(action screen.Action) {
	if action.Message != "" {
		g.notice = ui.Accent.Say(text.Raw(action.Message))
	}
	switch {
	case action.NewGame:
		g.press(newKey)
		return
	case action.Note != nil:
		g.replayNote(*action.Note)
	case action.Move != nil:
		g.move(action.Move)
	default:
		g.point()
		g.advice.askCoach(g)
		return
	}
	g.app.refresh()
}

func (g *gamePage) move(move engine.Move) {
	if g.composing() {
		g.Visitor.Seat().Focus(0)
		g.do(play.SetCode, move.String())
		return
	}
	if !g.commitNewGame() {
		return
	}
	var answer play.Answer
	err := g.awaitAs(wait{handleNow: g.moveCursor}, func(ctx context.Context) (err error) {
		answer, err = g.play.Move(ctx, move)
		return err
	})
	switch {
	case !g.ok(err):
	case g.sight.Lesson != nil:
		g.judge(answer)
	case answer.Penalty > 0:
		g.notice = ui.Bad.Say(wording.Penalty(answer.Penalty, g.rules.Variant))
	}
}

// moveCursor handles the events whose effect does not depend on a move under way.
func (g *gamePage) moveCursor(event screen.Event) bool {
	event = event.Meant()
	moves := event.Direction() != image.Point{} && !event.Shift && g.board.Draft() == nil
	if moves {
		g.board.Handle(event)
	}
	return moves
}

// handleChat reports whether the event went to the line being written. Clicks go
// on to the board.
func (g *gamePage) handleChat(event screen.Event) bool {
	switch {
	case g.chat.Handle(event):
	case event.Key == screen.KeyEscape:
		g.chat = nil
	case event.Key == screen.KeyEnter:
		if strings.TrimSpace(g.chat.Text()) == "" || g.do(play.Say, g.chat.Text()) {
			g.chat = nil
		}
		g.refresh()
	default:
		return event.Kind == screen.KeyPress
	}
	return true
}
