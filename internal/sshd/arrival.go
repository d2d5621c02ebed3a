package sshd

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"net/netip"
	"slices"
	"time"

	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"
)

// errNoInput is for a peer that only checked that the port is open.
var errNoInput = errors.New("closed before its first byte")

// readProxyHeader takes the client's address from a trusted proxy. The header is
// required, or a proxy that sent none would let its clients write their own.
func (c *conn) readProxyHeader() error {
	peer := c.addr.WithZone("")
	if !slices.ContainsFunc(c.server.proxies, func(p netip.Prefix) bool { return p.Contains(peer) }) {
		return nil
	}
	const longestV1Header = 107
	in := bufio.NewReaderSize(c.Conn, longestV1Header+1)
	if _, err := in.Peek(1); err != nil {
		return errNoInput
	}
	header, err := proxyproto.Read(in)
	if err != nil {
		return err
	}
	c.in = in
	// A proxy's own health check names no client.
	if source, destination, ok := header.TCPAddrs(); ok && header.Command.IsProxy() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.addr, c.local = addrPort(source).Addr(), addrPort(destination)
	}
	return nil
}

// turnAway refuses a connection without the cost of a key exchange, in a way
// that clients show to their users.
func (c *conn) turnAway(r *refusal, details ...any) {
	c.server.refused(r, c.addr, details...)
	select {
	case c.server.turningAway <- struct{}{}:
		defer func() { <-c.server.turningAway }()
	default:
		return
	}
	_ = c.Conn.SetDeadline(time.Now().Add(time.Second))
	if _, err := c.Conn.Write(appendDisconnect([]byte(versionLine), c.server.explain(nil, r))); err == nil {
		// Closing on unread input would reset the connection and lose the message.
		_, _ = io.CopyN(io.Discard, c.Conn, maxLoginBytes)
	}
}

// appendDisconnect appends an unencrypted SSH_MSG_DISCONNECT packet, as in
// sections 6 and 11.1 of RFC 4253.
func appendDisconnect(packet []byte, message string) []byte {
	const tooManyConnections, headerSize, blockSize, minPadding = 12, 5, 8, 4
	payload := gossh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: tooManyConnections, Message: message})
	padding := minPadding + blockSize - (headerSize+len(payload)+minPadding)%blockSize
	packet = binary.BigEndian.AppendUint32(packet, uint32(1+len(payload)+padding))
	return slices.Concat(packet, []byte{byte(padding)}, payload, make([]byte, padding))
}
