package pages

import (
	"context"
	"slices"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/learn"
	"example.com/arcade/internal/pages/ui"
	"example.com/arcade/internal/play"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/wording"
	"example.com/arcade/pkg/screen"
)

// newKey asks for the next game, and is answered even where there can be none.
const newKey = 'n'

// listKeys works out the keys that matter now, the most wanted first.
func (g *gamePage) listKeys() {
	g.offers, g.commands = nil, g.commands[:0]
	if g.gone == nil {
		g.offers = play.Offers(g.play.Actions(), &g.sight, false)
	}
	if g.composing() {
		g.offers = slices.DeleteFunc(g.offers, func(o play.Offer) bool { return o.Action == play.SetCode })
	}
	if g.undo.pending() {
		g.commands = append(g.commands, ui.Bind('u', text.New("undo")))
	}
	g.commands = append(g.commands, each(g.offers, bindingOf)...)

	first, second := boardKeys(g.board.Keys()), g.commands
	switch {
	case g.sight.Lesson == nil:
	case !g.sight.Playable:
		first = nil
	case !g.advice.hint.Text.IsZero():
		toTask := ui.Binding{Key: screen.KeyEscape, Label: escapeKey.Label, Meaning: text.New("task")}
		g.commands = slices.Insert(g.commands, 1, toTask)
		first, second = g.commands, first
	}
	g.keys = slices.Concat(first, second, []ui.Binding{helpKey, backKey})
}

func bindingOf(o play.Offer) ui.Binding {
	if o.Press == screen.KeyEnter {
		return ui.Binding{Key: o.Press, Label: chooseKey.Label, Meaning: o.Label}
	}
	return ui.Bind(o.Press, o.Label)
}

// offer returns what a key is on offer for, or nil.
func (g *gamePage) offer(key screen.Key) *play.Offer {
	for i := range g.offers {
		if g.offers[i].Press == key {
			return &g.offers[i]
		}
	}
	return nil
}

// press takes the action of a key.
func (g *gamePage) press(key screen.Key) {
	switch offer := g.offer(key); {
	case offer == nil:
		g.notice = ui.Accent.Say(g.whyNoNewGame())
	case offer.Action == play.NewGame:
		g.newGame()
	case !g.commitNewGame():
	case !g.open(offer.Action):
		g.take(*offer)
	}
	g.app.refresh()
}

// open opens the page or the field that an action has on a screen, and reports
// whether it has one.
func (g *gamePage) open(action *play.Action) bool {
	switch action {
	case play.Hint:
		g.useHelp(text.New("Take a hint"), func() { g.advice.askHint(g) })
	case play.LessonHint:
		g.askLessonHint()
	case play.Coach:
		g.useHelp(g.rules.Variant.(game.Adviser).Coaching().Action, g.advice.toggleCoach)
	case play.Say:
		g.chat = &ui.Editor{Limit: text.MaxMessage}
	case play.SetCode:
		g.rematch = true
	case play.NewPass:
		g.push(g.newPassOffer())
	case play.Change:
		g.push(newChange(g))
	case play.ShowSettings:
		g.push(newSetup(g.app, g.game(), g.rules.Variant))
	case play.ShowResult:
		g.rematch = false // the result draws from the board, which must show the finished game
		g.push(newResult(g))
	case play.ShowReplay:
		g.openReplay(g.sight.Game)
	case play.ShowRoom, play.ShowWatchers:
		g.push(newRoomPage(g))
	case play.ShowPuzzles:
		g.puzzleOpener(g.game(), learn.Drill)()
	case play.ShowEasyBoard:
		g.easyOpener(g.sight.Lesson.Subject)()
	case play.ShowRushScores:
		g.Visitor.Close()
		g.stack[len(g.stack)-1] = g.newRushPage(g.game())
	default:
		return false
	}
	return true
}

// take does what is on offer, after asking if the action wants that.
func (a *app) take(offer play.Offer) {
	do := func() { a.do(offer.Action, offer.Argument) }
	if question := offer.Confirm; question != nil {
		a.confirm(ui.Button{Key: question.Key, Label: question.Step, Detail: question.Consequence, Do: do})
	} else {
		do()
	}
}

// do carries an action out and shows what came of it. It reports whether it went well.
func (a *app) do(action *play.Action, argument string) bool {
	before := a.Visitor.Playing()
	if action == play.Sit || action == play.EnterTournament { // which asks a guest for their name
		sight, _ := a.sightOf(before)
		return a.ok(a.tryJoin(string(sight.Spec.Code)))
	}
	err := a.await(func(ctx context.Context) error {
		_, err := a.Visitor.Do(ctx, action, argument)
		return err
	})
	if now := a.Visitor.Playing(); now != before && now != nil {
		a.showPlay()
	}
	a.refresh()
	return a.ok(err)
}

// newGame starts the next game. The player can take that back if the last was long.
func (g *gamePage) newGame() {
	switch {
	case g.undo.pending(): // the board is new already
	case g.long() && g.startsBlank():
		g.undo = undoable{at: positionOf(&g.sight), blank: g.blank()}
	default:
		g.do(play.NewGame, "")
	}
}

func (g *gamePage) whyNoNewGame() text.Message {
	switch {
	case g.gone != nil || g.sight.Lesson != nil:
		return text.Message{}
	case g.sight.Watching():
		return text.New("A watcher cannot start a game.")
	case g.sight.Match != nil:
		return text.New("The next match comes after this game.")
	case g.sight.Spec.Day != "":
		return text.New("The daily has one attempt. The next comes at midnight UTC.")
	case !g.mode().Offers(room.Restart):
		return text.New("This game has one attempt.")
	case g.mode().Contest():
		return text.New("A rematch comes after this %s.", wording.ModeName(g.mode()))
	}
	return text.New("Only the host starts a new game.")
}
