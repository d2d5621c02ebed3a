package pages

import (
	"image"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// A gamePage is the page of a board: a game alone or together, played or watched,
// a round of a tournament, or a lesson.
type gamePage struct {
	*app

	play  play.Play
	rules *room.Rules
	board screen.Board
	// waiting stands in for the board where there is none to see.
	waiting ui.Sheet
	advice  advice

	// What refresh made of the play, so that a cursor move has little to do.
	sight   play.Sight
	scene   screen.Scene
	gone    error // why the visitor is no longer in the room
	title   text.Message
	remarks []text.Message
	keys    []ui.Binding
	offers  []play.Offer
	// commands are the keys of the offers and the page's own, without help and back.
	commands []ui.Binding

	// colors has the player who wears each colour, so that none changes theirs.
	colors [room.MaxSeats]room.MemberID

	// lead is a lesson's verdict on the last move.
	lead    ui.Span
	undo    undoable
	rematch bool // a duellist is choosing the next code
	chat    *ui.Editor
	// onYes is set while a question is asked.
	onYes func()
	// helped is the last game in which the player agreed to be helped.
	helped score.GameID
	// covered is the part of the board that the status was drawn over.
	covered image.Rectangle
}

func newGamePage(a *app, playing play.Play) *gamePage {
	g := &gamePage{app: a, play: playing}
	g.waiting = ui.Sheet{Look: &a.look, Build: g.buildWaiting, MaxWidth: wideSheet}
	return g
}

func (g *gamePage) refresh() { g.update(g.sightOf(g.play)) }

// update takes in a new sight of the play, and why the visitor has left it, if so.
func (g *gamePage) update(sight play.Sight, gone error) {
	before, phase := g.sight.Spec, g.sight.Phase
	g.sight, g.gone = sight, gone
	if g.sight.Phase == room.Countdown && phase != room.Countdown && g.mode().Contest() && !g.sight.Watching() {
		g.alert(text.New("your game starts"))
	}
	g.rules = g.sight.Rules
	if g.sight.Spec != before {
		g.setUp(before.Code != "" && g.sight.Tournament == nil)
	}
	if g.sight.Supervised != nil {
		g.title = wording.Playing(&g.sight)
	}
	if g.sight.Match != nil {
		g.inbox.lookedAt(g.sight.Match.ID)
	}
	g.undo.apply(&g.sight)
	g.rematch = g.rematch && g.sight.Phase == room.Over
	for n := range g.sight.Players {
		g.tone(n) // in order of arrival, so that all see the same colours
	}
	g.advice.update(g)
	g.showScene()
	g.listKeys()
	g.remarks = g.listRemarks()
	g.point()
}

// point tells the others where the player's cursor is.
func (g *gamePage) point() {
	if g.sight.Playable && g.sight.May.Has(room.Point) {
		g.Visitor.Seat().Point(room.Cursor(g.board.Cursor()))
	}
}

// setUp makes the page fit what the room plays.
func (g *gamePage) setUp(changed bool) {
	g.board, g.title = g.newBoard(g.rules.About.Name), wording.Playing(&g.sight)
	if changed {
		g.notice = ui.Accent.Say(text.New("Next up: %s (%s).", g.title, wording.ModeName(g.mode())))
	}
}

func (g *gamePage) game() game.Game {
	played, _ := g.Visitor.Catalog.Game(g.rules.About.Name) // its rules have been found
	return played
}

func (g *gamePage) mode() room.Mode { return g.sight.Spec.Mode }

// me returns the viewer among the players, or the zero player for a watcher.
func (g *gamePage) me() room.Player { return g.sight.Player(g.sight.You) }

// composing reports whether the board is being used to enter a duel's code.
func (g *gamePage) composing() bool {
	return g.sight.May.Has(room.SetCode) && !g.me().Ready && (g.sight.Phase == room.Gathering || g.rematch)
}

func (g *gamePage) hasBoard() bool { return !g.sight.Concealed || g.composing() }

// blank returns a board on which nothing has happened.
func (g *gamePage) blank() engine.View {
	state, _ := g.rules.Variant.Start() // it has started before
	return state.View()
}

// showScene tells the board what to show.
func (g *gamePage) showScene() {
	s := &g.sight
	g.scene = screen.Scene{Game: string(s.Game), View: s.View, ReadOnly: !s.Playable && (s.Watching() || g.mode().Contest() || s.Lesson != nil)}
	g.scene.Teaching = s.Lesson != nil
	if g.composing() {
		g.scene = screen.Scene{Game: "code", View: g.blank(), Composing: true}
	}
	for _, cursor := range s.Cursors {
		style := g.look.Style(g.tone(cursor.Index), 0)
		g.scene.Others = append(g.scene.Others, screen.Player{Name: cursor.Name, Style: style, Cursor: screen.Cursor(cursor.Cursor)})
	}
	if !g.composing() {
		g.advice.annotate(&g.scene, s)
	}
	g.show(g.board, g.scene)
}

func (g *gamePage) listRemarks() (remarks []text.Message) {
	if g.sight.Tournament != nil {
		return roundRemarks(g.sight.Tournament)
	}
	if g.sight.Lesson != nil {
		return []text.Message{wording.RunProgress(*g.sight.Lesson)}
	}
	if m := g.sight.Match; m != nil {
		return []text.Message{text.Join(": ", wording.ModeName(g.mode()), wording.Opponent(m.View))}
	}
	if g.mode().Shared() {
		remarks = append(remarks, text.Join(" ", wording.ModeName(g.mode()), text.Raw(string(g.sight.Spec.Code))))
	}
	if g.sight.Watchers > 0 {
		remarks = append(remarks, text.New("%d watching", g.sight.Watchers))
	}
	if g.sight.Unranked != "" && !g.mode().Shared() {
		remarks = append(remarks, text.New("unranked"))
	}
	return remarks
}

// starting takes in news, and reports whether a race's countdown has just begun.
func (g *gamePage) starting() bool {
	before := g.sight.Phase
	g.refresh()
	return g.sight.Phase == room.Countdown && before != room.Countdown
}

// newBoard takes the name of a game that a room has been opened for.
func (a *app) newBoard(name game.Name) screen.Board {
	g, _ := a.Visitor.Catalog.Game(name)
	return g.NewBoard()
}
