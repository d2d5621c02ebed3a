package pages

import (
	"slices"
	"strconv"
	"strings"

	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// A table is the page of a seat: a game alone or together, played or watched.
type table struct {
	*app

	seat  *lobby.Seat
	rules room.Rules
	board screen.Board
	// waiting stands in for the board where there is none to see.
	waiting ui.Sheet
	counsel counsel

	// What refresh made of the seat, so that a cursor move has little to do.
	sight   lobby.Sight
	scene   screen.Scene
	gone    error // why the visitor is no longer in the room
	title   string
	remarks []string
	keys    []screen.Binding
	// commands are the page's own keys, without help and back.
	commands []screen.Binding

	// colors has the player who wears each colour, so that none changes theirs.
	colors [room.MaxSeats]room.MemberID

	aside   setAside
	rematch bool // a duellist is choosing the next code
	chat    *ui.Editor
}

func newTable(a *app, seat *lobby.Seat) *table {
	t := &table{app: a, seat: seat, rules: seat.Rules(), title: seat.Title()}
	t.board = a.Boards[t.rules.About.Name]()
	t.waiting = ui.Sheet{Build: t.buildWaiting, MaxWidth: wideSheet}
	return t
}

func (t *table) refresh() {
	t.sight, t.gone = t.seat.Sight()
	t.aside.cover(&t.sight)
	t.rematch = t.rematch && t.sight.Phase == room.Over
	for n := range t.sight.Players {
		t.tone(n) // in order of arrival, so that all see the same colours
	}
	t.counsel.follow(t)
	t.stage()
	t.commands = t.appendCommands(t.commands[:0])
	t.keys = append(append(t.keys[:0], t.board.Keys()...), t.commands...)
	t.keys = append(t.keys, helpKey, backKey)
	t.remarks = t.listRemarks()
	if t.sight.Playable {
		t.seat.Point(room.Cursor(t.board.Cursor()))
	}
}

func (t *table) mode() room.Mode { return t.sight.Spec.Mode }

// me returns the viewer among the players, or the zero player for a watcher.
func (t *table) me() room.Player { return t.player(t.sight.You) }

func (t *table) player(id room.MemberID) room.Player {
	if i := slices.IndexFunc(t.sight.Players, func(p room.Player) bool { return p.ID == id }); i >= 0 {
		return t.sight.Players[i]
	}
	return room.Player{}
}

// composing reports whether the board is being used to enter a duel's code.
func (t *table) composing() bool {
	return t.mode() == room.Duel && t.gone == nil && !t.seat.Watching() && !t.me().Ready &&
		(t.sight.Phase == room.Gathering || t.rematch)
}

func (t *table) hasBoard() bool { return !t.sight.Concealed || t.composing() }

// blank returns a board on which nothing has happened.
func (t *table) blank() engine.View {
	state, _ := t.rules.Variant.Start() // it has started before
	return state.View()
}

// stage tells the board what to show.
func (t *table) stage() {
	s := &t.sight
	t.scene = screen.Scene{Game: string(s.Game), View: s.View, ReadOnly: !s.Playable && (t.seat.Watching() || t.mode().Contest())}
	if t.composing() {
		t.scene = screen.Scene{Game: "code", View: t.blank(), Composing: true}
	}
	for _, cursor := range s.Cursors {
		style := t.look.Style(t.tone(cursor.Index), 0)
		t.scene.Others = append(t.scene.Others, screen.Player{Name: cursor.Name, Style: style, Cursor: screen.Cursor(cursor.Cursor)})
	}
	if !t.composing() {
		t.counsel.annotate(&t.scene)
	}
	t.board.Show(t.scene)
}

func (t *table) listRemarks() (remarks []string) {
	if t.mode().Shared() {
		remarks = append(remarks, modeName(t.mode())+" "+string(t.sight.Spec.Code))
	}
	if t.sight.Watchers > 0 {
		remarks = append(remarks, strconv.Itoa(t.sight.Watchers)+" watching")
	}
	if t.sight.Unranked != "" && !t.mode().Shared() {
		remarks = append(remarks, "unranked")
	}
	return remarks
}

// appendCommands adds what can be done now, the most wanted first.
func (t *table) appendCommands(commands []screen.Binding) []screen.Binding {
	s, mode := &t.sight, t.mode()
	playing, over := !t.seat.Watching(), s.Phase == room.Over
	offer := func(possible bool, key screen.Key, meaning string) {
		if possible && t.gone == nil {
			commands = append(commands, bind(key, meaning))
		}
	}
	offer(t.aside.held(), 'u', "undo")
	offer(playing && !mode.Contest() && (mode != room.Daily || t.Visitor.Guest()) && s.MayHost, 'n', "new")
	offer(playing && mode.Contest() && over && !t.composing(), 'n', "rematch")
	offer(playing && mode == room.Race && s.Phase == room.Gathering, 'r', "ready")
	offer(over && !s.Concealed, 'v', "result")
	offer(over && mode != room.Daily, 'r', "replay")
	offer(playing && mode.Shared(), 't', "chat")
	offer(mode.Shared(), 'p', "room")
	offer(s.Playable && !mode.Contest(), 'i', "hint")
	offer(s.Playable && !mode.Contest(), t.coachKey(), t.rules.About.Coach)
	offer(!s.Concealed && (mode == room.Duel || mode == room.Race && over), 'e', "next board")
	offer(playing && mode == room.Solo, 's', "settings")
	offer(!mode.Shared(), 'p', "watchers")
	offer(s.Playable && (mode.Contest() || mode == room.Daily), 'x', "give up")
	return commands
}

func (t *table) coachKey() screen.Key { return screen.Key(t.rules.About.Coach[0]) }

func (t *table) handle(event screen.Event) {
	if t.chat != nil && t.handleChat(event) {
		return
	}
	switch {
	case event.Key == 'q':
		t.askToLeave()
	case event.Key == '?':
		t.push(newBoardHelp(t.app, t.rules.About, t.board, t.commands))
	case event.Key == screen.KeyEscape:
		t.counsel.dismiss()
		t.rematch = false
		t.refresh()
	case event.Key == 'n':
		t.next()
		t.refresh()
	case event.Key == 'u' && t.aside.held():
		t.aside = setAside{}
		t.refresh()
	case t.offers(event.Key):
		if t.settle() {
			t.command(event.Key)
		}
		t.top().refresh()
	case t.hasBoard():
		t.act(t.board.Handle(event))
	default:
		t.waiting.Handle(event)
	}
}

func (t *table) offers(key screen.Key) bool {
	return slices.ContainsFunc(t.commands, func(k screen.Binding) bool { return k.Key == key })
}

func (t *table) command(key screen.Key) {
	switch key {
	case 'r':
		if t.sight.Phase == room.Over {
			t.openReplay(t.sight.Game)
		} else {
			t.toggleReady()
		}
	case 'v':
		t.push(newResult(t))
	case 't':
		t.chat = &ui.Editor{Limit: lobby.MaxChatLength}
	case 'p':
		t.push(newRoomPage(t))
	case 'i':
		t.counsel.askHint(t)
	case 'e':
		t.focusNext()
	case 's':
		if g, err := t.Visitor.Game(t.rules.About.Name); t.ok(err) {
			t.push(newSetup(t.app, g, t.rules.Variant))
		}
	case 'x':
		t.confirm(ui.Button{Key: 'x', Label: "Give up", Detail: "it counts as lost", Do: func() { t.did(t.seat.Resign(t.ctx)) }})
	case t.coachKey():
		t.counsel.toggleCoach()
	}
}

// starting takes in news, and reports whether a race's countdown has just begun.
func (t *table) starting() bool {
	before := t.sight.Phase
	t.refresh()
	return t.sight.Phase == room.Countdown && before != room.Countdown
}

// next asks for the next game, in the way of the room's mode.
func (t *table) next() {
	switch {
	case !t.offers('n'):
		t.notice = ui.Accent.Say(t.whyNoNewGame())
	case t.mode() == room.Race:
		t.toggleReady()
	case t.mode() == room.Duel:
		t.rematch = true
	case t.aside.held(): // the board is new already
	case t.mode() == room.Solo && !t.rules.Variant.Solitary() && t.long():
		t.aside = setAside{at: positionOf(&t.sight), blank: t.blank()}
	default:
		t.ok(t.seat.New(t.ctx))
	}
}

func (t *table) whyNoNewGame() string {
	switch {
	case t.gone != nil:
		return ""
	case t.seat.Watching():
		return "A watcher cannot start a game."
	case t.mode() == room.Daily:
		return "The daily has one attempt. The next comes at midnight UTC."
	case t.mode().Contest():
		return "A rematch comes after this " + modeName(t.mode()) + "."
	}
	return "Only the host starts a new game."
}

func (t *table) toggleReady() { t.ok(t.seat.Ready(t.ctx, !t.me().Ready)) }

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
		t.notice = ui.Accent.Say(action.Message)
	}
	switch {
	case action.NewGame:
		t.next()
	case action.Move != nil:
		t.play(action.Move)
	default:
		t.seat.Point(room.Cursor(t.board.Cursor()))
		t.counsel.askCoach(t)
		return
	}
	t.app.refresh()
}

func (t *table) play(move engine.Move) {
	if t.composing() {
		t.ok(t.seat.SetCode(t.ctx, move.String()))
		t.seat.Focus(0)
		return
	}
	if t.settle() {
		_, err := t.seat.Play(t.ctx, move)
		t.ok(err)
	}
}

// handleChat reports whether the event went to the line being written. Clicks go
// on to the board.
func (t *table) handleChat(event screen.Event) bool {
	switch {
	case t.chat.Handle(event):
	case event.Key == screen.KeyEscape:
		t.chat = nil
	case event.Key == screen.KeyEnter:
		if strings.TrimSpace(t.chat.Text) == "" || t.ok(t.seat.Say(t.ctx, t.chat.Text)) {
			t.chat = nil
		}
		t.refresh()
	default:
		return event.Kind == screen.KeyPress
	}
	return true
}
