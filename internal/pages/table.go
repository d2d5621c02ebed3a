package pages

import (
	"image"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/lobby"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// A table is the page of a seat: a game alone or together, played or watched.
type table struct {
	*app

	seat  *lobby.Seat
	rules *room.Rules
	board screen.Board
	// waiting stands in for the board where there is none to see.
	waiting ui.Sheet
	advice  advice

	// What refresh made of the seat, so that a cursor move has little to do.
	sight   lobby.Sight
	scene   screen.Scene
	gone    error // why the visitor is no longer in the room
	title   text.Message
	remarks []text.Message
	keys    []ui.Binding
	// commands are the page's own keys, without help and back.
	commands []ui.Binding

	// colors has the player who wears each colour, so that none changes theirs.
	colors [room.MaxSeats]room.MemberID

	undo     undoable
	rematch  bool // a duellist is choosing the next code
	chat     *ui.Editor
	question *question
	// helped is the last game in which the player agreed to be helped.
	helped score.GameID
	// covered is the part of the board that the status was drawn over.
	covered image.Rectangle
}

func newTable(a *app, seat *lobby.Seat) *table {
	t := &table{app: a, seat: seat}
	t.waiting = ui.Sheet{Look: &a.look, Build: t.buildWaiting, MaxWidth: wideSheet}
	return t
}

func (t *table) refresh() {
	before := t.sight.Spec
	t.sight, t.gone = t.seat.Sight()
	if t.rules = t.sight.Rules; t.sight.Spec != before {
		t.setUp(before != room.Spec{})
	}
	t.undo.apply(&t.sight)
	t.rematch = t.rematch && t.sight.Phase == room.Over
	for n := range t.sight.Players {
		t.tone(n) // in order of arrival, so that all see the same colours
	}
	t.advice.update(t)
	t.showScene()
	t.commands = t.appendCommands(t.commands[:0])
	t.keys = append(append(t.keys[:0], boardKeys(t.board.Keys())...), t.commands...)
	t.keys = append(t.keys, helpKey, backKey)
	t.remarks = t.listRemarks()
	if t.sight.Playable {
		t.seat.Point(room.Cursor(t.board.Cursor()))
	}
}

// setUp makes the page fit what the room plays.
func (t *table) setUp(changed bool) {
	t.board, t.title = t.newBoard(t.rules.About.Name), wording.Title(t.seat.Title())
	if changed {
		t.notice = ui.Accent.Say(text.New("Next up: %s (%s).", t.title, wording.ModeName(t.mode())))
	}
}

func (t *table) mode() room.Mode { return t.sight.Spec.Mode }

// me returns the viewer among the players, or the zero player for a watcher.
func (t *table) me() room.Player { return t.sight.Player(t.sight.You) }

// composing reports whether the board is being used to enter a duel's code.
func (t *table) composing() bool {
	return t.sight.May.Has(room.SetCode) && !t.me().Ready && (t.sight.Phase == room.Gathering || t.rematch)
}

func (t *table) hasBoard() bool { return !t.sight.Concealed || t.composing() }

// blank returns a board on which nothing has happened.
func (t *table) blank() engine.View {
	state, _ := t.rules.Variant.Start() // it has started before
	return state.View()
}

// showScene tells the board what to show.
func (t *table) showScene() {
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
		t.advice.annotate(&t.scene)
	}
	t.show(t.board, t.scene)
}

func (t *table) listRemarks() (remarks []text.Message) {
	if t.mode().Shared() {
		remarks = append(remarks, text.Join(" ", wording.ModeName(t.mode()), text.Raw(string(t.sight.Spec.Code))))
	}
	if t.sight.Watchers > 0 {
		remarks = append(remarks, text.New("%d watching", t.sight.Watchers))
	}
	if t.sight.Unranked != "" && !t.mode().Shared() {
		remarks = append(remarks, text.New("unranked"))
	}
	return remarks
}

// starting takes in news, and reports whether a race's countdown has just begun.
func (t *table) starting() bool {
	before := t.sight.Phase
	t.refresh()
	return t.sight.Phase == room.Countdown && before != room.Countdown
}

// report shows a command's error, if any, and takes in what it changed.
func (t *table) report(err error) {
	t.ok(err)
	t.refresh()
}

// newBoard takes the name of a game that a room has been opened for.
func (a *app) newBoard(name game.Name) screen.Board {
	g, _ := a.Visitor.Catalog.Game(name)
	return g.NewBoard()
}
