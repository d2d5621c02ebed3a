// Package boardtest plays a game on a board in an emulated terminal, one input
// at a time and with nothing else around it.
package boardtest

import (
	"image"
	"slices"
	"testing"

	"example.com/arcade/internal/test/termtest"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// A Rig joins a terminal, a board and the rules. Its fields may be changed
// between calls.
type Rig struct {
	*termtest.Terminal

	Board   screen.Board
	State   engine.State
	Scene   screen.Scene // its View comes from State
	Profile screen.Profile
	// Area is what the board took at the last draw.
	Area image.Rectangle

	tb     testing.TB
	screen *screen.Screen
}

// New draws a game with the given secret in 256 colours.
func New(tb testing.TB, board screen.Board, game engine.Game, secret engine.Secret, width, height int) *Rig {
	tb.Helper()
	state, err := engine.Replay(game, []engine.Step{{Secret: secret}})
	if err != nil {
		tb.Fatal(err)
	}
	r := &Rig{
		Terminal: termtest.New(tb, width, height), Board: board, State: state,
		Profile: screen.Profile{Depth: screen.Colors256}, tb: tb,
	}
	if r.screen, err = screen.Open(r, r, r); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = r.screen.Close() })
	r.Draw()
	return r
}

// Draw shows the scene, and returns how many bytes that took.
func (r *Rig) Draw() int {
	r.tb.Helper()
	before := len(r.Raw())
	r.show()
	background := r.Profile.Color(0xf8f8f8, 231, 15).On(r.Profile.Color(0, 16, 0))
	if err := r.screen.Draw(r.Profile, background, func(c *screen.Canvas) { r.Area = r.Board.Draw(c) }); err != nil {
		r.tb.Fatal(err)
	}
	return len(r.Raw()) - before
}

func (r *Rig) show() {
	r.Scene.View = r.State.View()
	r.Board.Show(r.Scene)
}

// Handle gives input to the board and returns what it asked for, without
// playing or drawing it.
func (r *Rig) Handle(input ...string) (actions []screen.Action) {
	r.each(input, func(action screen.Action) { actions = append(actions, action) })
	return actions
}

// Play gives input to the board, plays its moves and draws the result. It
// returns the last thing that the board asked for.
func (r *Rig) Play(input ...string) (last screen.Action) {
	r.tb.Helper()
	r.each(input, func(action screen.Action) {
		last = action
		if action.Move == nil {
			return
		}
		var err error
		if r.State, err = r.State.Apply(action.Move); err != nil {
			r.tb.Fatalf("%v: %v", action.Move, err)
		}
		r.show()
	})
	r.Draw()
	return last
}

func (r *Rig) each(input []string, use func(screen.Action)) {
	r.Type(slices.Concat(input, []string{termtest.CtrlC})...)
	for event := range r.screen.Events() {
		if event.Key == screen.KeyCtrlC {
			return
		}
		if action := r.Board.Handle(event); action != (screen.Action{}) {
			use(action)
		}
	}
}

// Profiles lists every theme at every depth, with and without Unicode.
func Profiles() (all []screen.Profile) {
	for theme := range screen.ColorBlind + 1 {
		for depth := range screen.TrueColor + 1 {
			all = append(all, screen.Profile{Theme: theme, Depth: depth}, screen.Profile{Theme: theme, Depth: depth, ASCII: true})
		}
	}
	return all
}
