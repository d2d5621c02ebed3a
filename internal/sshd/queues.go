package sshd

import (
	"net"
	"reflect"
	"unsafe"

	gossh "golang.org/x/crypto/ssh"
)

// x/crypto/ssh passes packets between its goroutines in queues of 16, and stops
// emptying one when something fails. A client that sends a bad packet with many
// more behind it thus leaves goroutines blocked for ever, with their buffers,
// on every connection that it makes. The package offers no way to free them, so
// this file reaches for the queues. If their names change it does nothing, and
// the tests report the leak.

// drainPackets frees the reader of a connection that has been closed.
func drainPackets(conn gossh.ServerPreAuthConn) {
	drain[[]byte](conn, "transport", "incoming")
}

// drainRequests frees a connection that failed while accepting a channel.
func drainRequests(offer gossh.NewChannel) {
	drain[*gossh.Request](offer, "incomingRequests")
}

// readBeforeLogin covers the time in which the queue is still out of reach, by
// reading too little to fill it. Packets can be queued only once the client has
// the keys, which the server's third write gives it, and a real client then
// sends two small ones and waits.
func (c *conn) readBeforeLogin(p []byte) (int, error) {
	const allowance, keysSent = 15 * 26, 3 // the least packet has 26 bytes
	if c.early == allowance {
		select {
		case <-c.loginBegan:
			return c.in.Read(p)
		case <-c.ctx.Done():
			return 0, net.ErrClosed
		}
	}
	n, err := c.in.Read(p[:min(len(p), allowance-c.early)])
	if c.writes.begun() >= keysSent {
		c.early += n
	}
	return n, err
}

func drain[T any](owner any, path ...string) {
	if queue := field[chan T](owner, path...); queue != nil {
		for open := true; open; {
			_, open = <-*queue
		}
	}
}

// field follows named fields through pointers to structs, exported or not. It
// returns nil unless they lead to a T.
func field[T any](owner any, path ...string) *T {
	v := reflect.ValueOf(owner)
	for _, name := range path {
		if v.Kind() == reflect.Interface {
			v = v.Elem()
		}
		if v.Kind() != reflect.Pointer || v.Elem().Kind() != reflect.Struct {
			return nil
		}
		v = v.Elem().FieldByName(name)
	}
	if !v.IsValid() || v.Type() != reflect.TypeFor[T]() {
		return nil
	}
	return (*T)(unsafe.Pointer(v.UnsafeAddr()))
}
