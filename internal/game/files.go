package game

import (
	"context"
	"io"

	"example.com/arcade/internal/text"
)

// An Importer is a [Game] that reads board files.
type Importer interface {
	// Import checks a file and returns the variant that plays it, with a
	// sentence on what it holds.
	Import(ctx context.Context, file io.Reader) (variant Variant, summary text.Message, err error)
}

// An Exporter is a [Variant] whose finished games can be written as files.
type Exporter interface {
	// Formats lists what Export takes, in lower case.
	Formats() []Format
	Export(w io.Writer, format Format, record Record) error
}

// A Format is a kind of file, named by its extension.
type Format string
