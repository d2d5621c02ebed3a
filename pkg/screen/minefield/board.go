// Package minefield draws Minesweeper and turns clicks and keys into its moves.
package minefield

import (
	"image"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
	"example.com/arcade/pkg/screen"
)

type board struct {
	scene  screen.Scene
	view   minesweeper.View
	size   image.Point // in cells
	layout layout
	look   *look

	cursor image.Point
	// origin is the first cell in sight, and chase a cell to be scrolled to.
	origin   image.Point
	chase    *image.Point
	leader   image.Point // where a read-only board last followed its player to
	flagMode bool
	grip     grip
}

// New returns a board for views of package minesweeper.
func New() screen.Board { return &board{} }

func (b *board) Show(scene screen.Scene) {
	was := b.scene
	b.scene = scene
	b.view, _ = scene.View.(minesweeper.View)
	settings := b.view.Settings()
	if size := image.Pt(settings.Width, settings.Height); size != b.size {
		b.size = size
		b.moveTo(image.Point{})
	}
	if scene.Game != was.Game {
		b.grip = grip{}
	}
	if move, ok := scene.Proposed.(minesweeper.Move); ok && scene.Proposed != was.Proposed {
		b.moveTo(image.Point(move.At))
	}
	if leader, ok := b.followed(); ok && leader != b.leader {
		b.leader = leader
		b.chase = &b.leader
	}
}

// followed returns the cell that someone who cannot play wants to keep in sight.
func (b *board) followed() (image.Point, bool) {
	if move, ok := b.scene.Latest.(minesweeper.Move); ok {
		return image.Point(move.At), true
	}
	if b.scene.ReadOnly && len(b.scene.Others) > 0 {
		cursor := b.scene.Others[0].Cursor
		return image.Pt(cursor.X, cursor.Y), true
	}
	return image.Point{}, false
}

func (b *board) moveTo(p image.Point) {
	b.cursor = clamp(p, b.size.Sub(image.Pt(1, 1)))
	b.chase = &b.cursor
}

func (b *board) playable() bool { return !b.scene.ReadOnly && !b.view.Status().Ended() }

func (b *board) at(p image.Point) minesweeper.Cell { return b.view.At(minesweeper.Point(p)) }

func (b *board) Size() (least, wanted image.Point) {
	const fewestRows = 4
	wanted = panelSize(b.size, scales[0], slimHeader)
	return panelSize(image.Pt(0, min(b.size.Y, fewestRows)), scales[0], slimHeader), wanted
}

func (b *board) Cursor() screen.Cursor { return screen.Cursor{X: b.cursor.X, Y: b.cursor.Y} }

func (b *board) Draft() engine.Move { return nil }

var (
	openKeys = []screen.Binding{{Key: ' ', Label: "space", Meaning: "open"}, {Key: 'f', Label: "f", Meaning: "flag"}}
	help     = []screen.Binding{
		{Label: "arrows hjkl", Meaning: "move the cursor; Home, End, PgUp and PgDn go to the edge"},
		{Label: "space enter", Meaning: "open a cell, or chord: open around a number that has its flags"},
		{Label: "f", Meaning: "set or remove a flag"},
		{Label: "m", Meaning: "flag mode, in which the left button flags"},
		{Label: "left click", Meaning: "open or chord; on the face, a new game"},
		{Label: "right click", Meaning: "set or remove a flag"},
		{Label: "middle click", Meaning: "chord"},
		{Label: "wheel", Meaning: "scroll a large board, with Shift sideways; or click the arrows at its edges"},
		{Label: "ok  25  !!", Meaning: "odds: safe, a mine in 25 of 100 cases, and surely a mine. After a loss, ok marks what was safe"},
		{Label: ">1<  1*", Meaning: "a number that proves the hint"},
		{Label: "?", Meaning: "after the game, a cell that you opened on a guess"},
	}
)

func (b *board) Keys() []screen.Binding {
	if !b.playable() {
		return nil
	}
	return openKeys
}

func (b *board) Help() []screen.Binding { return help }
