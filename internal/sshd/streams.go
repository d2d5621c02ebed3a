package sshd

import (
	"io"
	"slices"
	"sync/atomic"
)

// input is a session's standard input. It notes its progress for enforceTimeouts and
// the meter.
type input struct {
	channel  io.Reader
	received *atomic.Int64 // the connection's count of bytes

	activity atomic.Int64 // grows with each byte read, and whatever else is not idleness
	reading  atomic.Bool
	// caughtUp is how many of the received bytes are known not to be waiting here.
	caughtUp atomic.Int64
}

func (in *input) Read(p []byte) (int, error) {
	in.reading.Store(true)
	n, err := in.channel.Read(p)
	in.activity.Add(int64(n))
	if n < len(p) {
		in.caughtUp.Store(in.received.Load())
	} else {
		in.caughtUp.Add(int64(n))
	}
	in.reading.Store(false)
	return n, err
}

// backlog returns a bound on the wire size of the input that is waiting.
func (in *input) backlog(received int64) int64 {
	if in.reading.Load() {
		return 0
	}
	return received - in.caughtUp.Load()
}

// output is one of a session's two output streams. It is safe for concurrent use.
type output struct {
	session *session
	stream  io.Writer
}

// Write goes a packet at a time, so that a slow reader is not taken for a
// stalled one. Packets are small because a connection keeps two buffers the size
// of its largest.
func (o output) Write(p []byte) (int, error) {
	const packetSize = 2 << 10
	s := o.session
	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	written := 0
	for packet := range slices.Chunk(p, packetSize) {
		s.writes.begin()
		n, err := o.stream.Write(packet)
		s.writes.end()
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}
