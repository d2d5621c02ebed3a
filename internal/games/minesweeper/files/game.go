package files

import (
	"cmp"
	"time"

	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/engine/minesweeper"
)

// MaxMoves is how many moves of a replay are kept.
const MaxMoves = 50_000

// A Game is what was played in a replay.
type Game struct {
	// Status is as the file states it, or else as the moves have it. So is Elapsed,
	// unless the moves contradict the file.
	Status  engine.Status
	Elapsed time.Duration
	Mode    Mode
	// Moves are those that changed the board, in an order that the rules accept.
	Moves []Move
	// Cut is set if there were more than [MaxMoves].
	Cut bool
}

// A Move is a move and its time since the first open.
type Move struct {
	minesweeper.Move

	Time time.Duration
}

// A result is what a file says of its game's end. It is zero where it says nothing.
type result struct {
	status  engine.Status
	elapsed time.Duration
	mode    Mode
}

type cover byte

const (
	covered cover = iota
	flagged
	questioned
	opened
)

// A table is the board that a replay's mouse plays on. The engine cannot serve:
// a file's board may be larger than the rules allow or have no mine, and a file
// holds too many clicks to copy the board for each.
type table struct {
	layout minesweeper.Layout
	size   minesweeper.Settings
	covers []cover
	left   int // safe cells that are still covered

	now, started time.Duration
	first        *minesweeper.Point // the first cell that was opened
	game         Game
}

func newTable(layout minesweeper.Layout) *table {
	size := layout.Settings()
	cells := size.Width * size.Height
	return &table{layout: layout, size: size, covers: make([]cover, cells), left: cells - size.Mines, game: Game{Status: engine.Ready}}
}

func (t *table) at(p minesweeper.Point) *cover { return &t.covers[p.Y*t.size.Width+p.X] }

func (t *table) inPlay(p minesweeper.Point) bool { return t.size.Contains(p) && !t.game.Status.Ended() }

func (t *table) isOpen(p minesweeper.Point) bool { return t.inPlay(p) && *t.at(p) == opened }

func (t *table) opens(p minesweeper.Point) bool { return *t.at(p) == covered || *t.at(p) == questioned }

// mark takes a covered cell one step round its marks.
func (t *table) mark(p minesweeper.Point, questionMarks bool) {
	if !t.inPlay(p) {
		return
	}
	switch cell := t.at(p); {
	case *cell == opened:
	case *cell == flagged && questionMarks:
		*cell = questioned
		t.record(minesweeper.Unflag, p)
	case *cell == flagged:
		*cell = covered
		t.record(minesweeper.Unflag, p)
	case *cell == questioned && questionMarks:
		*cell = covered
	default:
		*cell = flagged
		t.record(minesweeper.Flag, p)
	}
}

func (t *table) open(p minesweeper.Point) {
	if !t.inPlay(p) || !t.opens(p) {
		return
	}
	if t.first == nil {
		t.first, t.started, t.game.Status = &p, t.now, engine.Playing
	}
	t.record(minesweeper.Open, p)
	t.uncover([]minesweeper.Point{p})
}

func (t *table) chord(p minesweeper.Point) {
	if !t.isOpen(p) {
		return
	}
	var targets []minesweeper.Point
	flags := 0
	for n := range t.size.Neighbors(p) {
		if t.opens(n) {
			targets = append(targets, n)
		} else if *t.at(n) == flagged {
			flags++
		}
	}
	switch {
	case len(targets) == 0 || flags != t.layout.Around(p):
	case flags == 0: // the arcade has no chord on a zero
		for _, target := range targets {
			t.open(target)
		}
	default:
		t.record(minesweeper.Open, p)
		t.uncover(targets)
	}
}

func (t *table) uncover(queue []minesweeper.Point) {
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if !t.opens(p) {
			continue
		}
		if *t.at(p) = opened; t.layout.Mine(p) {
			t.game.Status = engine.Lost
			continue
		}
		if t.left--; t.layout.Around(p) == 0 {
			for n := range t.size.Neighbors(p) {
				if t.opens(n) {
					queue = append(queue, n)
				}
			}
		}
	}
	if t.left == 0 && t.game.Status != engine.Lost {
		t.game.Status = engine.Won
	}
}

func (t *table) record(action minesweeper.Action, p minesweeper.Point) {
	if t.first != nil {
		t.game.Elapsed = max(t.game.Elapsed, t.now-t.started)
	}
	if t.game.Cut = len(t.game.Moves) == MaxMoves; !t.game.Cut {
		t.game.Moves = append(t.game.Moves, Move{minesweeper.Move{Action: action, At: p}, t.game.Elapsed})
	}
}

// fits reports whether the moves allow the time that a file states. A clock may
// have started with the events rather than with the first open.
func (t *table) fits(stated result) bool {
	const rounding = 100 * time.Millisecond
	played := t.game.Elapsed
	switch {
	case stated.elapsed <= 0, stated.elapsed < played-rounding:
		return false
	case played == 0, !t.game.Status.Ended(), stated.status != "" && stated.status != t.game.Status:
		return true // the moves do not show the end
	}
	return stated.elapsed <= played+rounding || (stated.elapsed-played-t.started).Abs() <= rounding
}

// board returns the replay as it has been played.
func (t *table) board(format Format, stated result) Board {
	game := t.game
	game.Status, game.Mode = cmp.Or(stated.status, game.Status), stated.mode
	if t.fits(stated) {
		game.Elapsed = stated.elapsed
	}
	board := Board{Format: format, Layout: t.layout, Game: &game}
	// A game that was lost at once is a true replay, but has no start to play from.
	if t.first != nil && !t.layout.Mine(*t.first) {
		board.Start = t.first
	}
	return board
}
