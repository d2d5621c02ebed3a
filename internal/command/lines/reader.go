package lines

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/text"
)

var errTooLong = text.Errorf("the line is too long: the limit is %d bytes", client.MaxLine)

// A line is a line of input without its ending, or why it was refused.
type line struct {
	text string
	err  error
}

func (l line) quits() bool { return verbOf(l.text) == "quit" }

// readLines reads on a goroutine of its own, so that a session can end while a
// read is blocked. It stays one line ahead, and closes the channel at the end.
func readLines(in io.Reader, done <-chan struct{}) <-chan line {
	lines := make(chan line)
	go func() {
		defer close(lines)
		reader := bufio.NewReaderSize(in, client.MaxLine+len("\r\n"))
		for {
			next, ok := readLine(reader)
			if !ok {
				return
			}
			select {
			case lines <- next:
			case <-done:
				return
			}
		}
	}()
	return lines
}

// readLine holds no more than the reader's buffer, however long the line is.
func readLine(reader *bufio.Reader) (_ line, ok bool) {
	raw, err := reader.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = reader.ReadSlice('\n')
		}
		return line{err: errTooLong}, true
	}
	typed := strings.TrimRight(string(raw), "\r\n")
	if len(typed) > client.MaxLine {
		return line{err: errTooLong}, true
	}
	if !text.Valid(typed) {
		return line{err: text.ErrInvalid}, true
	}
	return line{text: strings.TrimSpace(strings.TrimPrefix(typed, "\uFEFF"))}, len(raw) > 0
}
