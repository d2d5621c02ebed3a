package lobby

import (
	"context"
	"io"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
)

// importChunk is how much of a file counts as one costly request.
const importChunk = 256 << 10

// An Imported is a board from a file.
type Imported struct {
	Game    game.Game
	Variant game.Variant
	// Summary says what the file holds.
	Summary text.Message
}

// Command returns the words that play the board.
func (i Imported) Command() string {
	return string(i.Game.About().Name) + " " + string(i.Variant.Args())
}

// Import checks a board file. A read of file may outlast the call.
func (v *Visitor) Import(ctx context.Context, file io.Reader) (Imported, error) {
	for _, g := range v.Catalog.Games() {
		importer, ok := g.(game.Importer)
		if !ok {
			continue
		}
		upload, stop := v.Upload(ctx, file)
		variant, summary, err := importer.Import(ctx, upload)
		stop()
		if ctx.Err() != nil {
			return Imported{}, context.Cause(ctx)
		} else if err != nil {
			return Imported{}, err
		}
		return Imported{g, variant, summary}, nil
	}
	return Imported{}, text.Errorf("no game here reads files")
}

// Upload returns file as a reader that is paced, and that ends with ctx even if
// the client has stopped sending.
func (v *Visitor) Upload(ctx context.Context, file io.Reader) (_ io.Reader, stop func()) {
	ctx, stop = context.WithCancel(ctx)
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { _ = reader.Close() })
	go func() { writer.CloseWithError(v.copyUpload(ctx, writer, file)) }()
	return reader, stop
}

// copyUpload copies a file a chunk at a time, and returns [io.EOF] at its end.
func (v *Visitor) copyUpload(ctx context.Context, to io.Writer, file io.Reader) error {
	copyChunk := func() error {
		if err := v.Pace.Costly(ctx); err != nil {
			return err
		}
		_, err := io.CopyN(to, file, importChunk)
		return err
	}
	if err := copyChunk(); err != nil {
		return err
	}
	end, err := v.Pace.BeginUpload()
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, end)
	for err == nil {
		err = copyChunk()
	}
	return err
}
