package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"example.com/arcade/internal/games/minesweeper/files"
	"example.com/arcade/internal/games/minesweeper/solver"
	"example.com/arcade/internal/text"
	"example.com/arcade/internal/workbench"
)

// analyze is the command that measures the boards of a file.
type analyze struct {
	File    string        `arg:"" help:"A file with a board or a replay, - for standard input, or a link or game id in quotes."`
	Review  bool          `help:"Say what was luck and what was a mistake in a replay."`
	Timeout time.Duration `default:"10s" placeholder:"TIME" help:"How long the solver may work on each board (default: ${default})."`
	Lang    text.Language `default:"en" placeholder:"CODE" help:"The language of the report, such as de. JSON is always English."`
	workbench.Output

	reviewer Reviewer
}

// Run prints a report on each board of the file, up to the first that is bad.
func (a *analyze) Run(ctx context.Context, streams workbench.Streams) error {
	if a.Timeout <= 0 {
		return fmt.Errorf("--timeout must be above zero, such as 10s, not %v", a.Timeout)
	}
	name, source := "standard input", streams.In
	if a.File != "-" {
		file, err := os.Open(a.File)
		switch {
		case err == nil:
			defer file.Close()
			name, source = a.File, file
		case files.IsInline(a.File) || strings.Contains(a.File, "://"):
			name, source = "the argument", strings.NewReader(a.File)
		default:
			return err
		}
	}
	input := interruptible(ctx, source)
	defer input.Close()
	err := a.analyzeAll(ctx, input, streams.Out)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return workbench.Stopped(ctx, "before the end of "+name)
	}
	return fmt.Errorf("%s: %w", name, err)
}

// interruptible lets Ctrl-C end a read that waits for a terminal or a pipe.
func interruptible(ctx context.Context, source io.Reader) io.ReadCloser {
	r, w := io.Pipe()
	stop := context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	go func() {
		defer stop()
		_, err := io.Copy(w, source)
		w.CloseWithError(err)
	}()
	return r
}

func (a *analyze) analyzeAll(ctx context.Context, input io.Reader, out io.Writer) error {
	for board, err := range files.Boards(input) {
		if err != nil {
			return err
		}
		result, err := a.measure(ctx, board)
		if err != nil && board.Line > 0 {
			return fmt.Errorf("the sheet at line %d: %w", board.Line, err)
		} else if err != nil {
			return err
		}
		if board.Line > 0 && !a.JSON {
			fmt.Fprintln(out)
		}
		if err := a.Print(out, result); err != nil {
			return err
		}
	}
	return nil
}

func (a *analyze) measure(ctx context.Context, board files.Board) (result workbench.Report, err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, a.Timeout)
	defer cancel()
	switch {
	case board.Game != nil:
		result, err = a.measureReplay(ctx, board)
	case a.Review:
		return nil, errNoGame
	case board.Position != nil:
		result, err = a.measurePosition(ctx, board)
	default:
		result, err = a.measureLayout(ctx, board)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("%w in %v: give it longer with --timeout", solver.ErrTooHard, a.Timeout)
	}
	return result, err
}
