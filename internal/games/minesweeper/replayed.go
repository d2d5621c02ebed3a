package minesweeper

import (
	"context"
	"fmt"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/pkg/engine"
)

// reviewReplay reviews a game from another program as if it had been played here.
func (f definition) reviewReplay(ctx context.Context, replay files.Board) (game.Review, error) {
	if replay.Game.Cut {
		return game.Review{}, fmt.Errorf("the game has more than the limit of %d moves", files.MaxMoves)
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
	return v.Review(ctx, record), nil
}
