package pages

import (
	"context"
	"image"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/plain"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// appendCommands adds what can be done now, the most wanted first.
func (t *table) appendCommands(commands []ui.Binding) []ui.Binding {
	s, mode := &t.sight, t.mode()
	may, over := s.May.Has, s.Phase == room.Over
	offer := func(possible bool, key screen.Key, meaning text.Message) {
		if possible && t.gone == nil {
			commands = append(commands, ui.Bind(key, meaning))
		}
	}
	offer(t.undo.pending(), 'u', text.New("undo"))
	offer(may(room.Restart) && !mode.Contest(), 'n', text.New("new"))
	offer(may(room.Ready|room.SetCode) && over && !t.composing(), 'n', text.New("rematch"))
	offer(may(room.Ready) && !over, 'r', text.New("ready"))
	offer(may(room.StartNow), 'g', text.New("start now"))
	offer(may(room.Sit), 'd', text.New("sit down"))
	offer(t.Visitor.OffersPass(s), passKey, text.New("keep"))
	offer(over && !s.Concealed, 'v', text.New("result"))
	offer(s.Replayable, t.replayKey(), text.New("replay"))
	offer(may(room.Chat), 't', text.New("chat"))
	offer(mode.Shared(), 'p', text.New("room"))
	if adviser, ok := t.rules.Variant.(game.Adviser); ok {
		offer(may(room.Help), 'i', text.New("hint"))
		offer(may(room.Help), screen.Key(adviser.Coaching().Key), adviser.Coaching().Label)
	}
	offer(s.Browsable, 'e', text.New("next board"))
	g, _ := t.Visitor.Catalog.Game(t.rules.About.Name)
	offer(may(room.Restart) && !mode.Shared() && game.Has[game.Configurable](g), 's', text.New("settings"))
	offer(may(room.Change), 's', text.New("change game"))
	offer(!mode.Shared() && !t.local(), 'p', text.New("watchers"))
	offer(may(room.Resign) && !may(room.Restart), 'x', text.New("give up"))
	return commands
}

func (t *table) hasReadyCheck() bool { return t.mode().Offers(room.Ready) }

// replayKey leaves r to mean "ready" in a room that has a ready check.
func (t *table) replayKey() screen.Key {
	if t.hasReadyCheck() {
		return 'w'
	}
	return 'r'
}

func (t *table) handle(event screen.Event) {
	if t.chat != nil && t.handleChat(event) || t.question != nil && t.answer(event) {
		return
	}
	switch {
	case event.Key == 'q':
		t.askToLeave()
	case event.Key == '?':
		t.push(newBoardHelp(t.app, t.rules.About, t.board, t.commands))
	case event.Key == screen.KeyEscape:
		t.advice.dismiss()
		t.rematch = false
		t.refresh()
	case event.Key == 'n' || event.Key == screen.KeyF2 || event.Key == 'r' && t.offers('n') && t.hasReadyCheck():
		t.next()
		t.refresh()
	case event.Key == 'u' && t.undo.pending():
		t.undo = undoable{}
		t.refresh()
	case t.offers(event.Key):
		if t.commitNewGame() {
			t.command(event.Key)
		}
		t.top().refresh()
	case event.Kind == screen.Press && event.At.In(t.covered): // nothing is clicked unseen
		t.advice.dismiss()
		t.announcement.Text = ""
		t.refresh()
	case t.hasBoard():
		t.act(t.board.Handle(event))
	default:
		t.waiting.Handle(event)
	}
}

func (t *table) offers(key screen.Key) bool {
	return slices.ContainsFunc(t.commands, func(k ui.Binding) bool { return k.Key == key })
}

func (t *table) command(key screen.Key) {
	switch key {
	case t.replayKey():
		t.openReplay(t.sight.Game)
	case 'r':
		t.toggleReady()
	case passKey:
		t.push(t.newPassOffer())
	case 'v':
		t.push(newResult(t))
	case 't':
		t.chat = &ui.Editor{Limit: plain.MaxMessage}
	case 'p':
		t.push(newRoomPage(t))
	case 'i':
		t.useHelp(key, text.New("Take a hint"), func() { t.advice.askHint(t) })
	case 'e':
		t.focusNext()
	case 'g':
		t.startNow()
	case 'd':
		t.openSeat(t.seat.Sit)
	case 's':
		if t.mode().Shared() {
			t.push(newChange(t))
		} else if g, err := t.Visitor.Catalog.Game(t.rules.About.Name); t.ok(err) {
			t.push(newSetup(t.app, g, t.rules.Variant))
		}
	case 'x':
		t.confirm(ui.Button{Key: 'x', Label: text.New("Give up"), Detail: text.New("it counts as lost"), Do: func() { t.report(t.seat.Resign(t.ctx)) }})
	default: // the only other key on offer is the coach's
		t.useHelp(key, t.rules.Variant.(game.Adviser).Coaching().Action, t.advice.toggleCoach)
	}
}

// next asks for the next game, in the way of the room's mode.
func (t *table) next() {
	switch {
	case !t.offers('n'):
		t.notice = ui.Accent.Say(t.whyNoNewGame())
	case t.sight.May.Has(room.Ready):
		t.toggleReady()
	case t.sight.May.Has(room.SetCode):
		t.rematch = true
	case t.undo.pending(): // the board is new already
	case t.long() && t.startsBlank():
		t.undo = undoable{at: positionOf(&t.sight), blank: t.blank()}
	default:
		t.ok(t.await(t.seat.New))
	}
}

func (t *table) whyNoNewGame() text.Message {
	switch {
	case t.gone != nil:
		return text.Message{}
	case t.seat.Watching():
		return text.New("A watcher cannot start a game.")
	case t.sight.Spec.Day != "":
		return text.New("The daily has one attempt. The next comes at midnight UTC.")
	case !t.mode().Offers(room.Restart):
		return text.New("This game has one attempt.")
	case t.mode().Contest():
		return text.New("A rematch comes after this %s.", wording.ModeName(t.mode()))
	}
	return text.New("Only the host starts a new game.")
}

func (t *table) toggleReady() {
	ready := !t.me().Ready
	t.ok(t.await(func(ctx context.Context) error { return t.seat.Ready(ctx, ready) }))
}

func (t *table) startNow() { t.report(t.await(t.seat.StartNow)) }

func (t *table) focusNext() {
	players := slices.DeleteFunc(slices.Clone(t.sight.Players), func(p room.Player) bool { return p.Status == "" })
	i := slices.IndexFunc(players, func(p room.Player) bool { return p.ID == t.sight.Owner })
	if len(players) > 0 {
		t.seat.Focus(players[(i+1)%len(players)].ID)
	}
}

// act does what the board asks for.
func (t *table) act(action screen.Action) {
	if action.Message != "" {
		t.notice = ui.Accent.Say(text.Raw(action.Message))
	}
	switch {
	case action.NewGame:
		t.next()
	case action.Move != nil:
		t.play(action.Move)
	default:
		t.seat.Point(room.Cursor(t.board.Cursor()))
		t.advice.askCoach(t)
		return
	}
	t.app.refresh()
}

func (t *table) play(move engine.Move) {
	if t.composing() {
		t.ok(t.await(func(ctx context.Context) error { return t.seat.SetCode(ctx, move.String()) }))
		t.seat.Focus(0)
		return
	}
	var played lobby.Played
	play := func(ctx context.Context) (err error) {
		played, err = t.seat.Play(ctx, move)
		return err
	}
	switch {
	case !t.commitNewGame():
	case t.sight.View.Status() == engine.Ready: // this move may need the deal
		t.ok(t.awaitOr(play, t.moveCursor))
	default:
		if t.ok(play(t.ctx)) && played.Penalty() > 0 {
			t.notice = ui.Bad.Say(wording.Penalty(played.Penalty(), t.rules.Variant))
		}
	}
}

// moveCursor handles the events whose effect does not depend on a move under way.
func (t *table) moveCursor(event screen.Event) bool {
	event = event.Meant()
	moves := event.Direction() != image.Point{} && !event.Shift && t.board.Draft() == nil
	if moves {
		t.board.Handle(event)
	}
	return moves
}

// handleChat reports whether the event went to the line being written. Clicks go
// on to the board.
func (t *table) handleChat(event screen.Event) bool {
	switch {
	case t.chat.Handle(event):
	case event.Key == screen.KeyEscape:
		t.chat = nil
	case event.Key == screen.KeyEnter:
		if strings.TrimSpace(t.chat.Text()) == "" || t.ok(t.seat.Say(t.ctx, t.chat.Text())) {
			t.chat = nil
		}
		t.refresh()
	default:
		return event.Kind == screen.KeyPress
	}
	return true
}
