package access

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"slices"
	"sync"
	"time"
)

const (
	maxFileSize = 16 << 20
	// settleTime lets an editor finish a save that began by emptying the file,
	// which would otherwise disconnect everyone.
	settleTime = 100 * time.Millisecond
	// clockGrain is the coarsest modification time that a file system keeps.
	clockGrain = 2 * time.Second
)

// A source is a key file, kept up to date. A nil source lists nobody.
type source struct {
	path string
	log  *slog.Logger

	mu      sync.Mutex
	last    snapshot
	keys    keyList
	changed bool // since takeChange
}

// A snapshot is one reading of a file.
type snapshot struct {
	content []byte
	info    os.FileInfo
	taken   time.Time
	err     error
}

// openSource fails where the file is plainly not what its owner meant: it
// cannot be read, or has bad lines and no good one. An optional file is taken as
// it is, and admits nobody until it is mended.
func openSource(path string, optional bool, log *slog.Logger) (*source, error) {
	if path == "" {
		return nil, nil
	}
	s := &source{path: path, log: log.With("file", path), last: takeSnapshot(path)}
	if optional && s.last.err != nil {
		return s, nil
	} else if s.last.err != nil {
		return nil, s.last.err
	}
	keys, problems := parseKeys(s.last.content)
	if len(keys) == 0 && len(problems) > 0 && !optional {
		return nil, fmt.Errorf("%s: %w", path, problems[0])
	}
	s.use(keys, problems)
	return s, nil
}

func (s *source) use(keys keyList, problems []error) {
	const maxReported = 50
	s.keys = keys
	for _, problem := range problems[:min(len(problems), maxReported)] {
		s.log.Warn("key file line ignored", "error", problem)
	}
	s.log.Info("key file read", "keys", len(keys), "ignored", len(problems))
}

func takeSnapshot(path string) snapshot {
	s := snapshot{taken: time.Now()}
	if s.info, s.err = os.Stat(path); s.err != nil {
		return s
	}
	if !s.info.Mode().IsRegular() {
		s.err = fmt.Errorf("%s is not a regular file", path)
		return s
	}
	s.content, s.err = readLimited(path)
	return s
}

func readLimited(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	content, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if err != nil {
		return nil, err
	}
	if len(content) > maxFileSize {
		return nil, errors.New(path + " is over the 16 MiB that a key file may have")
	}
	return content, nil
}

// current reports whether the file is certainly as it was, without reading it.
func (s snapshot) current(path string) bool {
	if s.err != nil || s.taken.Sub(s.info.ModTime()).Abs() < clockGrain {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, s.info) && info.ModTime().Equal(s.info.ModTime()) && info.Size() == s.info.Size()
}

func (s snapshot) same(other snapshot) bool {
	return (s.err == nil) == (other.err == nil) && bytes.Equal(s.content, other.content)
}

// refresh rereads the file if it has changed. The caller holds s.mu.
func (s *source) refresh() {
	if s.last.current(s.path) {
		return
	}
	next := takeSnapshot(s.path)
	if !next.same(s.last) {
		time.Sleep(settleTime)
		next = takeSnapshot(s.path)
	}
	previous := s.last
	s.last = next
	if next.same(previous) {
		return
	}
	s.changed = true
	if next.err != nil {
		s.keys = nil
		s.log.Error("key file unreadable, so it admits nobody", "error", next.err)
		return
	}
	s.use(parseKeys(next.content))
}

// permits reports whether the file, as it is now, admits a visitor.
func (s *source) permits(v Visitor) bool { return len(s.linesFor(v)) > 0 }

// linesFor returns the restrictions of the lines that admit a visitor.
func (s *source) linesFor(v Visitor) []restriction {
	if s == nil || v.Key == "" {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refresh()
	return slices.DeleteFunc(slices.Clone(s.keys[v.Key]), func(r restriction) bool { return !r.permits(v.Addr, time.Now()) })
}

// takeChange reports whether the file has changed since the last call, or one
// of its keys expired between two times.
func (s *source) takeChange(from, to time.Time) bool {
	if s == nil {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refresh()
	if s.changed {
		s.changed = false
		return true
	}
	for _, restrictions := range s.keys {
		for _, r := range restrictions {
			if r.expiry.After(from) && !r.expiry.After(to) {
				return true
			}
		}
	}
	return false
}
