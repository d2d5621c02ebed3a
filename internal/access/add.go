package access

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"

	"example.com/arcade/internal/client"
)

// A KeyLine is a good line of a key file.
type KeyLine struct {
	Key  client.Fingerprint
	text string
}

// ReadKeyLines reads public keys in authorized_keys format. It fails if any line
// is bad, or if there is no key.
func ReadKeyLines(from io.Reader) ([]KeyLine, error) {
	content, err := io.ReadAll(io.LimitReader(from, maxFileSize))
	if err != nil {
		return nil, err
	}
	if _, problems := parseKeys(content); len(problems) > 0 {
		return nil, problems[0]
	}
	var lines []KeyLine
	for _, line := range splitLines(content) {
		keys, _ := parseKeys([]byte(line))
		for key := range keys {
			lines = append(lines, KeyLine{key, line})
		}
	}
	if len(lines) == 0 {
		return nil, errors.New("it holds no key")
	}
	return lines, nil
}

// AddTo appends the line to a key file, which it makes if need be. It reports
// false, and changes nothing, if the file lists the key already.
func (l KeyLine) AddTo(path string) (added bool, err error) {
	content, err := readLimited(path)
	missing := errors.Is(err, fs.ErrNotExist)
	if err != nil && !missing {
		return false, err
	}
	if listed, _ := parseKeys(content); listed[l.Key] != nil {
		return false, nil
	}
	addition := l.text + "\n"
	if lines := splitLines(content); lines[len(lines)-1] != "" {
		addition = "\n" + addition
	}

	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return false, err
	}
	if missing {
		// The server must be able to read a file that root made, whatever the umask.
		err = file.Chmod(0o644)
	}
	_, writeErr := file.Write(encodeLike(content, addition))
	if err := errors.Join(err, writeErr, file.Close()); err != nil {
		return false, fmt.Errorf("add to %s: %w", path, err)
	}
	return true, nil
}

// encodeLike returns text in the encoding of a file's content.
func encodeLike(content []byte, text string) []byte {
	for mark, order := range map[string]unicode.Endianness{"\xff\xfe": unicode.LittleEndian, "\xfe\xff": unicode.BigEndian} {
		if bytes.HasPrefix(content, []byte(mark)) {
			encoded, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().Bytes([]byte(text)) // it replaces what is invalid
			return encoded
		}
	}
	return []byte(text)
}
