package lobby

import (
	"context"
	"io"

	"example.com/arcade/internal/game"
	"example.com/arcade/internal/text"
)

// importChunk is how much of a file counts as one chore.
const importChunk = 256 << 10

// Import checks a board file, and returns the command that plays it with a
// sentence on what it holds. A read of file may outlast the call.
func (v *Visitor) Import(ctx context.Context, file io.Reader) (command string, summary text.Message, err error) {
	for _, g := range v.Catalog.Games() {
		importer, ok := g.(game.Importer)
		if !ok {
			continue
		}
		upload, stop := v.upload(ctx, file)
		variant, summary, err := importer.Import(ctx, upload)
		if stop(); ctx.Err() != nil {
			return "", text.Message{}, context.Cause(ctx)
		} else if err != nil {
			return "", text.Message{}, err
		}
		return string(g.About().Name) + " " + string(variant.Args()), summary, nil
	}
	return "", text.Message{}, text.Errorf("no game here reads files")
}

// upload returns file as a reader that is paced, and that ends with ctx even if
// the client has stopped sending.
func (v *Visitor) upload(ctx context.Context, file io.Reader) (_ io.Reader, stop func()) {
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
