package sshd

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"strings"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// versionLine is the first thing that the server says.
const versionLine = "SSH-2.0-" + version + "\r\n"

// greet sends the version line, and looks ahead at the kinds of host key that the
// client takes. The client picks among those offered, and some prefer ECDSA, so
// offering it to all would have them take a known arcade for an impostor.
func (c *conn) greet() {
	// A few clients wait for the server's list before they send their own.
	const patience, maxGreeting = 2 * time.Second, 32 << 10
	_ = c.Conn.SetDeadline(time.Now().Add(patience))
	defer func() { _ = c.Conn.SetDeadline(time.Time{}) }()
	if _, err := io.WriteString(c.Conn, versionLine); err != nil {
		return
	}
	c.versionSent = true
	var seen bytes.Buffer
	kinds := readHostKeyKinds(io.TeeReader(io.LimitReader(c.in, maxGreeting), &seen))
	c.in = io.MultiReader(&seen, c.in)
	c.wantsECDSA = len(kinds) > 0 && !slices.Contains(kinds, gossh.KeyAlgoED25519) || remembersOnlyECDSA(kinds)
}

// remembersOnlyECDSA reports whether a client is OpenSSH with only the ECDSA key in
// its known_hosts. It then moves that kind, with its certificate, ahead of the other
// certificates. A client that merely prefers ECDSA has no such order.
func remembersOnlyECDSA(kinds []string) bool {
	const certificate = "-cert-v01@openssh.com"
	return len(kinds) >= 4 && kinds[0] == gossh.CertAlgoECDSA256v01 && kinds[1] == gossh.KeyAlgoECDSA256 &&
		strings.HasSuffix(kinds[2], certificate) && strings.HasSuffix(kinds[3], certificate)
}

// readHostKeyKinds reads a client's version line and its SSH_MSG_KEXINIT, as in
// section 7.1 of RFC 4253. It returns nil for anything else.
func readHostKeyKinds(from io.Reader) []string {
	in := bufio.NewReaderSize(from, 256)
	var header struct {
		Length  uint32
		Padding uint8
	}
	if _, err := in.ReadSlice('\n'); err != nil || binary.Read(in, binary.BigEndian, &header) != nil {
		return nil
	}
	var offer struct {
		Cookie              [16]byte `sshtype:"20"`
		Exchanges, HostKeys []string
		Rest                []byte `ssh:"rest"`
	}
	packet, err := io.ReadAll(io.LimitReader(in, int64(header.Length)-1))
	if err != nil || gossh.Unmarshal(packet, &offer) != nil {
		return nil
	}
	return offer.HostKeys
}
