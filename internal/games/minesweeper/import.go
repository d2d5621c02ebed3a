package minesweeper

import (
	"context"
	"io"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/explain"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/pool"
	"example.com/arcade/internal/text"
)

func (f definition) Import(ctx context.Context, file io.Reader) (game.Variant, text.Message, error) {
	found, err := onlyBoard(file)
	if err != nil {
		return nil, text.Message{}, err
	}
	if !found.HasLayout() {
		return nil, text.Message{}, text.Errorf("the file is a position, which does not say where the mines are: give a layout, with * for a mine")
	}
	if err := found.Layout.Settings().Validate(); err != nil {
		return nil, text.Message{}, text.Errorf("the board cannot be played: %s", text.Of(err))
	}
	b := board{found.Layout, found.Start}
	return f.importedVariant(b), f.describe(ctx, b, found.Format), nil
}

func onlyBoard(file io.Reader) (files.Board, error) {
	var only files.Board
	for found, err := range files.Boards(file) {
		if err != nil {
			return files.Board{}, err
		}
		if only.Format != "" {
			return files.Board{}, text.Errorf("line %d: a second board begins here: import one at a time", found.Line)
		}
		only = found
	}
	return only, nil
}

func (f definition) describe(ctx context.Context, b board, format files.Format) text.Message {
	size, bbbv := b.layout.Settings(), b.layout.Difficulty().BBBV
	var holds text.Message
	switch format {
	case files.Sheet:
		holds = text.New("The sheet holds a board of %dx%d with %s and a 3BV of %d.", size.Width, size.Height, mineCount(size.Mines), bbbv)
	case files.Link, files.Metasweeper, files.Tatham:
		holds = text.New("This is a board of %dx%d with %s and a 3BV of %d.", size.Width, size.Height, mineCount(size.Mines), bbbv)
	case files.MBF, files.RAWVF, files.AVF, files.RMV, files.EVF:
		holds = text.New("The %s holds a board of %dx%d with %s and a 3BV of %d.", strings.ToUpper(string(format)), size.Width, size.Height, mineCount(size.Mines), bbbv)
	}
	return text.Join(" ", holds, f.describeStart(ctx, b))
}

func (f definition) describeStart(ctx context.Context, b board) text.Message {
	if b.start == nil {
		return text.New("It has no start cell, so the first open may hit a mine.")
	}
	start := explain.Cell(*b.start)
	noGuess, err := pool.Run(ctx, f.pool, pool.Review, func(ctx context.Context) (bool, error) {
		return solver.NoGuess(ctx, b.layout, *b.start)
	})
	switch {
	case err != nil:
		// The board can be played without the solver's opinion.
		return text.New("It starts at %s.", start)
	case noGuess:
		return text.New("From %s, logic alone clears it.", start)
	}
	return text.New("From %s, it needs a guess.", start)
}
