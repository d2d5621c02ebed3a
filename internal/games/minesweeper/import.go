package minesweeper

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/pool"
)

func (f family) Import(ctx context.Context, file io.Reader) (game.Variant, string, error) {
	found, err := onlyBoard(file)
	if err != nil {
		return nil, "", err
	}
	if found.Position != nil {
		return nil, "", errors.New("the file is a position, which does not say where the mines are: give a layout, with * for a mine")
	}
	if err := found.Layout.Settings().Validate(); err != nil {
		return nil, "", fmt.Errorf("the board cannot be played: %w", err)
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
			return files.Board{}, fmt.Errorf("line %d: a second board begins here: import one at a time", found.Line)
		}
		only = found
	}
	return only, nil
}

func (f family) describe(ctx context.Context, b board, format files.Format) string {
	kind := strings.ToUpper(string(format))
	if format == files.Sheet {
		kind = "sheet"
	}
	size := b.layout.Settings()
	text := fmt.Sprintf("The %s holds a board of %dx%d with %s and a 3BV of %d",
		kind, size.Width, size.Height, count(size.Mines, "mine"), b.layout.Difficulty().BBBV)
	if b.start == nil {
		return text + ". It has no start cell, so the first open may hit a mine."
	}
	start := files.FormatCell(*b.start)
	noGuess, err := pool.Run(ctx, f.pool, pool.Review, func(ctx context.Context) (bool, error) {
		return solver.NoGuess(ctx, b.layout, *b.start)
	})
	switch {
	case err != nil:
		// The board can be played without the solver's opinion.
		return fmt.Sprintf("%s. It starts at %s.", text, start)
	case noGuess:
		return fmt.Sprintf("%s. From %s, logic alone clears it.", text, start)
	}
	return fmt.Sprintf("%s. From %s, it needs a guess.", text, start)
}
