package sshd

import (
	"github.com/charmbracelet/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// serveChannel stands between a channel and Wish's handler, which limits
// nothing, blocks on window changes that nobody reads, and has no context that
// ends with the channel. It returns when the client closes the channel.
func serveChannel(srv *ssh.Server, sshConn *gossh.ServerConn, offer gossh.NewChannel, ctx ssh.Context) {
	c := connOf(ctx)
	defer c.server.survivePanic(func() { _ = c.Close() })
	s := c.addSession(sshConn)
	if s == nil {
		c.reject(offer)
		return
	}
	defer c.removeSession(s)
	// Announce the host keys first, so that even a short session leaves the client time to
	// ask for their proof.
	c.announced.Do(func() { c.server.hostKeys.announce(sshConn) })
	channel, requests, err := offer.Accept()
	if err != nil {
		_ = c.Close()
		drainRequests(offer)
		return
	}
	s.attach(channel)

	vetted := make(chan *gossh.Request)
	wishDone := make(chan struct{})
	go func() {
		defer close(wishDone)
		defer c.server.survivePanic(func() { _ = c.Close() })
		ssh.DefaultSessionHandler(srv, sshConn, acceptedChannel{offer, channel, vetted}, sessionContext{ctx, s})
	}()
	started := s.setUp(requests, vetted, wishDone)
	close(vetted)
	<-wishDone // it has answered what it was given, so replies stay in order

	for request := range requests {
		_ = request.Reply(s.resize(request), nil)
	}
	s.cancel(nil)
	if started {
		<-s.done
	}
}

// reject refuses a channel. Each has a goroutine, so they must not pile up
// behind a client that does not read the refusals.
func (c *conn) reject(offer gossh.NewChannel) {
	defer c.rejecting.Add(-1)
	if c.rejecting.Add(1) > maxRejecting {
		c.drop(errFlood)
		return
	}
	c.server.refused(errChannels, c.addr)
	_ = offer.Reject(gossh.ResourceShortage, errChannels.Error())
}

// setUp passes requests to Wish up to the one that starts the session, and
// reports whether there was one.
func (s *session) setUp(requests <-chan *gossh.Request, vetted chan<- *gossh.Request, wishDone <-chan struct{}) bool {
	variables := 0
	for request := range requests {
		start := request.Type == "shell" || request.Type == "exec"
		if request.Type == "env" {
			variables++
		}
		if !start && !s.vet(request, variables) {
			// Wish refuses what it does not know, in turn with its other replies.
			request.Type = "refused"
		}
		select {
		case vetted <- request:
		case <-wishDone:
			return false
		}
		if start {
			return true
		}
	}
	return false
}

// vet reports whether Wish may see a request that comes before the start.
func (s *session) vet(request *gossh.Request, variables int) bool {
	switch request.Type {
	case "env":
		return variables <= maxVariables && len(request.Payload) <= maxVariableSize
	case "pty-req":
		return s.allocate(request)
	}
	s.resize(request)
	return false
}

func (s *session) allocate(request *gossh.Request) bool {
	var pty struct {
		Term                                   string
		Width, Height, PixelWidth, PixelHeight uint32
		Modes                                  string
	}
	if s.terminal != nil || gossh.Unmarshal(request.Payload, &pty) != nil {
		return false
	}
	s.terminal = newTerminal(pty.Width, pty.Height)
	pty.Term, pty.Modes = clip(pty.Term), ""
	request.Payload = gossh.Marshal(pty)
	return true
}

// resize applies a request, and reports that it did, if it is a window change.
func (s *session) resize(request *gossh.Request) bool {
	var window struct {
		Width, Height uint32
		Pixels        []byte `ssh:"rest"`
	}
	if request.Type != "window-change" || s.terminal == nil || gossh.Unmarshal(request.Payload, &window) != nil {
		return false
	}
	s.terminal.resize(window.Width, window.Height)
	return true
}

// An acceptedChannel offers Wish a channel that is open already.
type acceptedChannel struct {
	gossh.NewChannel
	channel  gossh.Channel
	requests <-chan *gossh.Request
}

func (a acceptedChannel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	return a.channel, a.requests, nil
}

// A sessionContext carries a session through Wish to [runSession].
type sessionContext struct {
	ssh.Context
	session *session
}
