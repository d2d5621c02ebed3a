package sshd

import (
	"bytes"
	"crypto/rand"

	"github.com/charmbracelet/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// With these two requests OpenSSH learns a server's other host keys, so that it
// still knows the server after its algorithms have changed. They are described in
// the file PROTOCOL of OpenSSH.
const (
	announceHostKeys = "hostkeys-00@openssh.com"
	proveHostKeys    = "hostkeys-prove-00@openssh.com"
)

// announce tells a client of both host keys, if there are two.
func (k hostKeys) announce(conn gossh.Conn) {
	if k.ecdsa == nil {
		return
	}
	both := gossh.Marshal(struct{ Main, ECDSA []byte }{k.main.PublicKey().Marshal(), k.ecdsa.PublicKey().Marshal()})
	_, _, _ = conn.SendRequest(announceHostKeys, false, both) // a broken connection fails its session anyway
}

// answerProof shows that the server holds the key which a client has yet to
// learn. That is one at most, so a connection gets one signature.
func answerProof(ctx ssh.Context, _ *ssh.Server, request *gossh.Request) (ok bool, reply []byte) {
	c := connOf(ctx)
	var asked struct{ Key []byte }
	if c.proved.Swap(true) || gossh.Unmarshal(request.Payload, &asked) != nil {
		return false, nil
	}
	for _, signer := range []gossh.Signer{c.server.hostKeys.main, c.server.hostKeys.ecdsa} {
		if signer == nil || !bytes.Equal(signer.PublicKey().Marshal(), asked.Key) {
			continue
		}
		sessionID := ctx.Value(ssh.ContextKeyConn).(*gossh.ServerConn).SessionID()
		signature, err := signer.Sign(rand.Reader, gossh.Marshal(struct {
			Request      string
			Session, Key []byte
		}{proveHostKeys, sessionID, asked.Key}))
		if err != nil {
			return false, nil
		}
		return true, gossh.Marshal(struct{ Signature []byte }{gossh.Marshal(signature)})
	}
	return false, nil
}
