package command

import (
	"bytes"
	"io"
	"unicode/utf8"

	"example.com/arcade/internal/client"
)

// A crlfWriter writes text to a raw terminal.
type crlfWriter struct{ w io.Writer }

func (c crlfWriter) Write(p []byte) (int, error) {
	if _, err := c.w.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(p), nil
}

// A lineEditor stands in for a terminal's line discipline, for someone who
// types JSON play by hand under a PTY: echo, Backspace, Ctrl-C and Ctrl-D.
type lineEditor struct {
	in   io.ByteReader
	echo io.Writer

	ready   bytes.Buffer
	afterCR bool
}

func (e *lineEditor) Read(p []byte) (int, error) {
	if e.ready.Len() == 0 {
		line, err := e.edit()
		if err != nil {
			return 0, err
		}
		e.ready.Write(append(line, '\n'))
	}
	return e.ready.Read(p)
}

func (e *lineEditor) edit() (line []byte, err error) {
	const ctrlC, ctrlD, del = 3, 4, 0x7f
	for err == nil {
		var key byte
		if key, err = e.in.ReadByte(); err != nil || key == ctrlC || key == ctrlD {
			return nil, io.EOF
		}
		lineFeedOfCRLF := key == '\n' && e.afterCR
		switch e.afterCR = key == '\r'; {
		case lineFeedOfCRLF:
		case key == '\r' || key == '\n':
			_, err = e.echo.Write([]byte("\r\n"))
			return line, err
		case (key == '\b' || key == del) && len(line) > 0:
			_, size := utf8.DecodeLastRune(line)
			line = line[:len(line)-size]
			_, err = e.echo.Write([]byte("\b \b"))
		// One byte past the limit is kept, so that the line is refused and not cut.
		case key >= ' ' && key != del && len(line) <= client.MaxLine:
			line = append(line, key)
			_, err = e.echo.Write(line[len(line)-1:])
		}
	}
	return nil, err
}
