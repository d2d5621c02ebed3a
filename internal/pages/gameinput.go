package pages

import (
	"context"
	"image"
	"slices"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// appendCommands adds what can be done now, the most wanted first.
func (g *gamePage) appendCommands(commands []ui.Binding) []ui.Binding {
	s, mode := &g.sight, g.mode()
	may, over := s.May.Has, s.Phase == room.Over
	offer := func(possible bool, key screen.Key, meaning text.Message) {
		if possible && g.gone == nil {
			commands = append(commands, ui.Bind(key, meaning))
		}
	}
	offer(g.undo.pending(), 'u', text.New("undo"))
	again := s.Spec.Origin.Game != ""
	offer(may(room.Restart) && again, 'n', text.New("again"))
	offer(may(room.Restart) && !again && !mode.Contest(), 'n', text.New("new"))
	offer(may(room.Ready|room.SetCode) && over && !g.composing(), 'n', text.New("rematch"))
	offer(may(room.Ready) && !over, 'r', text.New("ready"))
	offer(may(room.StartNow), 'g', text.New("start now"))
	offer(may(room.Sit), 'd', text.New("sit down"))
	offer(g.Visitor.OffersPass(s), passKey, text.New("keep"))
	offer(over && !s.Concealed, 'v', text.New("result"))
	offer(s.Replayable, g.replayKey(), text.New("replay"))
	offer(may(room.Chat), 't', text.New("chat"))
	offer(mode.Shared(), 'p', text.New("room"))
	if adviser, ok := g.rules.Variant.(game.Adviser); ok {
		offer(may(room.Help), 'i', text.New("hint"))
		offer(may(room.Help), screen.Key(adviser.Coaching().Key), adviser.Coaching().Label)
	}
	offer(s.Browsable, 'e', text.New("next board"))
	offer(g.advice.reward.Origin.Game != "" && !again && !mode.Shared() && s.Tournament == nil, againKey, text.New("same board"))
	played, _ := g.Visitor.Catalog.Game(g.rules.About.Name)
	_, configurable := played.(game.Configurable)
	offer(may(room.Restart) && !mode.Shared() && configurable, 's', text.New("settings"))
	offer(may(room.Change), 's', text.New("change game"))
	offer(s.Tournament != nil, standingsKey, text.New("standings"))
	offer(!mode.Shared() && s.Tournament == nil && !g.local(), 'p', text.New("watchers"))
	offer(may(room.Resign) && !may(room.Restart), 'x', text.New("give up"))
	return commands
}

func (g *gamePage) hasReadyCheck() bool { return g.mode().Offers(room.Ready) }

// replayKey leaves r to mean "ready" in a room that has a ready check.
func (g *gamePage) replayKey() screen.Key {
	if g.hasReadyCheck() {
		return 'w'
	}
	return 'r'
}

func (g *gamePage) handle(event screen.Event) {
	if g.chat != nil && g.handleChat(event) || g.onYes != nil && g.answer(event) {
		return
	}
	switch {
	case event.Key == 'q':
		g.askToLeave()
	case event.Key == '?':
		g.push(newBoardHelp(g.app, g.rules.About, g.board, g.commands))
	case event.Key == screen.KeyEscape:
		g.advice.dismiss()
		g.rematch = false
		g.refresh()
	case event.Key == 'n' || event.Key == screen.KeyF2 || event.Key == 'r' && g.offers('n') && g.hasReadyCheck():
		g.next()
		g.refresh()
	case event.Key == 'u' && g.undo.pending():
		g.undo = undoable{}
		g.refresh()
	case g.offers(event.Key):
		if g.commitNewGame() {
			g.command(event.Key)
		}
		g.top().refresh()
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

func (g *gamePage) offers(key screen.Key) bool {
	return slices.ContainsFunc(g.commands, func(k ui.Binding) bool { return k.Key == key })
}

func (g *gamePage) command(key screen.Key) {
	switch key {
	case g.replayKey():
		g.openReplay(g.sight.Game)
	case 'r':
		g.toggleReady()
	case passKey:
		g.push(g.newPassOffer())
	case againKey:
		g.openChallenge(g.advice.reward.Origin)
	case 'v':
		g.push(newResult(g))
	case 't':
		g.chat = &ui.Editor{Limit: text.MaxMessage}
	case 'p':
		g.push(newRoomPage(g))
	case 'i':
		g.useHelp(text.New("Take a hint"), func() { g.advice.askHint(g) })
	case 'e':
		g.focusNext()
	case 'g':
		g.startNow()
	case 'd':
		g.openSeat(g.seat.Sit)
	case 's':
		if g.mode().Shared() {
			g.push(newChange(g))
		} else if played, err := g.Visitor.Catalog.Game(g.rules.About.Name); g.ok(err) {
			g.push(newSetup(g.app, played, g.rules.Variant))
		}
	case 'x':
		g.confirm(ui.Button{Key: 'x', Label: text.New("Give up"), Detail: text.New("it counts as lost"), Do: func() { g.report(g.seat.Resign(g.ctx)) }})
	default: // the only other key on offer is the coach's
		g.useHelp(g.rules.Variant.(game.Adviser).Coaching().Action, g.advice.toggleCoach)
	}
}

// next asks for the next game, in the way of the room's mode.
func (g *gamePage) next() {
	switch {
	case !g.offers('n'):
		g.notice = ui.Accent.Say(g.whyNoNewGame())
	case g.sight.May.Has(room.Ready):
		g.toggleReady()
	case g.sight.May.Has(room.SetCode):
		g.rematch = true
	case g.undo.pending(): // the board is new already
	case g.long() && g.startsBlank():
		g.undo = undoable{at: positionOf(&g.sight), blank: g.blank()}
	default:
		g.ok(g.await(g.seat.New))
	}
}

func (g *gamePage) whyNoNewGame() text.Message {
	switch {
	case g.gone != nil:
		return text.Message{}
	case g.seat.Watching():
		return text.New("A watcher cannot start a game.")
	case g.sight.Spec.Day != "":
		return text.New("The daily has one attempt. The next comes at midnight UTC.")
	case !g.mode().Offers(room.Restart):
		return text.New("This game has one attempt.")
	case g.mode().Contest():
		return text.New("A rematch comes after this %s.", wording.ModeName(g.mode()))
	}
	return text.New("Only the host starts a new game.")
}

func (g *gamePage) toggleReady() {
	ready := !g.me().Ready
	g.ok(g.await(func(ctx context.Context) error { return g.seat.Ready(ctx, ready) }))
}

func (g *gamePage) startNow() { g.report(g.await(g.seat.StartNow)) }

func (g *gamePage) focusNext() {
	players := slices.DeleteFunc(slices.Clone(g.sight.Players), func(p room.Player) bool { return p.Status == "" })
	i := slices.IndexFunc(players, func(p room.Player) bool { return p.ID == g.sight.Owner })
	if len(players) > 0 {
		g.seat.Focus(players[(i+1)%len(players)].ID)
	}
}

// act does what the board asks for.
func (g *gamePage) act(action screen.Action) {
	if action.Message != "" {
		g.notice = ui.Accent.Say(text.Raw(action.Message))
	}
	switch {
	case action.NewGame:
		g.next()
	case action.Move != nil:
		g.play(action.Move)
	default:
		g.seat.Point(room.Cursor(g.board.Cursor()))
		g.advice.askCoach(g)
		return
	}
	g.app.refresh()
}

func (g *gamePage) play(move engine.Move) {
	if g.composing() {
		g.ok(g.await(func(ctx context.Context) error { return g.seat.SetCode(ctx, move.String()) }))
		g.seat.Focus(0)
		return
	}
	var played lobby.Played
	play := func(ctx context.Context) (err error) {
		played, err = g.seat.Play(ctx, move)
		return err
	}
	switch {
	case !g.commitNewGame():
	case g.sight.View.Status() == engine.Ready: // this move may need the deal
		g.ok(g.awaitOr(play, g.moveCursor))
	default:
		if g.ok(play(g.ctx)) && played.Penalty() > 0 {
			g.notice = ui.Bad.Say(wording.Penalty(played.Penalty(), g.rules.Variant))
		}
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
		if strings.TrimSpace(g.chat.Text()) == "" || g.ok(g.seat.Say(g.ctx, g.chat.Text())) {
			g.chat = nil
		}
		g.refresh()
	default:
		return event.Kind == screen.KeyPress
	}
	return true
}
