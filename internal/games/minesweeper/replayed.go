package minesweeper

import (
	"context"
	"errors"
	"fmt"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
	"example.com/arcade/pkg/engine"
	"example.com/arcade/pkg/screen"
)

// reviewReplay reviews a game from another program as if it had been played here.
func (f definition) reviewReplay(ctx context.Context, replay files.Board) (game.Review, error) {
	if replay.Game.Cut {
		return game.Review{}, fmt.Errorf("the game has more than the limit of %d moves", files.MaxMoves)
	}
	if replay.Game.Mode == files.Recursive {
		return game.Review{}, errors.New("it was played in a recursive mode, whose chords and flags follow other rules")
	}
	v := f.importedVariant(board{layout: replay.Layout})
	state, err := v.Start()
	if err == nil {
		state, err = state.Deal(replay.Layout.Secret())
	}
	record := game.Record{Elapsed: replay.Game.Elapsed}
	for i := 0; err == nil && i < len(replay.Game.Moves); i++ {
		move := replay.Game.Moves[i]
		record.Turns = append(record.Turns, game.Turn{Step: engine.Step{Move: move.Move}, At: move.Time})
		state, err = state.Apply(move.Move)
	}
	if err != nil {
		return game.Review{}, err
	}
	if len(record.Turns) > 0 {
		record.Turns[0].Secret = replay.Layout.Secret()
	}
	record.Final = state.Resign().View()
	r := reviewer{variant: v, mode: replay.Game.Mode}
	return r.review(ctx, record), nil
}

// spares reports whether the replay's mode keeps a move from losing.
func (r *reviewer) spares(j solver.Judgement) bool {
	if j.Verdict == solver.Mistake {
		return r.mode.SparesAnyGuess() && j.Risk < 1
	}
	return r.mode.SparesForcedGuess()
}

// sparedNote remarks on such a move. Real files have some that lost all the same.
func sparedNote(p play, j solver.Judgement) game.Note {
	cell := explain.Cell(p.move.At)
	remark := text.New("A forced guess at %s, which cannot lose in this mode.", cell)
	switch {
	case p.after.Status() == engine.Lost:
		remark = text.New("The guess at %s should not have lost in this mode: the cell could have been safe, but the program left the mine there.", cell)
	case j.Verdict == solver.Mistake:
		remark = text.New("A guess at %s while a safe cell was there. It cannot lose in this mode.", cell)
	}
	return game.Note{Turn: p.turn, Text: remark, Verdict: screen.GoodGuess}
}
