package localterm

import (
	"errors"
	"io"
)

// A windowsConsole reads Ctrl-Z as the key that it is. Go reports it there as the
// end of the file, even in raw mode.
type windowsConsole struct{ in io.Reader }

func (c windowsConsole) Read(p []byte) (int, error) {
	const controlZ = "\x1a"
	n, err := c.in.Read(p)
	if n == 0 && errors.Is(err, io.EOF) {
		return copy(p, controlZ), nil
	}
	return n, err
}
