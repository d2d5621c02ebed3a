package lobby

import (
	"context"
	"io"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
)

// importChunk is how much of a file counts as one chore.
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
		if stop(); ctx.Err() != nil {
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
	go func() {
		var err error
		for err == nil {
			if err = v.Pace.Chore(ctx); err == nil {
				_, err = io.CopyN(writer, file, importChunk)
			}
		}
		writer.CloseWithError(err)
	}()
	return reader, stop
}
